package org.jadoube.store;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import org.apache.commons.io.IOUtils;

/**
 * Changes part of a file where it lies, at a cost that does not grow with the file. The old and new bytes first go to an
 * undo file, from which a failure is rolled back at once, and a kill by {@link TemporaryFile#sweep}.
 */
public final class InPlaceEdit {
    private InPlaceEdit() {}

    /** The content must be as long as what it replaces, unless that reaches the end of the file. */
    public static void replace(Path file, long offset, long length, AtomicFile.Content content) throws IOException {
        Path target = file.toRealPath();
        try (FileChannel channel = FileChannel.open(target, StandardOpenOption.READ, StandardOpenOption.WRITE);
                TemporaryFile record = TemporaryFile.in(Objects.requireNonNull(target.getParent()))) {
            AtomicFile.copyAttribute("mode", target, Files.createFile(record.path()));
            record.fill(out -> {
                DataOutputStream header = new DataOutputStream(out);
                // Escaped, so that the name is ASCII under any locale.
                header.writeUTF(target.toUri().getRawPath().replaceFirst(".*/", ""));
                header.writeLong(offset);
                header.writeLong(length);
                IOUtils.copyLarge(Channels.newInputStream(channel.position(offset)), out, 0, length);
                content.writeTo(out);
            });
            AtomicFile.rename(record.path(), record.undoPath());
            try (DataInputStream in = open(record.undoPath())) {
                in.readUTF();
                in.skipNBytes(2 * Long.BYTES + length);
                overwrite(channel, offset, in, Long.MAX_VALUE, length);
            } catch (IOException failure) {
                undo(record.undoPath());
                Files.delete(record.undoPath());
                throw failure;
            }
            Files.delete(record.undoPath());
            AtomicFile.syncFolderOf(target);
        }
    }

    /** Puts the old bytes back, unless another program has changed them since. */
    static void undo(Path record) throws IOException {
        try (DataInputStream in = open(record)) {
            Path file = Path.of(URI.create(record.toUri().toString().replaceFirst("[^/]*$", "")
                    + Path.of(in.readUTF()).getFileName()));
            long offset = in.readLong();
            long length = in.readLong();
            if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                    long written = oursFrom(channel, record, offset, length);
                    if (written >= 0) {
                        overwrite(channel, offset, in, length, written);
                    }
                }
            }
        }
    }

    /** The length of the new bytes if each byte in their place is old, new or a hole; else -1. */
    private static long oursFrom(FileChannel channel, Path record, long offset, long length) throws IOException {
        try (DataInputStream old = open(record);
                DataInputStream fresh = open(record)) {
            long header = Short.BYTES + old.readUTF().length() + 2L * Long.BYTES;
            old.skipNBytes(2 * Long.BYTES);
            fresh.skipNBytes(header + length);
            long written = Files.size(record) - header - length;
            long present = written == length ? length : channel.size() - offset;
            InputStream now = new BufferedInputStream(Channels.newInputStream(channel.position(offset)));
            boolean ours = present >= Math.min(length, written) && present <= Math.max(length, written);
            for (long at = 0; ours && at < present; at++) {
                int found = now.read();
                int was = at < length ? old.read() : 0;
                ours = found == fresh.read() || found == was || found == 0;
            }
            return ours ? written : -1;
        }
    }

    private static void overwrite(FileChannel channel, long offset, InputStream in, long most, long replaced)
            throws IOException {
        long copied = IOUtils.copyLarge(in, Channels.newOutputStream(channel.position(offset)), 0, most);
        if (copied != replaced) {
            channel.truncate(offset + copied);
        }
        channel.force(true);
    }

    private static DataInputStream open(Path record) throws IOException {
        return new DataInputStream(new BufferedInputStream(Files.newInputStream(record)));
    }
}
