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

    static final FileVersion ABSENT = new FileVersion(-1, FileTime.fromMillis(0), null, 0);

    static FileVersion of(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        CRC32 sum = new CRC32();
        if (attributes.isRegularFile() && attributes.size() <= SUMMED_BYTES) {
            sum.update(Files.readAllBytes(file));
        }
        return new FileVersion(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey(), sum.getValue());
    }

    /** Moved or deleted counts as changed. */
    boolean isOf(Path file) throws IOException {
        try {
            return equals(of(file));
        } catch (NoSuchFileException gone) {
            return equals(ABSENT);
        }
    }

    void verify(Path file) throws IOException {
        if (!isOf(file)) {
            throw new FileChangedException(file);
        }
    }
}
