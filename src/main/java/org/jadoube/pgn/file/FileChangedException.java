package org.jadoube.pgn.file;

import java.io.IOException;
import java.nio.file.Path;

/** Another program has changed or removed the file since it was opened. */
public final class FileChangedException extends IOException {
    private static final long serialVersionUID = 1;

    FileChangedException(Path file) {
        super(file.toString());
    }
}
