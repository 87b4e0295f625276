package org.jadoube.pgn.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** What a file was like, to notice when it changes. Small ones are summed too, as some disks keep coarse times. */
record FileVersion(long size, FileTime modified, @Nullable Object key, long checksum) {
    private static final int SUMMED_BYTES = 8 << 20;

    static FileVersion of(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        CRC32 sum = new CRC32();
        if (attributes.isRegularFile() && attributes.size() <= SUMMED_BYTES) {
            sum.update(Files.readAllBytes(file));
        }
        return new FileVersion(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey(), sum.getValue());
    }

    void verify(Path file) throws IOException {
        try {
            if (equals(of(file))) {
                return;
            }
        } catch (NoSuchFileException gone) {
            // Moved or deleted counts as changed.
        }
        throw new FileChangedException(file);
    }
}
