package org.jadoube.store;

import dev.dirs.BaseDirectories;
import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** The folder in which Jadoube keeps its data, and the queue through which everything is written. */
public record DataFolder(Path path, SaveQueue saves) {
    private static final String WRITTEN = "cache/written-folders";

    /** $JADOUBE_HOME, or else the platform's usual place. */
    public static Path locate() throws IOException {
        String home = System.getenv("JADOUBE_HOME");
        return home == null || home.isBlank()
                ? FileNames.path(BaseDirectories.get().dataDir).resolve("jadoube")
                : FileNames.path(home).toAbsolutePath();
    }

    /** For looking only: whatever is queued is never written. */
    public static DataFolder readOnly(Path path) {
        return new DataFolder(path, new SaveQueue(write -> {}, (delay, retry) -> {}, error -> {}));
    }

    public Path resolve(String name) {
        return path.resolve(name);
    }

    /** To be called before writing a file elsewhere, so that the next start can clear up after a kill. */
    public void noteWriting(Path file) {
        try {
            Files.createDirectories(resolve("cache"));
            Files.writeString(
                    resolve(WRITTEN),
                    (Files.exists(file) ? file.toRealPath() : file).toUri() + "\n",
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException unnoted) {
            // Opening a file in that folder clears up too.
        }
    }

    /** Clears up after writes that were cut short, here and elsewhere. It blocks. */
    public void sweep() {
        TemporaryFile.sweep(path);
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(path, Files::isDirectory)) {
            folders.forEach(TemporaryFile::sweep);
            List<String> written = Files.readAllLines(resolve(WRITTEN));
            written.stream()
                    .distinct()
                    .map(uri -> Path.of(URI.create(uri)).resolveSibling("."))
                    .forEach(TemporaryFile::sweep);
            if (written.size() > 50) {
                Files.write(resolve(WRITTEN), written.subList(written.size() - 10, written.size()));
            }
        } catch (IOException | DirectoryIteratorException | IllegalArgumentException nothingNoted) {
            // The list is only a cache.
        }
    }
}
