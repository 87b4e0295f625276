package org.jadoube.pgn.scan;

/**
 * A stretch of a file that notices when it is asked about what lies past its end. A game read without that happening
 * reads the same however the file was cut into blocks.
 */
final class ByteWindow {
    static final int NONE = -1;

    final byte[] array;
    int limit;
    boolean overrun;

    ByteWindow(byte[] array, int limit) {
        this.array = array;
        this.limit = limit;
    }

    /** The unsigned byte, or {@link #NONE}. */
    int at(int index) {
        if (index < limit) {
            return array[index] & 0xff;
        }
        overrun = true;
        return NONE;
    }

    /** How many bytes the character here takes. */
    int width(int index) {
        if (at(index) < 0xc2) {
            return 1;
        }
        overrun |= index + 4 > limit;
        return Math.max(1, Encodings.sequenceLength(array, index, limit));
    }

    /** The character here, in whichever encoding it is, or {@link #NONE}. */
    int character(int index) {
        int first = at(index);
        if (first < 0x80) {
            return first;
        }
        int width = width(index);
        if (width == 1) {
            return Encodings.windowsChar(first);
        }
        int character = first & (0xff >> (width + 1));
        for (int i = 1; i < width; i++) {
            character = character << 6 | (array[index + i] & 0x3f);
        }
        return character;
    }

    boolean startsWith(int index, String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            if (at(index + i) != ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** The index of the next line break, or of the end. */
    int lineEnd(int from) {
        int index = from;
        for (int c = at(index); c != NONE && !isBreak(c); c = at(index)) {
            index++;
        }
        return index;
    }

    /** Skips spaces of every kind, but stops at a line break. */
    int skipBlanks(int from) {
        int index = from;
        for (int c = character(index); isSpace(c) && !isBreak(c); c = character(index)) {
            index += width(index);
        }
        return index;
    }

    /** Skips spaces and line breaks. */
    int skipSpace(int from) {
        int index = from;
        for (int c = at(index); c <= ' ' || c >= 0x7f; c = at(index)) {
            if (c == NONE || (c > ' ' && !isSpace(character(index)))) {
                break;
            }
            index += c > ' ' ? width(index) : 1;
        }
        return index;
    }

    /** Counts line breaks of all three kinds. */
    int breaks(int from, int to) {
        int count = 0;
        for (int index = from; index < to; index++) {
            if (array[index] == '\n' || (array[index] == '\r' && at(index + 1) != '\n')) {
                count++;
            }
        }
        return count;
    }

    /** A table that is true at these characters. */
    static boolean[] setOf(String ascii) {
        boolean[] set = new boolean[256];
        for (int i = 0; i < ascii.length(); i++) {
            set[ascii.charAt(i)] = true;
        }
        return set;
    }

    static boolean isBreak(int c) {
        return c == '\n' || c == '\r';
    }

    /** Control characters count, since old programs end files with Ctrl-Z; so does a joined file's byte order mark. */
    static boolean isSpace(int c) {
        if (c < 0xa0) {
            return (c >= 0 && c <= ' ') || c == 0x7f || c == 0x85;
        }
        return Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    static boolean isDash(int c) {
        return c == '-' || (c >= '‐' && c <= '―') || c == '−';
    }

    static boolean isDot(int c) {
        return c == '.' || c == '…' || c == '․' || c == '‥' || c == '．';
    }
}
