package org.jadoube.ending;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.TemporaryFile;

/** Keeps finished tables as gzip files, whose checksum shows any damage. A table that cannot be read or written is made again. */
record TableCache(Path folder) {
    /** Changes whenever the numbering or the entries do. */
    private static final int FORMAT = 1;

    boolean has(Ending ending) {
        return Files.isRegularFile(file(ending));
    }

    Optional<byte[]> read(Ending ending, int size) {
        try (var in = new GZIPInputStream(new BufferedInputStream(Files.newInputStream(file(ending))))) {
            byte[] name = name(ending);
            boolean isThisTable = Arrays.equals(in.readNBytes(name.length), name);
            byte[] entries = new byte[size];
            // The checksum is compared only once the end has been read.
            boolean whole = isThisTable && in.readNBytes(entries, 0, size) == size && in.read() < 0;
            return whole ? Optional.of(entries) : Optional.empty();
        } catch (IOException missingOrDamaged) {
            return Optional.empty();
        }
    }

    void write(Ending ending, byte[] entries) {
        try {
            Files.createDirectories(folder);
            TemporaryFile.sweep(folder);
            var fastest = new GzipParameters();
            fastest.setCompressionLevel(Deflater.BEST_SPEED);
            AtomicFile.write(file(ending), out -> {
                try (var packed = new GzipCompressorOutputStream(CloseShieldOutputStream.wrap(out), fastest)) {
                    packed.write(name(ending));
                    packed.write(entries);
                }
            });
        } catch (IOException unwritable) {
            // The table still serves from memory.
        }
    }

    private Path file(Ending ending) {
        return folder.resolve(ending.name() + ".gz");
    }

    private static byte[] name(Ending ending) {
        return (ending.name() + " " + FORMAT + "\n").getBytes(StandardCharsets.US_ASCII);
    }
}
