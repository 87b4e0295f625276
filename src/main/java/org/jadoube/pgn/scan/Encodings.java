package org.jadoube.pgn.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;

/** Tells UTF-8 from Windows-1252, a character at a time, since joined files mix them even within a game. */
public final class Encodings {
    /** What Windows-1252 puts at 0x80 to 0x9F. Its five gaps keep their own numbers, so that no byte is lost. */
    private static final String WINDOWS_EXTRAS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

    private Encodings() {}

    public static Charset windows() {
        return Charset.forName("windows-1252");
    }

    /** UTF-8 where the whole stretch is valid UTF-8, and otherwise Windows-1252. */
    public static String decode(byte[] bytes, int from, int to) {
        if (isUtf8(bytes, from, to)) {
            return new String(bytes, from, to - from, UTF_8);
        }
        char[] text = new char[to - from];
        for (int at = from; at < to; at++) {
            text[at - from] = windowsChar(bytes[at] & 0xff);
        }
        return new String(text);
    }

    public static boolean isUtf8(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to) {
            int width = bytes[at] >= 0 ? 1 : sequenceLength(bytes, at, to);
            if (width == 0) {
                return false;
            }
            at += width;
        }
        return true;
    }

    static char windowsChar(int code) {
        return code >= 0x80 && code < 0xa0 ? WINDOWS_EXTRAS.charAt(code - 0x80) : (char) code;
    }

    /** The length of the UTF-8 sequence of two or more bytes that begins here, or 0 if none does. */
    static int sequenceLength(byte[] bytes, int at, int to) {
        int first = bytes[at] & 0xff;
        int length = first < 0xc2 || first > 0xf4 ? 0 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
        if (length == 0 || at + length > to) {
            return 0;
        }
        for (int i = 1; i < length; i++) {
            if ((bytes[at + i] & 0xc0) != 0x80) {
                return 0;
            }
        }
        int second = bytes[at + 1] & 0xff;
        boolean overlong = (first == 0xe0 && second < 0xa0) || (first == 0xf0 && second < 0x90);
        boolean noCharacter = (first == 0xed && second > 0x9f) || (first == 0xf4 && second > 0x8f);
        return overlong || noCharacter ? 0 : length;
    }
}
