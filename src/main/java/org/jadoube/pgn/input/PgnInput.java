package org.jadoube.pgn.input;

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
import org.jadoube.pgn.input.UnreadableException.Defect;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** A file's text as the lexer wants it: unpacked, and in an encoding that keeps ASCII as it is. */
public final class PgnInput extends BulkInput {
    /** An archive may always unpack to this many bytes, and beyond it to {@link #UNPACKED_RATIO} times its size. */
    public static final long UNPACKED_BYTES = 2L << 30;

    public static final int UNPACKED_RATIO = 200;

    private final Counted raw;
    private final Packing packing;
    private final boolean archive;
    private final @Nullable Charset convertedFrom;
    private final CharsetDetectingInput text;

    private PgnInput(InputStream in, @Nullable Charset chosen) throws IOException {
        raw = new Counted(in);
        InputStream packed = new BufferedInputStream(raw, 64 << 10);
        FileHead head = FileHead.of(packed);
        packing = Packing.of(head);
        InputStream plain = packed;
        boolean tar = packing == Packing.NONE && head.isTar();
        if (packing != Packing.NONE || tar) {
            try {
                plain = new BufferedInputStream(packing.unpack(packed));
                tar = FileHead.of(plain).isTar();
                plain = tar ? new BufferedInputStream(ArchiveMembers.ofTar(plain)) : plain;
                head = FileHead.of(plain);
            } catch (IOException | RuntimeException e) {
                throw damaged(e);
            }
        }
        archive = packing == Packing.ZIP || tar;
        convertedFrom = chosen == null || Encoding.keepsAscii(chosen) ? wideCharset(head) : chosen;
        if (convertedFrom == null && isBinary(head)) {
            throw new UnreadableException(Defect.NOT_PGN, null);
        }
        boolean utf8 = convertedFrom != null || (chosen == null && head.startsWith(0, "ï»¿"));
        text = new CharsetDetectingInput(
                packing == Packing.NONE && !tar
                        ? inUtf8(plain, convertedFrom)
                        : new Unpacked(inUtf8(plain, convertedFrom)),
                utf8 ? Encoding.UNICODE : chosen == null ? null : Encoding.of(chosen));
    }

    /**
     * Opens a file. UTF-16 and UTF-32 are read as such whatever is chosen.
     *
     * @param chosen the encoding, or null to detect it
     */
    public static PgnInput open(Path file, @Nullable Charset chosen) throws IOException {
        InputStream in;
        try {
            // Unlike a channel's stream, this one can be buffered when the file is a pipe.
            in = new FileInputStream(file.toFile());
        } catch (FileNotFoundException e) {
            in = Files.newInputStream(file); // Fails again, but says why.
        }
        return open(in, chosen);
    }

    /** Takes the stream over, and closes it if it is refused. */
    public static PgnInput open(InputStream in, @Nullable Charset chosen) throws IOException {
        try {
            return new PgnInput(in, chosen);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    public Packing packing() {
        return packing;
    }

    /** Whether it is a zip or a tar, which may hold other files and so is never written. */
    public boolean isArchive() {
        return archive;
    }

    /** Whether the text's bytes lie in the file as they are: not packed, and in no wide encoding. */
    public boolean isPlain() {
        return packing == Packing.NONE && !archive && convertedFrom == null;
    }

    /** The encoding that the text was converted from, or null if its bytes are the file's own. */
    public @Nullable Charset convertedFrom() {
        return convertedFrom;
    }

    /** The encoding of the bytes delivered so far. It changes at most once, at the first that is not ASCII. */
    public Encoding encoding() {
        return text.encoding();
    }

    /** How much of the file itself has been read, for showing progress. */
    public long bytesRead() {
        return raw.count;
    }

    @Override
    public int read(byte[] bytes, int from, int size) throws IOException {
        return text.read(bytes, from, size);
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

    /** UTF-16 or UTF-32. The library knows them only by their byte order mark, and some programs leave that out. */
    static @Nullable Charset wideCharset(FileHead head) {
        String marked =
                head.at(0) == 0 || head.at(0) >= 0xfe ? UniversalDetector.detectCharsetFromBOM(head.bytes) : null;
        if (marked != null && Charset.isSupported(marked)) {
            return Charset.forName(marked);
        }
        int[] zeros = new int[2];
        for (int at = 0; at < head.bytes.length; at++) {
            zeros[at & 1] += head.bytes[at] == 0 ? 1 : 0;
        }
        if (Math.max(zeros[0], zeros[1]) <= head.bytes.length / 5
                || Math.min(zeros[0], zeros[1]) > head.bytes.length / 50) {
            return null;
        }
        return zeros[1] > zeros[0] ? UTF_16LE : UTF_16BE;
    }

    static InputStream inUtf8(InputStream in, @Nullable Charset from) throws IOException {
        return from == null ? in : Transcoder.toUtf8(in, from);
    }

    private static boolean isBinary(FileHead head) {
        int controls = 0;
        for (byte b : head.bytes) {
            controls += b >= 0 && b < ' ' && (b < '\t' || b > '\r') && b != 0x1a && b != 0x1b ? 1 : 0;
        }
        return controls > head.bytes.length / 50 && !head.holdsTag();
    }

    /** This class is apart, so that reading a plain file does not load the library. */
    private static final class Transcoder {
        static InputStream toUtf8(InputStream in, Charset charset) throws IOException {
            return ReaderInputStream.builder()
                    .setReader(new InputStreamReader(in, charset))
                    .setCharset(UTF_8)
                    .get();
        }
    }

    /** Stops at the limit of size, and names a library's failure as damage. */
    private final class Unpacked extends BulkInput {
        private final InputStream in;
        private long delivered;

        Unpacked(InputStream in) {
            this.in = in;
        }

        @Override
        public int read(byte[] bytes, int from, int size) throws IOException {
            if (delivered > Math.max(UNPACKED_BYTES, raw.count * UNPACKED_RATIO)) {
                throw new UnreadableException(Defect.UNPACKS_TOO_LARGE, null);
            }
            try {
                // A read that meets damage loses all that it had unpacked, so each is kept small.
                int count = in.read(bytes, from, Math.min(size, FileHead.MAX_BYTES));
                delivered += Math.max(count, 0);
                return count;
            } catch (IOException | RuntimeException e) {
                throw damaged(e);
            }
        }

        @Override
        public void close() throws IOException {
            in.close();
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
