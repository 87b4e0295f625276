package org.jadoube.pgn.scan;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** The PGN files of a zip archive, one after another with an empty line between them. */
final class ZipMembers extends BulkInput {
    private final ZipArchiveInputStream zip;
    private InputStream member = InputStream.nullInputStream();
    private InputStream gap = InputStream.nullInputStream();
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
        for (ZipArchiveEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            String name = entry.getName().toLowerCase(Locale.ROOT);
            if (entry.isDirectory() || name.startsWith("__macosx/")) {
                continue;
            }
            InputStream in = new BufferedInputStream(CloseShieldInputStream.wrap(zip));
            ByteWindow head = PgnInput.head(in);
            if (name.endsWith(".pgn") || PgnInput.holdsTag(head)) {
                gap = new ByteArrayInputStream((foundAny ? "\n\n" : "").getBytes(US_ASCII));
                member = PgnInput.narrowed(in, PgnInput.wideCharset(head));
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
