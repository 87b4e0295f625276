package org.jadoube.pgn.scan;

/** Finds where a comment in braces ends. Holds what it learnt of the last one. */
final class CommentEnd {
    private static final int LONGEST_NEST = 4 << 10;

    /** In one game, so that a text of nothing but braces is not searched over and over. */
    private static final int MAX_SEARCHES_IN_VAIN = 100;

    private final ByteWindow bytes;
    private final LineClassifier layout;

    Braces braces = Braces.PLAIN;
    int searchesInVain;

    CommentEnd(ByteWindow bytes, LineClassifier layout) {
        this.bytes = bytes;
        this.layout = layout;
    }

    /** Where the text that begins here ends: at its closing brace, or failing that at the next game. */
    int find(int from) {
        int opened = 0;
        int at = from;
        for (int c = bytes.at(at); c != '}'; c = bytes.at(at)) {
            int next = ByteWindow.isBreak(c) ? bytes.skipSpace(at) : c < 0x80 ? at + 1 : at + bytes.width(at);
            if (c == ByteWindow.NONE || (next > at + 1 && bytes.breaks(at, next) > 1 && layout.twoTagLines(next))) {
                braces = Braces.UNCLOSED;
                return at;
            }
            opened += c == '{' ? 1 : 0;
            at = next;
        }
        int end = opened == 0 || searchesInVain == MAX_SEARCHES_IN_VAIN ? at : outerEnd(at, opened);
        braces = opened == 0 ? Braces.PLAIN : end > at ? Braces.NESTED : Braces.OPENED_AGAIN;
        return end;
    }

    /** By the standard a comment ends at its first closing brace. It goes on only if that would leave another one spare. */
    private int outerEnd(int firstEnd, int opened) {
        int end = firstEnd;
        int spare = 0;
        int inner = 0;
        for (int at = firstEnd + 1; spare < opened && at - firstEnd < LONGEST_NEST; at += bytes.width(at)) {
            int c = bytes.at(at);
            if (c == ByteWindow.NONE || (c == '[' && bytes.array[at - 1] <= ' ' && layout.isSoundTag(at))) {
                break;
            }
            if (c == '}' && inner == 0) {
                spare++;
                end = at;
            } else {
                inner += c == '{' ? 1 : c == '}' ? -1 : 0;
            }
        }
        searchesInVain += spare < opened ? 1 : 0;
        return end;
    }
}
