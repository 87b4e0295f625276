package org.jadoube.pgn.file;

import java.io.Closeable;
import java.io.IOException;
import org.jadoube.store.AtomicFile;

/** A file's bytes from before its games were deleted or moved, kept so that the change can be undone exactly. */
public final class FileSnapshot implements Closeable {
    private final FileText.PrivateCopy bytes = new FileText.PrivateCopy();

    FileSnapshot(AtomicFile.Content content) throws IOException {
        try {
            content.writeTo(bytes.appending());
        } catch (IOException | RuntimeException unfinished) {
            bytes.close();
            throw unfinished;
        }
    }

    public long length() {
        return bytes.length();
    }

    /** Throws FileChangedException, and writes nothing, if another program has changed the file since it was opened. */
    public void restore(GameFile file) throws IOException {
        file.replaceWith(out -> bytes.from(0).transferTo(out));
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
