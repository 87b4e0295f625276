package org.jadoube.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Stands in for a lock on a disk that refuses locks. Whoever wants it makes an empty file that names their computer and
 * process, and has the lock if no living claim stands beside it.
 */
final class LockClaim implements Closeable {
    /** A process on another computer cannot be looked up, so it must renew its claim within this time. */
    static final Duration LIFE = Duration.ofMinutes(10);

    private static final Duration RENEWAL = Duration.ofMinutes(1);

    /** The system works out when a process began from a clock that may since have been adjusted. */
    private static final long START_TOLERANCE_SECONDS = 30;

    private static final Pattern OWNER = Pattern.compile("\\.(\\p{XDigit}+)-(\\d{1,18})-(\\d{1,18})\\.claim");
    /** Where the system does not name this computer, every other process counts as remote. */
    private static final String HOST = Integer.toHexString(OperatingSystem.computerName()
            .orElseGet(() -> UUID.randomUUID().toString())
            .hashCode());

    private final Path file;
    private volatile boolean closed;

    private LockClaim(Path file) {
        this.file = file;
    }

    /** Returns nothing if another living process has the lock. */
    static Optional<Closeable> tryHold(Path lock) throws IOException {
        Path own = fileOf(lock, ProcessHandle.current());
        Files.write(own, new byte[0]);
        LockClaim claim = new LockClaim(own);
        boolean alone = false;
        try {
            alone = isAlone(lock, own);
        } finally {
            if (!alone) {
                claim.close();
            }
        }
        if (!alone) {
            return Optional.empty();
        }
        claim.renewLater();
        return Optional.of(claim);
    }

    static Path fileOf(Path lock, ProcessHandle process) {
        return lock.resolveSibling(
                lock.getFileName() + "." + HOST + "-" + process.pid() + "-" + startOf(process) + ".claim");
    }

    @Override
    public void close() throws IOException {
        closed = true;
        Files.deleteIfExists(file);
    }

    /** Deletes the claims of processes that have ended, and returns whether only our own is left. */
    private static boolean isAlone(Path lock, Path own) throws IOException {
        String prefix = String.valueOf(lock.getFileName());
        try (DirectoryStream<Path> files = Files.newDirectoryStream(lock.resolveSibling("."))) {
            for (Path other : files) {
                String name = String.valueOf(other.getFileName());
                Matcher owner = OWNER.matcher(name.startsWith(prefix) ? name.substring(prefix.length()) : "");
                if (owner.matches() && !name.equals(String.valueOf(own.getFileName()))) {
                    if (isAlive(other, owner)) {
                        return false;
                    }
                    Files.deleteIfExists(other);
                }
            }
        }
        return true;
    }

    private static boolean isAlive(Path claim, Matcher owner) throws IOException {
        if (owner.group(1).equals(HOST)) {
            long start = Long.parseLong(owner.group(3));
            return ProcessHandle.of(Long.parseLong(owner.group(2)))
                    .filter(process -> Math.abs(startOf(process) - start) <= START_TOLERANCE_SECONDS)
                    .isPresent();
        }
        try {
            return Files.getLastModifiedTime(claim).toInstant().plus(LIFE).isAfter(Instant.now());
        } catch (NoSuchFileException released) {
            return false;
        }
    }

    private void renewLater() {
        CompletableFuture.delayedExecutor(RENEWAL.toSeconds(), TimeUnit.SECONDS).execute(() -> {
            if (!closed) {
                var unused = file.toFile().setLastModified(System.currentTimeMillis());
                renewLater();
            }
        });
    }

    private static long startOf(ProcessHandle process) {
        return process.info().startInstant().map(Instant::getEpochSecond).orElse(0L);
    }
}
