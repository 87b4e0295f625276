package org.jadoube.pgn.scan;

/** Finds where a word among the moves ends. */
final class WordEnd {
    private static final boolean[] PUNCTUATION = ByteWindow.setOf("{}()[;$*,");
    private static final boolean[] ENDS_PIECE_NAME = ByteWindow.setOf("KQRBNPt");
    private static final boolean[] IN_DESCRIBED_SQUARE = ByteWindow.setOf("KQRBNt12345678");

    private WordEnd() {}

    static int find(ByteWindow bytes, int start) {
        if (bytes.at(start) == '"' && ByteWindow.isDigit(bytes.at(start + 1))) {
            return start + 1;
        }
        int at = spacedCastlingEnd(bytes, start);
        for (int c = bytes.character(at); ; c = bytes.character(at)) {
            int bracket = c == '(' ? bracketEnd(bytes, at) : -1;
            if (bracket > 0) {
                at = bracket;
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

    /** The end of a bracket that is part of a move, as in {@code e8(Q)} and {@code R(K1)-Q1}, or -1. */
    private static int bracketEnd(ByteWindow bytes, int open) {
        int before = bytes.array[open - 1] & 0xff;
        if ((isLastRank(before) || (before == '+' && open > 1 && isLastRank(bytes.array[open - 2])))
                && ByteWindow.isLetter(bytes.at(open + 1))
                && bytes.at(open + 2) == ')') {
            return open + 3;
        }
        int at = open + 1;
        while (at - open < 5 && bytes.at(at) > 0 && IN_DESCRIBED_SQUARE[bytes.at(at)]) {
            at++;
        }
        return ENDS_PIECE_NAME[before] && at > open + 1 && bytes.at(at) == ')' ? at + 1 : -1;
    }

    private static boolean isLastRank(int c) {
        return c == '1' || c == '8';
    }
}
