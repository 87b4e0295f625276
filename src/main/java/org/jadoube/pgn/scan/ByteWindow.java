package org.jadoube.pgn.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.jadoube.pgn.input.Encoding;

/**
 * A stretch of a file that notices when it is asked about what lies past its end. A game read without that happening
 * reads the same however the file was cut into blocks.
 */
final class ByteWindow {
    static final int NONE = -1;

    byte[] array;
    Encoding encoding;
    int limit;
    boolean overrun;

    ByteWindow(byte[] array, int limit) {
        this(array, limit, Encoding.UNICODE);
    }

    ByteWindow(byte[] array, int limit, Encoding encoding) {
        this.array = array;
        this.encoding = encoding;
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
        if (at(index) < 0x80) {
            return 1;
        }
        overrun |= index + 4 > limit;
        return encoding.width(array, index, limit);
    }

    /** The character here, or {@link #NONE}. */
    int character(int index) {
        int first = at(index);
        return first < 0x80 ? first : encoding.character(array, index, width(index));
    }

    /** Text that is the writer's own, such as a name or a comment. */
    String text(int from, int to) {
        return encoding.decode(array, from, to);
    }

    /** Text that is the notation's, such as a move. */
    String notation(int from, int to) {
        if (Encoding.firstBeyondAscii(array, from, to) == to) {
            return new String(array, from, to - from, ISO_8859_1);
        }
        StringBuilder text = new StringBuilder(to - from);
        for (int at = from, width; at < to; at += width) {
            width = array[at] >= 0 ? 1 : encoding.width(array, at, to);
            text.appendCodePoint(array[at] >= 0 ? array[at] : encoding.character(array, at, width));
        }
        return text.toString();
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

    /** Where the line begins that ends here, or {@code earliest} if that is later. */
    int lineStart(int end, int earliest) {
        int index = end;
        while (index > earliest && !isBreak(array[index - 1])) {
            index--;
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
