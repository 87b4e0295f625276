package org.jadoube.pgn.scan;

/** Finds where a word among the moves ends. */
final class WordEnd {
    private static final boolean[] PUNCTUATION = ByteWindow.setOf("{}()[;$*,");

    private WordEnd() {}

    static int find(ByteWindow bytes, int start) {
        int at = spacedCastlingEnd(bytes, start);
        for (int c = bytes.character(at); ; c = bytes.character(at)) {
            if (c == '(' && bracketsPromotion(bytes, at)) {
                at += 3;
            } else if (isAt(c) || (bytes.array[at - 1] == '#' && ResultMarks.find(bytes, at) != null)) {
                return at;
            } else {
                at += bytes.width(at);
            }
        }
    }

    static boolean isAt(int c) {
        return c == ByteWindow.NONE || ByteWindow.isSpace(c) || (c < 0x80 && PUNCTUATION[c]);
    }

    /** The end of "O - O" or "O - O - O", and otherwise of the first character. */
    private static int spacedCastlingEnd(ByteWindow bytes, int start) {
        int first = bytes.at(start);
        int at = start + bytes.width(start);
        for (int more = 0; more < 2 && (first == 'O' || first == '0') && bytes.at(at) == ' '; more++) {
            int after = at + 1 + bytes.width(at + 1);
            if (!ByteWindow.isDash(bytes.character(at + 1)) || bytes.at(after) != ' ' || bytes.at(after + 1) != first) {
                break;
            }
            at = after + 2;
        }
        return at;
    }

    /** As in {@code e8(Q)}. */
    private static boolean bracketsPromotion(ByteWindow bytes, int open) {
        return (bytes.array[open - 1] == '1' || bytes.array[open - 1] == '8')
                && ByteWindow.isLetter(bytes.at(open + 1))
                && bytes.at(open + 2) == ')';
    }
}
