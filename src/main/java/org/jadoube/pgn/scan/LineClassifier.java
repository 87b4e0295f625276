package org.jadoube.pgn.scan;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Judges by the look of the next few lines whether they are tags, moves or prose. */
public final class LineClassifier {
    private static final int SAMPLE_BYTES = 200;
    private static final int TITLE_LINES = 12;

    private final ByteWindow bytes;
    private final TagPair tag;

    /** Kept apart so that a file with no odd lines never pays for compiling them. */
    private static final class Shapes {
        static final Pattern GAPS = Pattern.compile("[\\s\\p{Z}(),]+|(?<=[.…])(?![.…]|p\\b)");
        static final Pattern MOVE = Pattern.compile(
                "[\\p{L}♔-♟¢-¦]{0,2}[1-8]?[-x:×–]?[a-hA-Hа-есхфцα-θ][1-8]\\S{0,9}|[O0oО]\\p{Pd}[O0oО]\\S{0,5}"
                        + "|(?i:[KQRNBPT]{1,4}(?:\\p{Pd}[KQRNBT]{1,3}(?:[1-8]|sq)\\S{0,5}|[x×][KQRNBPT]{1,4}(?:ch|\\W\\S{0,9})?))|Castles");
        static final Pattern NUMERIC_MOVE = Pattern.compile("[1-8]{2}-?[1-8]{2}[1-4]?[!?+]*");
        static final Pattern OPENS_NUMERIC = Pattern.compile("\\d{1,3}[.…]*|[1-8]{4}");
        static final Pattern DESCRIBED_PLACE = Pattern.compile("(?<=[KQRBNPt])\\([KQRBNt]{0,3}[1-8]\\)");
        static final Pattern SPACED_LINK = Pattern.compile("(?<=[KQRBNPt]) ?(?:([\\p{Pd}x×]) ?| to )(?=[KQRBNP])");
        static final Pattern SPACED_RANK = Pattern.compile("(?<=\\p{Pd}[KQRBNt]{1,3}) (?=[1-8]|sq)");
        static final Pattern MOVE_NUMBER = Pattern.compile("(?<![-\\w./])(\\d{1,3})(?:[.…]|(?= [\\p{L}♔-♟]))");
        static final Pattern OPENS_WITH_NUMBER = Pattern.compile("\\s*\\d{1,3}[.… ]");
        static final Pattern WHITE_OPENS = Pattern.compile("1[.) ] ?(?:[a-h][34]|N[acfh]3)(?![0-9i-z]).*");
        static final Pattern MOVE_TWO = Pattern.compile("1[.) ](?![.…]).*\\s2[.) ].*");
        static final Pattern NUMBER = Pattern.compile("\\d{0,4}[.…]*");
        static final Pattern NEUTRAL = Pattern.compile("[^\\p{L}]*|e\\.?p\\.?|x|ch");
    }

    /** How many of a line's words are of each sort. */
    private record Census(int moves, int numbers, int prose) {
        static Census of(String line) {
            int moves = 0;
            int numbers = 0;
            int prose = 0;
            List<String> words = wordsOf(line);
            // Four digits may be a year, unless the line begins as moves do.
            boolean numbered = words.size() > 1
                    && Shapes.OPENS_NUMERIC.matcher(words.get(0)).matches();
            for (String word : words) {
                if (isMove(word, numbered)) {
                    moves++;
                } else if (!word.isEmpty() && Shapes.NUMBER.matcher(word).matches()) {
                    numbers++;
                } else if (!Shapes.NEUTRAL.matcher(word).matches()) {
                    prose++;
                }
            }
            return new Census(moves, numbers, prose);
        }
    }

    LineClassifier(ByteWindow bytes) {
        this.bytes = bytes;
        this.tag = new TagPair(bytes);
    }

    /** Whether a game's first tag stands here. One without quotes needs a second to vouch for it. */
    boolean opensTags(int at) {
        if (!tag.find(at)) {
            return false;
        }
        // A very long one is taken as it is, so that its line is not searched again for each bracket in it.
        if (tag.isQuoted() && (!tag.isLoose() || tag.end() - at > 5 * SAMPLE_BYTES)) {
            return true;
        }
        return tag.known() == KnownTag.EVENT
                || (tag.isCutOff() && Character.isUpperCase(bytes.at(at + 1)))
                || (!tag.isCutOff() && tag.find(bytes.skipSpace(tag.end())));
    }

    /** Whether any word of a text looks like a move. */
    public static boolean mentionsMove(String text) {
        return wordsOf(text).stream().anyMatch(word -> isMove(word, true));
    }

    private static List<String> wordsOf(String text) {
        String bare = Shapes.DESCRIBED_PLACE.matcher(text.strip()).replaceAll("");
        String linked = Shapes.SPACED_LINK.matcher(bare).replaceAll(link -> Objects.toString(link.group(1), "-"));
        return Shapes.GAPS
                .splitAsStream(Shapes.SPACED_RANK.matcher(linked).replaceAll(""))
                .toList();
    }

    private static boolean isMove(String word, boolean evenDigits) {
        return Shapes.MOVE.matcher(word).matches()
                || (evenDigits && Shapes.NUMERIC_MOVE.matcher(word).matches());
    }

    /** Where moves are due, less evidence will do: a line that begins with a number need only hold one. */
    boolean isMovesWhereDue(int from) {
        return isMoves(from)
                || (ByteWindow.isDigit(bytes.at(from)) && mentionsMove(bytes.notation(from, sampleEnd(from))));
    }

    boolean isSoundTag(int at) {
        return tag.find(at) && !tag.isLoose();
    }

    /** Whether this line and the next hold nothing but whole tags: what ends a comment that was never closed. */
    boolean twoTagLines(int at) {
        int first = tagLineEnd(at);
        if (first < 0) {
            return false;
        }
        return tagLineEnd(bytes.skipSpace(first)) >= 0;
    }

    private int tagLineEnd(int from) {
        int at = from;
        while (tag.find(at) && !tag.isLoose()) {
            at = bytes.skipBlanks(tag.end());
            if (bytes.at(at) == ByteWindow.NONE || ByteWindow.isBreak(bytes.at(at))) {
                return at;
            }
        }
        return -1;
    }

    /** Whether this is the first of a few lines of prose that lead up to a tag or a position. */
    boolean isTitle(int from) {
        int at = from;
        for (int line = 0; line < TITLE_LINES; line++) {
            if (bytes.at(at) == ByteWindow.NONE
                    || bytes.at(at) == '{'
                    || PositionLine.isAt(bytes, at, true)
                    || isMoves(at)
                    || ResultMarks.find(bytes, at) != null) {
                return false;
            }
            int end = sampleEnd(at);
            if (!ByteWindow.isBreak(bytes.at(end)) || endsInMark(at, end)) {
                return false;
            }
            at = bytes.skipSpace(end);
            if (opensTags(at) || PositionLine.isAt(bytes, at, true)) {
                return true;
            }
        }
        return false;
    }

    /** Whether this is one line of prose with a position straight below it. */
    boolean isTitleOfPosition(int from) {
        int end = sampleEnd(from);
        int next = bytes.skipSpace(end);
        return bytes.breaks(end, next) == 1 && PositionLine.isAt(bytes, next, true) && isTitle(from);
    }

    /**
     * Whether this line, which begins with move 1, is a game of its own and not more of the one on the line before.
     *
     * @param pastMoveOne whether that one has come to later moves
     * @param alone whether it has all its moves on one line
     */
    boolean startsAnotherGame(int from, boolean pastMoveOne, boolean alone) {
        String line = bytes.notation(from, sampleEnd(from));
        return isMoves(from)
                && (pastMoveOne
                        ? alone || Shapes.MOVE_TWO.matcher(line).matches()
                        : alone && Shapes.WHITE_OPENS.matcher(line).matches());
    }

    /**
     * Whether this semicolon parts moves, as in "1. e4 e5; 2. Nf3". It does if mostly the next moves follow on its
     * line, and the line below does not give those again.
     *
     * @param habit whether the game has had such a semicolon already
     */
    boolean partsMoves(int at, int gameStart, boolean habit) {
        int end = at + 1;
        while (bytes.at(end) != ByteWindow.NONE
                && !ByteWindow.isBreak(bytes.at(end))
                && bytes.at(end) != '{'
                && (end - at < SAMPLE_BYTES / 2 || (bytes.at(end) != ' ' && end - at < SAMPLE_BYTES))) {
            end++;
        }
        String written = bytes.notation(at + 1, end);
        String rest = written.replace(';', ' ');
        Census words = Census.of(rest);
        if (habit) {
            return words.prose == 0 || Shapes.OPENS_WITH_NUMBER.matcher(rest).lookingAt();
        }
        if (words.moves <= words.prose
                || (words.prose > 0 && !Shapes.OPENS_WITH_NUMBER.matcher(rest).lookingAt())) {
            return false;
        }
        List<Integer> before = moveNumbers(bytes.notation(Math.max(gameStart, at - SAMPLE_BYTES), at));
        List<Integer> after = moveNumbers(rest);
        if (before.isEmpty() && after.isEmpty()) {
            return written.contains(";");
        }
        int below = ByteWindow.isBreak(bytes.at(end)) ? bytes.skipSpace(end) : -1;
        List<Integer> next = below < 0 ? List.of() : moveNumbers(bytes.notation(below, sampleEnd(below)));
        return !before.isEmpty()
                && !after.isEmpty()
                && after.get(0) == before.get(before.size() - 1) + 1
                && (next.isEmpty() || next.get(0) == 1 || next.get(0) > after.get(0));
    }

    private static List<Integer> moveNumbers(String line) {
        return Shapes.MOVE_NUMBER
                .matcher(line)
                .results()
                .map(number -> Integer.valueOf(number.group(1)))
                .toList();
    }

    /** Whether this line begins a game's moves, and is not just a sentence that mentions some. */
    boolean isMoves(int from) {
        int end = sampleEnd(from);
        if (!holdsDigitOrDash(from, end)) {
            return false;
        }
        int next = ByteWindow.isBreak(bytes.at(end)) ? bytes.skipSpace(end) : end;
        String line = bytes.notation(from, end);
        if (next > end && Shapes.NUMBER.matcher(line.strip()).matches()) {
            line += " " + bytes.notation(next, sampleEnd(next));
        }
        Census words = Census.of(line);
        if (words.moves == 0 || (words.prose > 0 && (words.numbers == 0 || words.moves < words.prose))) {
            return false;
        }
        boolean couldBeTitle = (words.prose > 0 && words.moves < 6) || (words.moves == 1 && words.numbers == 0);
        return !couldBeTitle || endsInMark(from, end) || !opensTags(next);
    }

    private boolean holdsDigitOrDash(int from, int end) {
        for (int at = from; at < end; at++) {
            if (ByteWindow.isDigit(bytes.array[at]) || ByteWindow.isDash(bytes.character(at))) {
                return true;
            }
        }
        return false;
    }

    /** The end of the line, or of as much as is worth looking at: up to a comment, and not far. */
    private int sampleEnd(int from) {
        int at = from;
        int c = bytes.at(at);
        while (c != ByteWindow.NONE && !ByteWindow.isBreak(c) && c != '{' && c != ';' && at - from < SAMPLE_BYTES) {
            at += bytes.width(at);
            c = bytes.at(at);
        }
        return at;
    }

    private boolean endsInMark(int from, int end) {
        for (int at = Math.max(from + 1, end - 12); at < end; at++) {
            ResultMarks.ResultMark mark = bytes.at(at - 1) == ' ' ? ResultMarks.find(bytes, at) : null;
            if (mark != null && bytes.skipBlanks(mark.end()) >= end) {
                return true;
            }
        }
        return false;
    }
}
