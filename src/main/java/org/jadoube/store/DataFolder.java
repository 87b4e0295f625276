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
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;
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
        Optional<Path> chosen = chosen(environment, properties);
        return chosen.isPresent()
                ? chosen.get()
                : FileNames.path(system.dataFolder(environment, properties.getProperty("user.home")))
                        .resolve("jadoube");
    }

    /** Where to keep what can be made again: the system's cache folder, unless the data is in a place of the user's own. */
    public static Path cacheOf(Path dataFolder) {
        return cacheOf(dataFolder, OperatingSystem.local(), System::getenv, System.getProperties());
    }

    static Path cacheOf(
            Path dataFolder,
            OperatingSystem system,
            UnaryOperator<@Nullable String> environment,
            Properties properties) {
        try {
            if (chosen(environment, properties).isEmpty()
                    && dataFolder.equals(locate(system, environment, properties))) {
                return FileNames.path(system.cacheFolder(environment, properties.getProperty("user.home")))
                        .resolve("jadoube");
            }
        } catch (IOException unspellable) {
            // The data folder can be named, so it serves.
        }
        return dataFolder.resolve("cache");
    }

    private static Optional<Path> chosen(UnaryOperator<@Nullable String> environment, Properties properties)
            throws IOException {
        Optional<String> chosen = OperatingSystem.named(environment, "JADOUBE_HOME")
                .or(() -> Optional.ofNullable(properties.getProperty("jadoube.portable"))
                        .filter(name -> new File(name).isDirectory()));
        return chosen.isPresent() ? Optional.of(FileNames.path(chosen.get()).toAbsolutePath()) : Optional.empty();
    }

    /** A folder for a command, in which whatever is queued is never written. */
    public static DataFolder readOnly(Path path) {
        return new DataFolder(path, new SaveQueue(write -> {}, (delay, retry) -> {}, error -> {}));
    }

    /** A folder for a command that changes it. A write that fails is not tried again, and stays among the unsaved. */
    public static DataFolder forCommand(Path path) {
        return new DataFolder(path, new SaveQueue(Runnable::run, (delay, retry) -> {}, error -> {}));
    }

    public Path resolve(String name) {
        return path.resolve(name);
    }

    /** The text under which to store a file's place. Inside this folder it is relative, so that the folder can move. */
    public String nameOf(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        Path root = path.toAbsolutePath().normalize();
        return whole.startsWith(root)
                ? root.relativize(whole).toString().replace(File.separatorChar, '/')
                : whole.toString();
    }

    /** The file that {@link #nameOf} stands for; empty if this run of the program cannot spell it. */
    public Optional<Path> fileNamed(String name) {
        return FileNames.ifSpellable(name)
                .map(spelt -> path.resolve(name).toAbsolutePath().normalize());
    }

    /** Waits for every change so far, and throws the cause if one that belongs in this folder could not be written. */
    public void requireWritten() throws IOException {
        saves.flush().join();
        for (StorageEvent failed : saves.unsaved()) {
            if (failed.kind() != DataKind.USER_FILE) {
                throw Objects.requireNonNullElseGet(
                        failed.cause(), () -> new IOException(failed.file().toString()));
            }
        }
    }

    /** To be called before writing a file elsewhere, so that the next start can clear up after a kill. */
    public void noteWriting(Path file) {
        if (file.startsWith(path)) {
            return;
        }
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
        if (!cacheOf(path).startsWith(path)) {
            // Formats 1 and 2 kept the indexes here, where Windows would carry them from computer to computer.
            FileUtils.deleteQuietly(resolve("cache/indexes").toFile());
        }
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
