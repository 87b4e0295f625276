package org.jadoube.pgn.input;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** The PGN files of a zip or a tar, one after another with an empty line between them. */
final class ArchiveMembers extends BulkInput {
    private final ArchiveInputStream<?> archive;
    private InputStream member = InputStream.nullInputStream();
    private InputStream gap = InputStream.nullInputStream();
    private final CRC32 checksum = new CRC32();
    private @Nullable ArchiveEntry current;
    private boolean foundAny;

    private ArchiveMembers(ArchiveInputStream<?> archive) {
        this.archive = archive;
    }

    static InputStream ofZip(InputStream in) {
        return new ArchiveMembers(new ZipArchiveInputStream(in, "ISO-8859-1", true, true));
    }

    static InputStream ofTar(InputStream in) {
        return new ArchiveMembers(new TarArchiveInputStream(in, "ISO-8859-1"));
    }

    @Override
    public int read(byte[] bytes, int from, int size) throws IOException {
        while (true) {
            int count = gap.read(bytes, from, size);
            count = count < 0 ? member.read(bytes, from, size) : count;
            if (count >= 0 || !openNext()) {
                return count;
            }
        }
    }

    private boolean openNext() throws IOException {
        member = InputStream.nullInputStream();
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
            checksum.reset();
            InputStream in =
                    new BufferedInputStream(new CheckedInputStream(CloseShieldInputStream.wrap(archive), checksum));
            FileHead head = FileHead.of(in);
            if (name.endsWith(".pgn") || head.holdsTag()) {
                gap = new ByteArrayInputStream((foundAny ? "\n\n" : "").getBytes(US_ASCII));
                member = PgnInput.inUtf8(in, PgnInput.wideCharset(head));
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
