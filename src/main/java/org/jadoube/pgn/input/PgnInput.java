package org.jadoube.pgn.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.pgn.input.UnreadableException.Defect;
import org.jspecify.annotations.Nullable;

/** A file's text as the lexer wants it: unpacked, and in an encoding that keeps ASCII as it is. */
public final class PgnInput extends BulkInput {
    /** An archive may always unpack to this many bytes, and beyond it to {@link #UNPACKED_RATIO} times its size. */
    public static final long UNPACKED_BYTES = 2L << 30;

    public static final int UNPACKED_RATIO = 200;

    private final Counted raw;
    private final Packing packing;
    private final Encoding assumed;
    private final @Nullable ArchiveMembers members;
    private final CharsetDetectingInput text;
    private final InputStream buffered;

    private PgnInput(InputStream in, @Nullable Charset chosen) throws IOException {
        assumed = chosen == null ? Encoding.ASCII_SO_FAR : Encoding.of(chosen);
        raw = new Counted(in);
        InputStream packed = new BufferedInputStream(raw, 64 << 10);
        FileHead head = FileHead.of(packed);
        packing = Packing.of(head);
        InputStream plain = packed;
        ArchiveMembers archive = null;
        if (packing == Packing.ZIP) {
            archive = ArchiveMembers.ofZip(packed, chosen);
        } else if (packing != Packing.NONE) {
            plain = new BufferedInputStream(new Unpacked(() -> packing.unpack(packed)));
            head = FileHead.of(plain);
        }
        members = archive == null && head.isTar() ? ArchiveMembers.ofTar(plain, chosen) : archive;
        text = members == null
                ? CharsetDetectingInput.ofFile(plain, chosen)
                : CharsetDetectingInput.ofFile(new Unpacked(() -> Objects.requireNonNull(members)), UTF_8);
        buffered = new BufferedInputStream(text);
        if (FileHead.of(buffered).isBinary()) {
            throw new UnreadableException(Defect.NOT_PGN, null);
        }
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
        return members != null;
    }

    /** Whether the text's bytes lie in the file as they are: not packed, and in no wide encoding. */
    public boolean isPlain() {
        return packing == Packing.NONE && members == null && convertedFrom() == null;
    }

    /** The encoding that the text was converted from, or null if its bytes are the file's own. */
    public @Nullable Charset convertedFrom() {
        return text.convertedFrom();
    }

    /** What the text, or an archive's first such file, was taken for; null while all is Unicode or chosen. */
    public @Nullable EncodingGuess guess() {
        return members == null ? text.guess() : members.guess();
    }

    /** The encoding that an archive's files were converted from: that of the first which is not in UTF-8. */
    public Optional<Charset> archiveCharset() {
        return Optional.ofNullable(members).map(ArchiveMembers::charset);
    }

    /** The encoding of the bytes delivered so far. It changes at most once, at the first that is not ASCII. */
    public Encoding encoding() {
        Encoding found = text.encoding();
        return members == null && found.isAsciiSoFar() ? assumed : found;
    }

    /** How much of the file itself has been read, for showing progress. */
    public long bytesRead() {
        return raw.count;
    }

    @Override
    public int read(byte[] bytes, int from, int size) throws IOException {
        return buffered.read(bytes, from, size);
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

    /** Stops at the limit of size, and names a library's failure as damage. */
    private final class Unpacked extends BulkInput {
        private final InputStream in;
        private long delivered;

        Unpacked(IOSupplier<InputStream> opener) throws IOException {
            try {
                in = opener.get();
            } catch (IOException | RuntimeException e) {
                throw damaged(e);
            }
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
