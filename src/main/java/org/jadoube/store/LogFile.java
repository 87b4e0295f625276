package org.jadoube.store;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/** The file jadoube.log, which holds unexpected errors. At 1 MB it makes way for a new one. Safe for any thread. */
public final class LogFile {
    private static final long MAX_BYTES = 1 << 20;

    private final Path file;

    public LogFile(Path dataFolder) {
        file = dataFolder.resolve("jadoube.log");
    }

    public Path path() {
        return file;
    }

    /** Returns false if even the log could not be written. */
    public synchronized boolean write(Throwable error) {
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        try {
            if (Files.exists(file) && Files.size(file) > MAX_BYTES) {
                Files.move(file, file.resolveSibling("jadoube.log.old"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.writeString(file, Instant.now() + " " + trace, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }
}
