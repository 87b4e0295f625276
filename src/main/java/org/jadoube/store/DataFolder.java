package org.jadoube.store;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The folder in which Jadoube keeps its data, and the queue through which everything is written. */
public record DataFolder(Path path, SaveQueue saves) {
    private static final String WRITTEN = "cache/written-folders";

    /** $JADOUBE_HOME; or the portable program's own folder, if its user has made one; or the platform's usual place. */
    public static Path locate() throws IOException {
        return locate(OperatingSystem.local(), System::getenv, System.getProperties());
    }

    static Path locate(OperatingSystem system, UnaryOperator<@Nullable String> environment, Properties properties)
            throws IOException {
        Optional<String> chosen = OperatingSystem.named(environment, "JADOUBE_HOME")
                .or(() -> Optional.ofNullable(properties.getProperty("jadoube.portable"))
                        .filter(name -> new File(name).isDirectory()));
        return chosen.isPresent()
                ? FileNames.path(chosen.get()).toAbsolutePath()
                : FileNames.path(system.dataFolder(environment, properties.getProperty("user.home")))
                        .resolve("jadoube");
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
