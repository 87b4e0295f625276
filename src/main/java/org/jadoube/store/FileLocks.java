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
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;

/** Keeps running copies out of each other's way. Where a disk refuses locks, a {@link LockClaim} stands in. */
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
            // Two claims that are made at once both give way, so they must not come back in step.
            LockSupport.parkNanos(
                    TimeUnit.MILLISECONDS.toNanos(ThreadLocalRandom.current().nextInt(2, 10)));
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
        Optional<Closeable> held = Optional.empty();
        try {
            held = acquire(lock);
        } catch (IOException unwritable) {
            // Nothing can be made in this folder, so nothing in it can be overwritten either.
            held = Optional.of(() -> {});
        } finally {
            if (held.isEmpty()) {
                HELD.remove(lock);
            }
        }
        return held.map(system -> () -> {
            try {
                IOUtils.closeQuietly(system);
            } finally {
                HELD.remove(lock);
            }
        });
    }

    private static Optional<Closeable> acquire(Path lock) throws IOException {
        Files.createDirectories(lock.resolveSibling("."));
        // Another user's lock file cannot be written, but a shared lock still shows whether they hold it.
        boolean shared = Files.exists(lock) && !Files.isWritable(lock);
        FileChannel channel = shared
                ? FileChannel.open(lock)
                : FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean locked = false;
        try {
            locked = channel.tryLock(0, Long.MAX_VALUE, shared) != null;
            return locked ? Optional.of(channel) : Optional.empty();
        } catch (IOException refused) {
            return LockClaim.tryHold(lock);
        } finally {
            if (!locked) {
                IOUtils.closeQuietly(channel);
            }
        }
    }
}
