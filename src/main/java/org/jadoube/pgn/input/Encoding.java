package org.jadoube.pgn.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;

/** An encoding in which ASCII stands for itself, so that the lexer can read a file's own bytes. */
public final class Encoding {
    public static final Encoding UNICODE = new Encoding(UTF_8);

    /** UTF-8, for text that is known to be all ASCII and so needs no checking. */
    static final Encoding ASCII_SO_FAR = new Encoding(UTF_8);

    private static final long HIGH_BITS = 0x8080808080808080L;

    private final Charset charset;

    /** The bytes that begin a character of two, as in Shift JIS, whose second may look like a brace. */
    private final boolean[] leads = new boolean[256];

    Encoding(Charset charset) {
        this.charset = charset;
        for (int code = 0x80; code < leads.length && !charset.equals(UTF_8); code++) {
            ByteBuffer one = ByteBuffer.wrap(new byte[] {(byte) code});
            leads[code] = charset.newDecoder()
                            .decode(one, CharBuffer.allocate(2), false)
                            .isUnderflow()
                    && one.hasRemaining();
        }
    }

    public static Encoding of(Charset charset) {
        return charset.equals(UTF_8) ? UNICODE : new Encoding(charset);
    }

    /** Text in any other encoding is converted to UTF-8 as it is read. */
    public static boolean keepsAscii(Charset charset) {
        return charset.canEncode()
                && !charset.name().contains("2022")
                && Arrays.equals("[e4]\n".getBytes(charset), "[e4]\n".getBytes(UTF_8));
    }

    /** Whether no byte beyond ASCII has been met, so that the text would read alike in any encoding. */
    public boolean isAsciiSoFar() {
        return equals(ASCII_SO_FAR);
    }

    public Charset charset() {
        return charset;
    }

    public String decode(byte[] bytes, int from, int to) {
        return new String(bytes, from, to - from, charset);
    }

    /** Where the first byte stands that means nothing in this encoding, or -1. */
    public int firstUndecodable(byte[] bytes, int from, int to) {
        int first = equals(ASCII_SO_FAR) ? to : firstBeyondAscii(bytes, from, to);
        if (first == to) {
            return -1;
        }
        ByteBuffer in = ByteBuffer.wrap(bytes, first, to - first);
        CharsetDecoder decoder = charset.newDecoder();
        CharBuffer out = CharBuffer.allocate(1024);
        CoderResult result;
        do {
            result = decoder.decode(in, out.clear(), true);
        } while (result.isOverflow());
        return result.isError() ? in.position() : -1;
    }

    /** Returns {@code to} if all is ASCII. */
    public static int firstBeyondAscii(byte[] bytes, int from, int to) {
        ByteBuffer longs = ByteBuffer.wrap(bytes);
        int at = from;
        while (at + Long.BYTES <= to && (longs.getLong(at) & HIGH_BITS) == 0) {
            at += Long.BYTES;
        }
        while (at < to && bytes[at] >= 0) {
            at++;
        }
        return at;
    }

    /** How many bytes the character here takes. */
    public int width(byte[] bytes, int at, int to) {
        if (charset.equals(UTF_8)) {
            return utf8Width(bytes, at, to);
        }
        return leads[bytes[at] & 0xff] && at + 1 < to && (bytes[at + 1] & 0xff) >= '0' ? 2 : 1;
    }

    public int character(byte[] bytes, int at, int width) {
        return new String(bytes, at, width, charset).codePointAt(0);
    }

    /** The length of the UTF-8 sequence that begins here, or 1 if none does. */
    public static int utf8Width(byte[] bytes, int at, int to) {
        int first = bytes[at] & 0xff;
        int length = first < 0xc2 || first > 0xf4 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
        for (int i = 1; i < length; i++) {
            if (at + i >= to || (bytes[at + i] & 0xc0) != 0x80) {
                return 1;
            }
        }
        return length;
    }
}
