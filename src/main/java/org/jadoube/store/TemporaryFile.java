package org.jadoube.store;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A hidden file that lasts for one write. Its writer holds a lock beside it, so any process on any computer can tell a
 * write in progress from what a kill has left.
 */
public final class TemporaryFile implements Closeable {
    private static final Pattern NAME = Pattern.compile("(\\.jadoube-\\d{1,18}-\\p{XDigit}+)\\.(tmp|undo|lock)");

    /** This process must not open its own lock files twice, as closing either handle would release the lock. */
    private static final Set<String> IN_USE = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final String stem;
    private final Closeable lock;

    private TemporaryFile(Path folder, String stem, Closeable lock) {
        this.folder = folder;
        this.stem = stem;
        this.lock = lock;
    }

    /** Reserves a name in a folder. The file is made when it is first written. */
    static TemporaryFile in(Path folder) {
        Optional<TemporaryFile> reserved = Optional.empty();
        while (reserved.isEmpty()) {
            reserved = tryHold(
                    folder,
                    ".jadoube-" + ProcessHandle.current().pid() + "-"
                            + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        }
        return reserved.get();
    }

    /** Clears up after writes in a folder that were cut short. What cannot be cleared now waits for the next time. */
    public static void sweep(Path folder) {
        Set<String> stems = new TreeSet<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher ours = NAME.matcher(String.valueOf(file.getFileName()));
                if (ours.matches()) {
                    stems.add(ours.group(1));
                }
            }
        } catch (IOException | DirectoryIteratorException later) {
            // The folder is missing or unreadable.
        }
        stems.forEach(stem -> clearIfAbandoned(folder, stem));
    }

    /** One thread clears up at a time, so that no other reads a file that is being rolled back. */
    private static synchronized void clearIfAbandoned(Path folder, String stem) {
        try (TemporaryFile abandoned = tryHold(folder, stem).orElse(null)) {
            if (abandoned != null && Files.exists(abandoned.undoPath())) {
                InPlaceEdit.undo(abandoned.undoPath());
                Files.delete(abandoned.undoPath());
            }
        } catch (IOException later) {
            // The folder is read-only.
        }
    }

    private static Optional<TemporaryFile> tryHold(Path folder, String stem) {
        if (!IN_USE.add(stem)) {
            return Optional.empty();
        }
        Optional<Closeable> lock = Optional.empty();
        try {
            lock = FileLocks.tryHold(folder.resolve(stem + ".lock"));
        } finally {
            if (lock.isEmpty()) {
                IN_USE.remove(stem);
            }
        }
        return lock.map(held -> new TemporaryFile(folder, stem, held));
    }

    Path path() {
        return folder.resolve(stem + ".tmp");
    }

    /** The name to take once it holds a whole record of an {@link InPlaceEdit}. */
    Path undoPath() {
        return folder.resolve(stem + ".undo");
    }

    /** Returns once the content is on the disk. */
    void fill(AtomicFile.Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(
                path(), StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            content.writeTo(out);
            out.flush();
            channel.force(true);
        }
    }

    /** Never fails, as a write that has succeeded must not be reported as failed and made again. */
    @Override
    public void close() {
        try {
            try (lock) {
                Files.deleteIfExists(path());
            }
            Files.deleteIfExists(folder.resolve(stem + ".lock"));
        } catch (IOException later) {
            // The next sweep deletes them.
        } finally {
            IN_USE.remove(stem);
        }
    }
}
