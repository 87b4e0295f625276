package org.jadoube.notation.lenient;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jadoube.bitboard.Attacks;
import org.jadoube.notation.lenient.WrittenMove.MoveForm;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/** The shapes that a move takes in writing: short, long, coordinate or numeric, in any case and any language. */
final class MoveGrammar {
    /** Any square at all. It differs from ANYWHERE only for pawns, which never stand on h8. */
    static final long STRAIGHT = -1L;

    private static final long ANYWHERE = -1L >>> 1;

    private static final Pattern DASH = Pattern.compile("[\\p{Pd}−]");
    private static final Pattern SUFFIX = Pattern.compile("(?i)(?:[+#†‡≠]|\\(?e\\.?p\\.?\\)?|ch|(?:check)?mate)+$");
    private static final Pattern CASTLING = Pattern.compile("[Oo0ОоΟο]-?[Oo0ОоΟο](-?[Oo0ОоΟο])?");
    private static final Pattern PASS = Pattern.compile("(?i)---?|Z0|0000|@@@@|<>|null|pass");
    private static final String PIECE = "[\\p{L}♔-♟¢-¦]";
    private static final String PROMOTION = "(?:[=/]?\\(?(?<promotion>" + PIECE + ")\\)?)?";
    private static final Pattern ORDINARY = Pattern.compile(
            "(?<letter>" + PIECE + ")??(?<file>[a-h])?(?<rank>[1-8])?(?<link>[-xX:×])?(?<to>[a-h][1-8]):?" + PROMOTION);
    /** Some programs put the mark for check ahead of the new piece, as in "fxg8+=N". */
    private static final Pattern EARLY_CHECK =
            Pattern.compile("^([a-h](?:[2-7]?[-x:×]?[a-h])?[18])[+#]+(?=[=/]?\\(?" + PIECE + ")");

    private static final Pattern FILES =
            Pattern.compile("(?<file>[a-h])[x:×]?(?<to>[a-h]):?(?:=?(?<promotion>[A-Z]))?");
    private static final Pattern CAPITALS = Pattern.compile("[^a-w]*[A-H][1-8][^0-9]*");

    /** The postal players' notation: files are numbered like ranks, and a fifth digit promotes. */
    private static final Pattern NUMERIC = Pattern.compile("([1-8])([1-8])-?([1-8])([1-8])([1-4])?");

    private MoveGrammar() {}

    static @Nullable WrittenMove parse(String word) {
        WrittenMove standard = standard(word);
        if (standard != null || word.length() > 24) {
            return standard;
        }
        String text = SUFFIX.matcher(DASH.matcher(Alphabets.toLatinFiles(word))
                        .replaceAll("-")
                        .replace("\uFE0E", "")
                        .replace("\uFE0F", ""))
                .replaceFirst("");
        text = EARLY_CHECK.matcher(text).replaceFirst("$1");
        if (PASS.matcher(text).matches()) {
            return new WrittenMove(MoveForm.PASS, '\0', 0, 0, '\0', null);
        }
        Matcher castling = CASTLING.matcher(text);
        if (castling.matches()) {
            return new WrittenMove(
                    castling.group(1) == null ? MoveForm.SHORT_CASTLING : MoveForm.LONG_CASTLING,
                    '\0',
                    0,
                    0,
                    '\0',
                    null);
        }
        Matcher digits = NUMERIC.matcher(text);
        if (digits.matches()) {
            return ordinary(fileOf(digits.group(1))
                    + digits.group(2)
                    + fileOf(digits.group(3))
                    + digits.group(4)
                    + (digits.group(5) == null
                            ? ""
                            : "♕♖♗♘".charAt(digits.group(5).charAt(0) - '1')));
        }
        return ordinary(CAPITALS.matcher(text).matches() ? text.toLowerCase(Locale.ROOT) : text);
    }

    /** Plain SAN without promotion. This is most of a large file's words, and patterns would slow its start. */
    private static @Nullable WrittenMove standard(String word) {
        int end = word.endsWith("+") || word.endsWith("#") ? word.length() - 3 : word.length() - 2;
        if (end < 0 || !isFile(word.charAt(end)) || !isRank(word.charAt(end + 1))) {
            return null;
        }
        long target = 1L << (word.charAt(end) - 'a' + 8 * (word.charAt(end + 1) - '1'));
        char letter = "KQRBN".indexOf(word.charAt(0)) >= 0 ? word.charAt(0) : '\0';
        int from = letter == 0 ? 0 : 1;
        boolean capture = end > 0 && word.charAt(end - 1) == 'x';
        int named = end - from - (capture ? 1 : 0);
        char origin = word.charAt(from);
        if (named == 0 && (letter != 0 || !capture)) {
            return new WrittenMove(MoveForm.ORDINARY, letter, STRAIGHT, target, '\0', null);
        }
        if (named != 1 || !(isFile(origin) || (letter != 0 && isRank(origin)))) {
            return null;
        }
        long origins = isFile(origin) ? Attacks.FILE_A << (origin - 'a') : Attacks.RANK_1 << (8 * (origin - '1'));
        WrittenMove piece = letter != 0
                ? null
                : new WrittenMove(MoveForm.ORDINARY, Character.toUpperCase(origin), STRAIGHT, target, '\0', null);
        return new WrittenMove(MoveForm.ORDINARY, letter, origins, target, '\0', piece);
    }

    private static String fileOf(String digit) {
        return Character.toString(digit.charAt(0) - '1' + 'a');
    }

    private static boolean isFile(char c) {
        return c >= 'a' && c <= 'h';
    }

    private static boolean isRank(char c) {
        return c >= '1' && c <= '8';
    }

    private static @Nullable WrittenMove ordinary(String text) {
        Matcher parts = ORDINARY.matcher(text);
        if (!parts.matches()) {
            return pawnCaptureByFiles(text);
        }
        char letter = upper(parts.group("letter"));
        long origins = file(parts.group("file")) & rank(parts.group("rank"));
        if (letter == 0
                && origins == STRAIGHT
                && parts.group("link") != null
                && !parts.group("link").equals("-")) {
            origins = ANYWHERE;
        }
        long target = Square.parse(parts.group("to")).orElseThrow().bit();
        // A first letter from a to h was taken as a file, but it may be a piece written small.
        boolean maybePiece = letter == 0
                && parts.group("file") != null
                && parts.group("rank") == null
                && parts.group("promotion") == null;
        WrittenMove piece = maybePiece
                ? new WrittenMove(
                        MoveForm.ORDINARY, upper(parts.group("file")), rank(parts.group("rank")), target, '\0', null)
                : null;
        return new WrittenMove(MoveForm.ORDINARY, letter, origins, target, upper(parts.group("promotion")), piece);
    }

    private static @Nullable WrittenMove pawnCaptureByFiles(String text) {
        Matcher parts = FILES.matcher(text);
        if (!parts.matches()
                || Math.abs(parts.group("file").charAt(0) - parts.group("to").charAt(0)) != 1) {
            return null;
        }
        return new WrittenMove(
                MoveForm.ORDINARY,
                '\0',
                file(parts.group("file")),
                file(parts.group("to")),
                upper(parts.group("promotion")),
                null);
    }

    private static char upper(@Nullable String letter) {
        return letter == null ? '\0' : Character.toUpperCase(letter.charAt(0));
    }

    private static long file(@Nullable String name) {
        return name == null ? -1L : Attacks.FILE_A << (name.charAt(0) - 'a');
    }

    private static long rank(@Nullable String name) {
        return name == null ? -1L : Attacks.RANK_1 << 8 * (name.charAt(0) - '1');
    }
}
