package org.jadoube.library.index;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file has been changed or removed since it was opened. */
public final class FileChangedException extends IOException {
    private static final long serialVersionUID = 1;

    private final transient Path file;
    private final boolean gone;

    public FileChangedException(Path file) {
        super(file.toString());
        this.file = file;
        gone = Files.notExists(file);
    }

    public Path file() {
        return file;
    }

    public boolean isGone() {
        return gone;
    }
}
