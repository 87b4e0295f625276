package org.jadoube.store;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.jadoube.store.StorageEvent.Happening;
import org.jadoube.task.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * Everything that has yet to reach the disk. A failed write is told once and tried again until it works. Each owner has
 * a lane of its own, so none waits behind another. Safe for any thread.
 */
public final class SaveQueue {
    private static final Duration RETRY = Duration.ofSeconds(3);

    /** May run again after it has failed. */
    public interface Save {
        void write() throws IOException;
    }

    private record Waiting(Path file, Save save, DoubleSupplier share) {}

    private final Executor threads;
    private final BiConsumer<Duration, Runnable> timer;
    private final Consumer<Throwable> errors;
    private final Set<Lane> busy = new LinkedHashSet<>();
    private final List<StorageEvent> untold = new ArrayList<>();
    private final List<Consumer<StorageEvent>> listeners = new CopyOnWriteArrayList<>();
    private final Map<CompletableFuture<Boolean>, BooleanSupplier> flushes = new HashMap<>();

    public SaveQueue(Executor threads, BiConsumer<Duration, Runnable> timer, Consumer<Throwable> errors) {
        this.threads = threads;
        this.timer = timer;
        this.errors = errors;
    }

    public Lane lane(DataKind kind) {
        return new Lane(kind);
    }

    /** A listener also hears what happened before the first one came. It is called on any thread, and must not block. */
    public synchronized Subscription listen(Consumer<StorageEvent> heard) {
        Subscription subscription = Subscription.in(listeners, heard);
        untold.forEach(heard);
        untold.clear();
        return subscription;
    }

    public synchronized void tell(Happening happening, DataKind kind, Path file, @Nullable IOException cause) {
        publish(new StorageEvent(happening, kind, file, cause));
    }

    private synchronized void publish(StorageEvent event) {
        if (listeners.isEmpty()) {
            untold.add(event);
        }
        listeners.forEach(listener -> listener.accept(event));
    }

    /** The writes whose last try failed. */
    public synchronized List<StorageEvent> unsaved() {
        return busy.stream().flatMap(lane -> Stream.ofNullable(lane.failure)).toList();
    }

    /** Gives up the writes to one of the user's files that are waiting to be tried again. */
    public synchronized void giveUp(Path file) {
        for (Lane lane : List.copyOf(busy)) {
            if (lane.kind == DataKind.USER_FILE
                    && lane.failure != null
                    && lane.failure.file().equals(file)) {
                var unused = lane.withdraw();
            }
        }
    }

    /** Tries everything again now, and completes once nothing is being written. */
    public synchronized CompletableFuture<Boolean> flush() {
        List.copyOf(busy).forEach(Lane::start);
        return when(() -> busy.stream().allMatch(lane -> lane.writing == null));
    }

    /** Works like {@link #flush}, but leaves out the user's own files. A write of one of those can therefore wait for it. */
    public synchronized CompletableFuture<Boolean> flushDataFolder() {
        dataFolderLanes().forEach(Lane::start);
        return when(() -> dataFolderLanes().stream().allMatch(lane -> lane.writing == null));
    }

    private List<Lane> dataFolderLanes() {
        return busy.stream().filter(lane -> lane.kind != DataKind.USER_FILE).toList();
    }

    /** How far a long write has got, from 0 to 1; negative if none can tell. */
    public synchronized double share() {
        return busy.stream()
                .flatMap(lane -> Stream.ofNullable(lane.writing))
                .mapToDouble(write -> write.share.getAsDouble())
                .max()
                .orElse(-1);
    }

    private CompletableFuture<Boolean> when(BooleanSupplier atRest) {
        var flushed = new CompletableFuture<Boolean>();
        flushes.put(flushed, atRest);
        completeFlushes();
        return flushed;
    }

    private void completeFlushes() {
        flushes.keySet().removeIf(CompletableFuture::isDone);
        Map.copyOf(flushes).forEach((flushed, atRest) -> {
            if (atRest.getAsBoolean()) {
                flushed.complete(true);
            }
        });
    }

    /** One owner's writes, which are made in order. */
    public final class Lane {
        private final DataKind kind;
        private final Deque<Waiting> waiting = new ArrayDeque<>();
        private @Nullable Waiting writing;
        private @Nullable StorageEvent failure;

        private Lane(DataKind kind) {
            this.kind = kind;
        }

        public void add(Path file, Save save) {
            add(file, () -> -1, save);
        }

        public void add(Path file, DoubleSupplier share, Save save) {
            synchronized (SaveQueue.this) {
                waiting.add(new Waiting(file, save, share));
                busy.add(this);
                start();
            }
        }

        /** In place of all that still waits, for a write that makes the earlier ones needless. */
        public void replace(Path file, Save save) {
            synchronized (SaveQueue.this) {
                waiting.clear();
                add(file, save);
            }
        }

        /** Works like {@link SaveQueue#flush}, for this lane alone. */
        public CompletableFuture<Boolean> flush() {
            synchronized (SaveQueue.this) {
                start();
                return when(() -> writing == null);
            }
        }

        /** Gives up what waits to be tried again; false if it is being written just now. */
        public boolean withdraw() {
            synchronized (SaveQueue.this) {
                if (writing == null) {
                    waiting.clear();
                    note(null);
                    busy.remove(this);
                }
                return writing == null;
            }
        }

        private void start() {
            Waiting next = waiting.peek();
            if (writing == null && next != null) {
                writing = next;
                threads.execute(() -> attempt(next));
            }
        }

        private void attempt(Waiting write) {
            long began = System.nanoTime();
            IOException cause = null;
            try {
                write.save.write();
            } catch (IOException failed) {
                cause = failed;
            } catch (RuntimeException | Error unexpected) {
                cause = new IOException(unexpected);
                if (failure == null) {
                    errors.accept(unexpected);
                }
            }
            // A long write that keeps failing must not keep the disk busy.
            finish(write, cause, RETRY.plusNanos(10 * (System.nanoTime() - began)));
        }

        private void finish(Waiting write, @Nullable IOException cause, Duration pause) {
            synchronized (SaveQueue.this) {
                writing = null;
                StorageEvent failed =
                        cause == null ? null : new StorageEvent(Happening.UNSAVED, kind, write.file, cause);
                note(failed);
                if (failed != null && write.equals(waiting.peek())) {
                    timer.accept(pause, () -> retry(failed));
                } else {
                    waiting.remove(write);
                    start();
                }
                busy.removeIf(lane -> lane.waiting.isEmpty());
                completeFlushes();
            }
        }

        private void retry(StorageEvent failed) {
            synchronized (SaveQueue.this) {
                if (failed.equals(failure)) {
                    start();
                }
            }
        }

        /** The data folder fails and recovers as one, however many of its files are concerned. */
        private void note(@Nullable StorageEvent now) {
            StorageEvent before = failure;
            failure = null;
            boolean alone = kind == DataKind.USER_FILE
                    || unsaved().stream().allMatch(other -> other.kind() == DataKind.USER_FILE);
            failure = now;
            if (alone && before == null && now != null) {
                publish(now);
            } else if (alone && before != null && now == null) {
                tell(Happening.CLEARED, kind, before.file(), null);
            }
        }
    }
}
