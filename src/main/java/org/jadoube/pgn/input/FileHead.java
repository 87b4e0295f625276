package org.jadoube.pgn.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;

/** The first bytes of a file, from which its packing is told. */
final class FileHead {
    static final int MAX_BYTES = 8 << 10;

    private static final int TAR_SIGNATURE_AT = 257;

    final byte[] bytes;
    private final String text;

    private FileHead(byte[] bytes) {
        this.bytes = bytes;
        text = new String(bytes, ISO_8859_1);
    }

    /** The bytes stay in the stream, which must support marks. */
    static FileHead of(InputStream in) throws IOException {
        in.mark(MAX_BYTES);
        byte[] bytes = in.readNBytes(MAX_BYTES);
        in.reset();
        return new FileHead(bytes);
    }

    /** Returns the unsigned byte, or -1 past the end. */
    int at(int index) {
        return index < bytes.length ? bytes[index] & 0xff : -1;
    }

    boolean startsWith(int index, String signature) {
        return text.startsWith(signature, index);
    }

    boolean isTar() {
        return startsWith(TAR_SIGNATURE_AT, "ustar\0") || startsWith(TAR_SIGNATURE_AT, "ustar  \0");
    }

    boolean holdsTag() {
        return text.contains("[Event \"") || text.contains("[White \"");
    }

    /** Whether it has more control characters than text would, and no tag. */
    boolean isBinary() {
        int controls = 0;
        for (byte b : bytes) {
            controls += b >= 0 && b < ' ' && (b < '\t' || b > '\r') && b != 0x1a && b != 0x1b ? 1 : 0;
        }
        return controls > bytes.length / 50 && !holdsTag();
    }
}
