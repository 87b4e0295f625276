package org.jadoube.library.index;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * What a file was like, to notice when it changes.
 *
 * @param mark a small file's checksum, as some disks keep coarse times; a large file's time of change where the system
 *     keeps one, as no program can put that back
 */
public record FileVersion(
        long size, FileTime modified, @Nullable Object key, long mark) {
    public static final FileVersion ABSENT = new FileVersion(-1, FileTime.fromMillis(0), null, 0);

    private static final int SUMMED_BYTES = 8 << 20;

    public static FileVersion of(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        long mark = 0;
        if (attributes.size() <= SUMMED_BYTES) {
            mark = checksum(file);
        } else if (file.getFileSystem().supportedFileAttributeViews().contains("unix")) {
            mark = ((FileTime) Files.getAttribute(file, "unix:ctime")).to(TimeUnit.NANOSECONDS);
        }
        return new FileVersion(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey(), mark);
    }

    /** Gives {@link #ABSENT} if there is no such file. */
    public static FileVersion ofAny(Path file) throws IOException {
        try {
            return of(file);
        } catch (NoSuchFileException gone) {
            return ABSENT;
        }
    }

    /** Reads the whole file. A pipe cannot be read twice, so it has none. */
    public static long checksum(Path file) throws IOException {
        CRC32C sum = new CRC32C();
        if (Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                byte[] piece = new byte[64 << 10];
                for (int count = in.read(piece); count >= 0; count = in.read(piece)) {
                    sum.update(piece, 0, count);
                }
            }
        }
        return sum.getValue();
    }

    /** Whether this version covers every byte of the file. */
    public boolean isSummed() {
        return size <= SUMMED_BYTES;
    }

    /** A file that was moved or deleted counts as changed. */
    public boolean isOf(Path file) throws IOException {
        return equals(ofAny(file));
    }

    public void verify(Path file) throws IOException {
        if (!isOf(file)) {
            throw new FileChangedException(file);
        }
    }
}
