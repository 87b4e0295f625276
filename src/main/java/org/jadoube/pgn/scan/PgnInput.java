package org.jadoube.pgn.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.ReaderInputStream;
import org.jadoube.pgn.scan.UnreadableException.Defect;
import org.jspecify.annotations.Nullable;

/** A file's text as the lexer wants it: unpacked, and in UTF-8 if it was in UTF-16 or UTF-32. */
public final class PgnInput extends BulkInput {
    private static final int HEAD_BYTES = 8 << 10;

    private final Counted raw;
    private final Packing packing;
    private final @Nullable Charset wideCharset;
    private final InputStream text;
    private long delivered;

    private PgnInput(InputStream in) throws IOException {
        raw = new Counted(in);
        InputStream packed = new BufferedInputStream(raw, 64 << 10);
        ByteWindow head = head(packed);
        packing = Packing.of(head);
        InputStream plain = packed;
        if (packing != Packing.NONE) {
            try {
                plain = new BufferedInputStream(packing.unpack(packed));
                head = head(plain);
            } catch (IOException | RuntimeException e) {
                throw damaged(e);
            }
        }
        wideCharset = wideCharset(head);
        if (wideCharset == null && isBinary(head)) {
            throw new UnreadableException(Defect.NOT_PGN, null);
        }
        text = narrowed(plain, wideCharset);
    }

    public static PgnInput open(Path file) throws IOException {
        InputStream in;
        try {
            // Unlike a channel's stream, this one can be buffered when the file is a pipe.
            in = new FileInputStream(file.toFile());
        } catch (FileNotFoundException e) {
            in = Files.newInputStream(file); // Fails again, but says why.
        }
        return open(in);
    }

    /** Takes the stream over, and closes it if it is refused. */
    public static PgnInput open(InputStream in) throws IOException {
        try {
            return new PgnInput(in);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    public Packing packing() {
        return packing;
    }

    /** Whether the text's bytes lie in the file as they are: not packed, and in no wide encoding. */
    public boolean isPlain() {
        return packing() == Packing.NONE && wideCharset() == null;
    }

    /** The encoding that the text was converted from, or null if its bytes are the file's own. */
    public @Nullable Charset wideCharset() {
        return wideCharset;
    }

    /** How much of the file itself has been read, for showing progress. */
    public long bytesRead() {
        return raw.count;
    }

    @Override
    public int read(byte[] bytes, int from, int size) throws IOException {
        if (packing == Packing.NONE) {
            return text.read(bytes, from, size);
        }
        if (delivered > Math.max(PgnLimits.UNPACKED_BYTES, raw.count * PgnLimits.UNPACKED_RATIO)) {
            throw new UnreadableException(Defect.UNPACKS_TOO_LARGE, null);
        }
        try {
            // A read that meets damage loses all that it had unpacked, so each is kept small.
            int count = text.read(bytes, from, Math.min(size, HEAD_BYTES));
            delivered += Math.max(count, 0);
            return count;
        } catch (IOException | RuntimeException e) {
            throw damaged(e);
        }
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    private static UnreadableException damaged(Exception cause) {
        return cause instanceof UnreadableException known
                ? known
                : new UnreadableException(Defect.DAMAGED_ARCHIVE, cause);
    }

    /** The first bytes, which stay in the stream. */
    static ByteWindow head(InputStream in) throws IOException {
        in.mark(HEAD_BYTES);
        byte[] head = in.readNBytes(HEAD_BYTES);
        in.reset();
        return new ByteWindow(head, head.length);
    }

    /** Goes by the byte order mark, or else by the zeros that ASCII leaves in every other byte. */
    static @Nullable Charset wideCharset(ByteWindow head) {
        if (head.startsWith(0, "ÿþ\0\0") || head.startsWith(0, "\0\0þÿ")) {
            return Charset.forName(head.at(0) == 0 ? "UTF-32BE" : "UTF-32LE");
        }
        if (head.startsWith(0, "ÿþ") || head.startsWith(0, "þÿ")) {
            return head.at(0) == 0xff ? UTF_16LE : UTF_16BE;
        }
        int[] zeros = new int[2];
        for (int at = 0; at < head.limit; at++) {
            zeros[at & 1] += head.array[at] == 0 ? 1 : 0;
        }
        if (Math.max(zeros[0], zeros[1]) <= head.limit / 5 || Math.min(zeros[0], zeros[1]) > head.limit / 50) {
            return null;
        }
        return zeros[1] > zeros[0] ? UTF_16LE : UTF_16BE;
    }

    static InputStream narrowed(InputStream in, @Nullable Charset wideCharset) throws IOException {
        return wideCharset == null ? in : Narrowing.toUtf8(in, wideCharset);
    }

    static boolean holdsTag(ByteWindow head) {
        String text = new String(head.array, ISO_8859_1);
        return text.contains("[Event \"") || text.contains("[White \"");
    }

    private static boolean isBinary(ByteWindow head) {
        int controls = 0;
        for (byte b : head.array) {
            controls += b >= 0 && b < ' ' && (b < '\t' || b > '\r') && b != 0x1a ? 1 : 0;
        }
        return controls > head.limit / 50 && !holdsTag(head);
    }

    /** Apart, so that reading a plain file does not load the library. */
    private static final class Narrowing {
        static InputStream toUtf8(InputStream in, Charset charset) throws IOException {
            return ReaderInputStream.builder()
                    .setReader(new InputStreamReader(in, charset))
                    .setCharset(UTF_8)
                    .get();
        }
    }

    private static final class Counted extends BulkInput {
        private final InputStream in;
        private long count;

        Counted(InputStream in) {
            this.in = in;
        }

        @Override
        public int read(byte[] bytes, int from, int size) throws IOException {
            int read = in.read(bytes, from, size);
            count += Math.max(read, 0);
            return read;
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
