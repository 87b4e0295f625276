package org.jadoube.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;

/** Keeps running copies out of each other's way. Where a disk refuses locks, work goes on without them. */
public final class FileLocks {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** The system's locks keep out other programs, but not other threads. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private FileLocks() {}

    /** Does work while holding a lock, for which it waits a few seconds. */
    public static <T> T holding(Path lock, IOSupplier<T> work) throws IOException {
        long began = System.nanoTime();
        Optional<Closeable> held = tryHold(lock);
        for (; held.isEmpty(); held = tryHold(lock)) {
            if (System.nanoTime() - began > PATIENCE.toNanos()) {
                throw new FileSystemException(lock.toString(), null, "used by another process");
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
        }
        try {
            return work.get();
        } finally {
            IOUtils.closeQuietly(held.get());
        }
    }

    /** A lock that lasts until it is closed, or the program ends; empty if another has it. */
    public static Optional<Closeable> tryHold(Path lock) {
        if (!HELD.add(lock)) {
            return Optional.empty();
        }
        FileChannel channel = null;
        boolean free = true;
        try {
            Files.createDirectories(lock.resolveSibling("."));
            channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            free = channel.tryLock() != null;
        } catch (IOException refused) {
            // Nobody else can have it either.
        }
        Closeable opened = channel;
        Closeable release = () -> {
            IOUtils.closeQuietly(opened);
            HELD.remove(lock);
        };
        if (!free) {
            IOUtils.closeQuietly(release);
        }
        return free ? Optional.of(release) : Optional.empty();
    }
}
