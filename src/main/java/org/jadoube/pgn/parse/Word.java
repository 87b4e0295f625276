package org.jadoube.pgn.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.Moves;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.notation.lenient.WrittenMove;
import org.jspecify.annotations.Nullable;

/** What a word among the moves says, in one language and before any board is consulted. */
final class Word {
    enum WordKind {
        MOVE,
        PASS,
        /** Glyphs, or a mark such as "e.p." that adds nothing. */
        SIGN,
        PROSE,
        /** Like a move, but none. */
        NONSENSE
    }

    private static final int LONGEST = 32;
    private static final Set<String> IDLE = Set.of(
            "+", "++", "#", "†", "‡", "e.p.", "e.p", "ep", "ep.", "ch", "ch.", "check", "mate", "checkmate", "-");

    private final WordKind kind;
    private final String text;
    private final PieceLetters letters;
    private final @Nullable WrittenMove move;
    private final @Nullable WrittenMove asPiece;
    private final List<Integer> glyphs;
    private final boolean capture;
    private final boolean caseless;
    private final @Nullable WrittenMove plain;

    private Word(
            WordKind kind, String text, PieceLetters letters, @Nullable WrittenMove written, List<Integer> glyphs) {
        this.kind = kind;
        this.text = text;
        this.letters = letters;
        this.glyphs = glyphs;
        move = written == null ? null : written.withoutFallback();
        asPiece = written == null ? null : written.asPiece(letters);
        capture = text.indexOf('x') >= 0;
        caseless =
                move != null && move.letter() != 0 && (Character.isLowerCase(text.charAt(0)) || !hasSmallLetter(text));
        boolean simple = kind == WordKind.MOVE && glyphs.isEmpty() && !caseless && !namesPawn();
        plain = simple ? move : null;
    }

    static Word of(String written, PieceLetters letters) {
        String text = written.length() > LONGEST ? written : withPlainDashes(written);
        for (int end = text.length(); end > 0 && text.length() <= LONGEST; end--) {
            // In "Nf3+=" the plus belongs to the glyph.
            boolean splitsGlyph =
                    end < text.length() && text.charAt(end - 1) == '+' && "=-/".indexOf(text.charAt(end)) >= 0;
            List<Integer> glyphs = splitsGlyph ? null : Glyphs.numbers(text.substring(end));
            WrittenMove move = glyphs == null
                    ? null
                    : WrittenMove.parse(text.substring(0, end).replace(" ", "")).orElse(null);
            if (move != null
                    && glyphs != null
                    && !endsInNovelty(move)
                    && (move.kind() != WrittenMove.MoveForm.PASS || Glyphs.number(text) == 0)) {
                WordKind kind = move.kind() == WrittenMove.MoveForm.PASS ? WordKind.PASS : WordKind.MOVE;
                return new Word(kind, text.substring(0, end), letters, move.likelier(letters), glyphs);
            }
        }
        List<Integer> glyphs = IDLE.contains(text.toLowerCase(Locale.ROOT))
                ? List.of()
                : text.length() > LONGEST ? null : Glyphs.numbers(text);
        if (glyphs != null) {
            return new Word(WordKind.SIGN, text, letters, null, glyphs);
        }
        return new Word(isProse(text) ? WordKind.PROSE : WordKind.NONSENSE, text, letters, null, List.of());
    }

    /** In "Ba4N" nothing can be promoted, so the N is a glyph. */
    private static boolean endsInNovelty(WrittenMove move) {
        return move.promotion() == 'N'
                && ((move.targets() & Attacks.BACK_RANKS) == 0 || (move.letter() != 0 && move.letter() != 'P'));
    }

    private static boolean hasSmallLetter(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 'a' && text.charAt(i) <= 'z') {
                return true;
            }
        }
        return false;
    }

    /** A long dash alone is what a word processor makes of the null move. */
    private static String withPlainDashes(String written) {
        char[] text = written.toCharArray();
        for (int i = 0; i < text.length; i++) {
            text[i] = (text[i] >= '‐' && text[i] <= '―') || text[i] == '−' ? '-' : text[i];
        }
        return written.equals("—") ? "--" : new String(text);
    }

    private static boolean isProse(String text) {
        if (text.length() > LONGEST || text.contains("://")) {
            return true;
        }
        boolean fragment = text.matches("[KQRBNO♔-♟][-a-hxKQRBNPO]{0,3}|[a-h]x[a-h]?");
        return !fragment && text.chars().noneMatch(Character::isDigit);
    }

    /** The same word with English piece letters, if it is a move. */
    static String inEnglish(String written, PieceLetters letters) {
        WrittenMove move = letters == PieceLetters.ENGLISH ? null : of(written, letters).move;
        if (move == null || move.kind() != WrittenMove.MoveForm.ORDINARY) {
            return written;
        }
        StringBuilder english = new StringBuilder();
        written.replace("Кр", "Р").chars().forEach(c -> {
            boolean letter = (c == move.letter() && english.isEmpty()) || (c == move.promotion() && !english.isEmpty());
            int role = letter ? letters.role((char) c) : Board.NO_ROLE;
            english.append(role == Board.NO_ROLE ? (char) c : "PNBRQK".charAt(role));
        });
        return english.toString();
    }

    WordKind kind() {
        return kind;
    }

    /** As written, but a move without its glyphs. */
    String text() {
        return text;
    }

    List<Integer> glyphs() {
        return glyphs;
    }

    /** The legal move, if there is one and nothing more to be said about it; else {@link Moves#NONE}. */
    int plainMove(Board board) {
        int found = plain == null ? Moves.NONE : plain.find(board, letters);
        boolean remarkable = found < 0 || (capture && !board.isCapture(found)) || bishopMove(board) != Moves.NONE;
        return remarkable ? Moves.NONE : found;
    }

    /** The one legal move that fits, or {@link Moves#NONE}. */
    int move(Board board) {
        return move == null ? Moves.NONE : Math.max(Moves.NONE, move.find(board, letters));
    }

    /** The same, taking a first letter such as b for a piece instead of a file. */
    int bishopMove(Board board) {
        return asPiece == null ? Moves.NONE : Math.max(Moves.NONE, asPiece.find(board, letters));
    }

    boolean claimsCapture() {
        return capture;
    }

    /** Whether it is a piece move all in small letters or all in capitals, so that case cannot tell B from b. */
    boolean isCaseless() {
        return caseless;
    }

    /** P is a pawn in English, but a knight in Dutch. */
    boolean namesPawn() {
        return move != null && move.letter() == 'P';
    }

    /** N is both the sign for a novelty and a knight. */
    boolean couldBePieceLetter() {
        return text.equals("N");
    }

    /** The piece letters that it uses, in upper case. */
    List<Character> pieceLetters() {
        List<Character> used = new ArrayList<>();
        if (move != null && move.letter() != 0) {
            used.add(move.letter());
        }
        if (move != null && move.promotion() != 0) {
            used.add(move.promotion());
        }
        return used;
    }
}
