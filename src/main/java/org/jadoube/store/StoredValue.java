package org.jadoube.store;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import org.jadoube.store.StorageEvent.Happening;
import org.jadoube.task.Subscription;

/**
 * A value that is kept in a file. A change is a function: it applies in memory at once, and then, under a lock, to the
 * file as it is at that moment. So neither a second running copy nor a retry loses anything. A file of a newer format is
 * left alone, and a damaged one is kept under another name. Safe for any thread.
 */
public final class StoredValue<T> {
    private static final long LARGEST_FILE = 64 << 20;

    /** FAT keeps times to two seconds. */
    private static final Duration COARSEST_CLOCK = Duration.ofSeconds(2);

    private final SaveQueue saves;
    private final SaveQueue.Lane lane;
    private final DataKind kind;
    private final Path file;
    private final Codec<T> codec;
    private final Object disk = new Object();
    private final List<UnaryOperator<T>> unwritten = new ArrayList<>();
    private volatile T value;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private volatile boolean damaged;
    private volatile boolean senseless;
    private boolean toldUnreadable;

    /** The file's size, time and identity when it was last read, which spare reading it again. */
    private List<Object> lastRead = List.of();

    public StoredValue(SaveQueue saves, DataKind kind, Path file, Codec<T> codec) {
        this.saves = saves;
        this.kind = kind;
        this.file = file;
        this.codec = codec;
        lane = saves.lane(kind);
        value = codec.empty();
    }

    /** What the file held when it was last read, with our changes since. */
    public T get() {
        return value;
    }

    /** The listener runs after every change, on any thread. */
    public Subscription listen(Runnable changed) {
        return Subscription.in(listeners, changed);
    }

    /** Reads the file again if it has changed, so it blocks. */
    public T load() {
        synchronized (disk) {
            try {
                List<Object> stamp = stamp();
                if (!stamp.isEmpty() && stamp.equals(lastRead)) {
                    return value;
                }
                Optional<T> stored = read();
                lastRead = stamp;
                adopt(stored.orElse(codec.empty()), 0);
                senseless = stored.isEmpty();
                if (senseless) {
                    lane.replace(file, this::write);
                }
            } catch (IOException failure) {
                if (!toldUnreadable) {
                    saves.tell(Happening.UNREADABLE, kind, file, failure);
                }
                toldUnreadable = true;
            }
        }
        return value;
    }

    /** The change may run more than once, on different values, so it must have no other effect. */
    public void update(UnaryOperator<T> change) {
        synchronized (this) {
            value = change.apply(value);
            unwritten.add(change);
        }
        lane.replace(file, this::write);
        listeners.forEach(Runnable::run);
    }

    /** Tries to write every change so far, and returns whether that worked. It blocks. */
    public boolean flush() {
        lane.flush().join();
        synchronized (this) {
            return unwritten.isEmpty();
        }
    }

    /** Whether the last reading found a file that makes no sense, which is then set aside. */
    boolean isSenseless() {
        return senseless;
    }

    Path file() {
        return file;
    }

    /** Has a copy kept at the next write, as a part of the value has turned out to make no sense. */
    void markDamaged() {
        damaged = true;
    }

    private void write() throws IOException {
        locked(this::merge);
    }

    private void merge() throws IOException {
        Optional<T> stored = read();
        if ((damaged || stored.isEmpty()) && Files.exists(file)) {
            saves.tell(
                    Happening.DAMAGED,
                    kind,
                    stored.isEmpty()
                            ? AtomicFile.moveAside(file, "damaged")
                            : Files.copy(file, AtomicFile.freeName(file, "damaged")),
                    null);
        }
        damaged = false;
        lastRead = List.of();
        List<UnaryOperator<T>> changes;
        synchronized (this) {
            changes = List.copyOf(unwritten);
        }
        T changed = apply(changes, stored.orElse(codec.empty()));
        if (changed.equals(codec.empty())) {
            Files.deleteIfExists(file);
        } else if (!stored.equals(Optional.of(changed))) {
            AtomicFile.write(file, codec.write(changed));
        }
        adopt(changed, changes.size());
    }

    private void locked(SaveQueue.Save work) throws IOException {
        synchronized (disk) {
            FileLocks.holding(file.resolveSibling("values.lock"), () -> {
                work.write();
                return true;
            });
        }
    }

    /** Empty if the file is damaged. */
    private Optional<T> read() throws IOException {
        try {
            return !Files.exists(file)
                    ? Optional.of(codec.empty())
                    : Files.size(file) > LARGEST_FILE
                            ? Optional.empty()
                            : Optional.of(codec.read(Files.readString(file).replaceFirst("^\uFEFF", "")));
        } catch (CharacterCodingException | RuntimeException unreadable) {
            return Optional.empty();
        }
    }

    /** Empty if there is no file, or if it is so new that a coarse clock could hide a further change. */
    private List<Object> stamp() {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            boolean settled =
                    now.lastModifiedTime().toInstant().plus(COARSEST_CLOCK).isBefore(Instant.now());
            return settled ? List.of(now.size(), now.lastModifiedTime(), String.valueOf(now.fileKey())) : List.of();
        } catch (IOException missing) {
            return List.of();
        }
    }

    /** An equal value stays the same object, so that whoever follows it can tell at once that nothing has changed. */
    private void adopt(T stored, int written) {
        synchronized (this) {
            unwritten.subList(0, written).clear();
            T now = apply(unwritten, stored);
            if (now.equals(value)) {
                return;
            }
            value = now;
        }
        listeners.forEach(Runnable::run);
    }

    private T apply(List<UnaryOperator<T>> changes, T first) {
        T changed = first;
        for (UnaryOperator<T> change : changes) {
            changed = change.apply(changed);
        }
        return changed;
    }
}
