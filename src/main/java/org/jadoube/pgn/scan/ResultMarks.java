package org.jadoube.pgn.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** The marks that end a game, in the ways people write them. */
public final class ResultMarks {
    /** The standard spelling and where the written one ends. */
    record ResultMark(String result, int end) {}

    private static final String[] STANDARD = {"1/2-1/2", "1-0", "0-1"};
    private static final String[] HALVES = {"1/2", "0.5", "0,5", "1⁄2", "½"};

    private ResultMarks() {}

    /** The standard spelling of a written result, or null if it is none. */
    public static @Nullable String standard(String written) {
        byte[] text = written.trim().strip().getBytes(UTF_8);
        ResultMark mark = find(new ByteWindow(text, text.length), 0);
        return mark != null && mark.end == text.length ? mark.result : null;
    }

    /** A result in the standard spelling that begins here and ends by {@code limit}, whatever follows it. */
    static @Nullable ResultMark findStandard(byte[] array, int start, int limit) {
        for (String result : STANDARD) {
            int matched = 0;
            while (matched < result.length()
                    && start + matched < limit
                    && array[start + matched] == result.charAt(matched)) {
                matched++;
            }
            if (matched == result.length()) {
                return new ResultMark(result, start + matched);
            }
        }
        return null;
    }

    static @Nullable ResultMark find(ByteWindow bytes, int start) {
        int first = bytes.at(start);
        if (first == '*') {
            return new ResultMark("*", start + 1);
        }
        if ((first != '0' && first != '1' && first < 0x80) || (first == '1' && bytes.at(start + 1) == '.')) {
            return null;
        }
        ResultMark standard = findStandard(bytes.array, start, bytes.limit);
        return standard != null && bytes.at(standard.end) <= ' ' ? standard : findAny(bytes, start);
    }

    private static @Nullable ResultMark findAny(ByteWindow bytes, int start) {
        int first = bytes.at(start);
        int half = halfEnd(bytes, start);
        if (half > 0) {
            int second = afterDash(bytes, half);
            int whole = second > 0 ? halfEnd(bytes, second) : -1;
            return whole < 0 && first == '0' ? null : ending(bytes, "1/2-1/2", whole > 0 ? whole : half);
        }
        int second = first == '1' || first == '0' ? afterDash(bytes, start + 1) : -1;
        if (second < 0) {
            return null;
        }
        int other = bytes.at(second);
        if (first == '1' && (other == '0' || other == 'O')) {
            return ending(bytes, "1-0", second + 1);
        }
        return first == '0' && other == '1' ? ending(bytes, "0-1", second + 1) : null;
    }

    private static @Nullable ResultMark ending(ByteWindow bytes, String result, int end) {
        int next = bytes.character(end);
        boolean goesOn =
                ByteWindow.isDigit(next) || ByteWindow.isLetter(next) || ByteWindow.isDash(next) || next == '/';
        return goesOn ? null : new ResultMark(result, next == '.' ? end + 1 : end);
    }

    private static int afterDash(ByteWindow bytes, int from) {
        int at = bytes.skipBlanks(from);
        if (bytes.at(at) == ':') {
            return bytes.skipBlanks(at + 1);
        }
        int dash = at;
        while (ByteWindow.isDash(bytes.character(at)) && at - dash < 2) {
            at += bytes.width(at);
        }
        return at == dash ? -1 : bytes.skipBlanks(at);
    }

    private static int halfEnd(ByteWindow bytes, int start) {
        for (String half : HALVES) {
            int at = start;
            int matched = 0;
            while (matched < half.length() && bytes.character(at) == half.charAt(matched)) {
                at += bytes.width(at);
                matched++;
            }
            if (matched == half.length()) {
                return at;
            }
        }
        return -1;
    }
}
