package org.jadoube.pgn.input;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** The PGN files of a zip archive, one after another with an empty line between them. */
final class ZipMembers extends BulkInput {
    private final ZipArchiveInputStream zip;
    private InputStream member = InputStream.nullInputStream();
    private InputStream gap = InputStream.nullInputStream();
    private final CRC32 checksum = new CRC32();
    private @Nullable ZipArchiveEntry current;
    private boolean foundAny;

    ZipMembers(InputStream in) {
        zip = new ZipArchiveInputStream(in, "ISO-8859-1", true, true);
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
        ZipArchiveEntry following = zip.getNextEntry();
        // A member's checksum may follow its data, and is known only once the reader has moved on.
        if (current != null && current.getCrc() != checksum.getValue()) {
            throw new UnreadableException(UnreadableException.Defect.DAMAGED_ARCHIVE, null);
        }
        current = null;
        for (ZipArchiveEntry entry = following; entry != null; entry = zip.getNextEntry()) {
            String name = entry.getName().toLowerCase(Locale.ROOT);
            if (entry.isDirectory() || name.startsWith("__macosx/")) {
                continue;
            }
            checksum.reset();
            InputStream in =
                    new BufferedInputStream(new CheckedInputStream(CloseShieldInputStream.wrap(zip), checksum));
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
        zip.close();
    }
}
