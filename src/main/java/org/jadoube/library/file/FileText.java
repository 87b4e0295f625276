package org.jadoube.library.file;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jadoube.library.index.FileVersion;
import org.jadoube.pgn.input.BulkInput;
import org.jspecify.annotations.Nullable;

/** The bytes that an index points into. Safe for several threads. */
sealed interface FileText extends Closeable {
    /** Reads up to {@code size} bytes, and returns how many, or -1 at the end. */
    int read(long offset, byte[] into, int from, int size) throws IOException;

    default InputStream from(long offset) {
        return new BulkInput() {
            private long at = offset;

            @Override
            public int read(byte[] bytes, int from, int size) throws IOException {
                int count = size == 0 ? 0 : FileText.this.read(at, bytes, from, size);
                at += Math.max(count, 0);
                return count;
            }
        };
    }

    default byte[] slice(long offset, int size) throws IOException {
        byte[] bytes = new byte[size];
        int count = from(offset).readNBytes(bytes, 0, size);
        return count == size ? bytes : Arrays.copyOf(bytes, count);
    }

    /** A large plain file, read where it lies. It is never held open, which on Windows would block replacing it. */
    record InPlace(Path file, FileVersion version) implements FileText {
        @Override
        public int read(long offset, byte[] into, int from, int size) throws IOException {
            version.verify(file);
            try (FileChannel channel = FileChannel.open(file)) {
                return channel.read(ByteBuffer.wrap(into, from, size), offset);
            }
        }

        @Override
        public void close() {}
    }

    /** A private copy, in memory while it is small and then in a temporary file that goes when we do. */
    final class PrivateCopy implements FileText {
        private byte[] memory = {};
        private @Nullable FileChannel spilled;
        private long length;

        /** Passes a stream through, keeping all that is read from it. */
        InputStream recording(InputStream in) {
            return new BulkInput() {
                @Override
                public int read(byte[] bytes, int from, int size) throws IOException {
                    int count = in.read(bytes, from, size);
                    append(bytes, from, Math.max(count, 0));
                    return count;
                }
            };
        }

        /** Keeps all of a stream, and returns its length. The step runs now and then, and may throw to stop it. */
        long keep(InputStream in, Runnable step) throws IOException {
            InputStream recorded = recording(in);
            byte[] piece = new byte[256 << 10];
            while (recorded.read(piece) >= 0) {
                step.run();
            }
            return length;
        }

        synchronized long length() {
            return length;
        }

        private synchronized void append(byte[] bytes, int from, int size) throws IOException {
            if (spilled == null && length + size > GameFile.COPIED_BYTES) {
                FileChannel file =
                        FileChannel.open(Files.createTempFile("jadoube", ".pgn"), READ, WRITE, DELETE_ON_CLOSE);
                try {
                    write(file, memory, 0, (int) length);
                } catch (IOException e) {
                    file.close();
                    throw e;
                }
                spilled = file;
                memory = new byte[0];
            }
            if (spilled != null) {
                write(spilled, bytes, from, size);
            } else {
                if (length + size > memory.length) {
                    memory = Arrays.copyOf(memory, (int) Math.min(GameFile.COPIED_BYTES, 2 * (length + size)));
                }
                System.arraycopy(bytes, from, memory, (int) length, size);
            }
            length += size;
        }

        /** In small pieces, since the channel keeps a native buffer as large as its largest write. */
        private static void write(FileChannel file, byte[] bytes, int from, int size) throws IOException {
            for (int done = 0; done < size; ) {
                done += file.write(ByteBuffer.wrap(bytes, from + done, Math.min(size - done, 256 << 10)));
            }
        }

        @Override
        public synchronized int read(long offset, byte[] into, int from, int size) throws IOException {
            if (offset >= length) {
                return -1;
            }
            int count = (int) Math.min(size, length - offset);
            if (spilled != null) {
                return spilled.read(ByteBuffer.wrap(into, from, count), offset);
            }
            System.arraycopy(memory, (int) offset, into, from, count);
            return count;
        }

        @Override
        public synchronized void close() throws IOException {
            if (spilled != null) {
                spilled.close();
            }
        }
    }
}
