package org.jadoube.pgn.input;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** The PGN files of a zip or a tar, one after another in UTF-8, with an empty line between them. */
final class ArchiveMembers extends BulkInput {
    private final ArchiveInputStream<?> archive;
    private final @Nullable Charset chosen;
    private @Nullable CharsetDetectingInput member;
    private InputStream gap = InputStream.nullInputStream();
    private final CRC32 checksum = new CRC32();
    private @Nullable ArchiveEntry current;
    private boolean foundAny;
    private long delivered;
    private long memberStart;
    private volatile @Nullable EncodingGuess guess;
    private volatile Charset charset = UTF_8;

    private ArchiveMembers(ArchiveInputStream<?> archive, @Nullable Charset chosen) {
        this.archive = archive;
        this.chosen = chosen;
    }

    static ArchiveMembers ofZip(InputStream in, @Nullable Charset chosen) {
        return new ArchiveMembers(new ZipArchiveInputStream(in, "ISO-8859-1", true, true), chosen);
    }

    static ArchiveMembers ofTar(InputStream in, @Nullable Charset chosen) {
        return new ArchiveMembers(new TarArchiveInputStream(in, "ISO-8859-1"), chosen);
    }

    /** What the first file that is not Unicode was taken for. */
    @Nullable
    EncodingGuess guess() {
        return guess;
    }

    /** The encoding of the first file that is not in UTF-8, or else UTF-8. */
    Charset charset() {
        return charset;
    }

    @Override
    public int read(byte[] bytes, int from, int size) throws IOException {
        while (true) {
            int count = gap.read(bytes, from, size);
            if (count < 0 && member != null) {
                count = member.read(bytes, from, size);
                noteEncoding(member);
            }
            if (count >= 0 || !openNext()) {
                delivered += Math.max(count, 0);
                return count;
            }
        }
    }

    private void noteEncoding(CharsetDetectingInput text) {
        EncodingGuess guessed = text.guess();
        if (guess == null && guessed != null) {
            guess = guessed.after(memberStart);
        }
        if (charset.equals(UTF_8)) {
            charset = Objects.requireNonNullElse(text.convertedFrom(), UTF_8);
        }
    }

    private boolean openNext() throws IOException {
        member = null;
        ArchiveEntry following = archive.getNextEntry();
        // A member's checksum may follow its data, and is known only once the reader has moved on.
        if (current instanceof ZipArchiveEntry zipped && zipped.getCrc() != checksum.getValue()) {
            throw new UnreadableException(UnreadableException.Defect.DAMAGED_ARCHIVE, null);
        }
        current = null;
        for (ArchiveEntry entry = following; entry != null; entry = archive.getNextEntry()) {
            String name = entry.getName().toLowerCase(Locale.ROOT);
            // A Mac adds a file of attributes for each member.
            if (entry.isDirectory() || name.startsWith("__macosx/") || name.matches("(?s)(.*/)?\\._[^/]*")) {
                continue;
            }
            if (!archive.canReadEntryData(entry)) {
                if (name.endsWith(".pgn")) {
                    throw new UnreadableException(UnreadableException.Defect.LOCKED_ARCHIVE, null);
                }
                continue;
            }
            checksum.reset();
            InputStream in =
                    new BufferedInputStream(new CheckedInputStream(CloseShieldInputStream.wrap(archive), checksum));
            FileHead head = FileHead.of(in);
            if (name.endsWith(".pgn") || head.holdsTag()) {
                gap = new ByteArrayInputStream((foundAny ? "\n\n" : "").getBytes(US_ASCII));
                memberStart = delivered + gap.available();
                member = CharsetDetectingInput.ofMember(CloseShieldInputStream.wrap(in), chosen);
                current = entry;
                foundAny = true;
                return true;
            }
        }
        if (!foundAny) {
            throw new UnreadableException(UnreadableException.Defect.EMPTY_ARCHIVE, null);
        }
        return false;
    }

    @Override
    public void close() throws IOException {
        archive.close();
    }
}
