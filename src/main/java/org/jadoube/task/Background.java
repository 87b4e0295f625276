package org.jadoube.task;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Where slow work runs, the one thread that hears of it, and where unexpected errors go. */
public final class Background implements AutoCloseable {
    /** Runs work after a delay, on any thread. */
    public static final BiConsumer<Duration, Runnable> TIMER =
            (delay, work) -> CompletableFuture.delayedExecutor(delay.toNanos(), TimeUnit.NANOSECONDS, Worker.THREADS)
                    .execute(work);

    final Executor threads;
    final Consumer<Throwable> errors;
    private final Executor owner;
    private final BiConsumer<Duration, Runnable> timer;
    private final List<Subscription> held = new ArrayList<>();
    private volatile boolean closed;

    public Background(
            Executor threads, Executor owner, BiConsumer<Duration, Runnable> timer, Consumer<Throwable> errors) {
        this.threads = threads;
        this.owner = owner;
        this.timer = timer;
        this.errors = errors;
    }

    public BackgroundTask task() {
        return new BackgroundTask(this, null);
    }

    /** A task whose watcher runs ten times a second while it works, and once more when it ends. */
    public BackgroundTask task(Runnable watcher) {
        return new BackgroundTask(this, watcher);
    }

    /** Hands work to the owner's thread, from any other. */
    public void post(Runnable work) {
        owner.execute(() -> {
            try {
                if (!closed) {
                    work.run();
                }
            } catch (RuntimeException failure) {
                errors.accept(failure);
            }
        });
    }

    public CompletableFuture<Boolean> delay(Duration delay) {
        var due = new CompletableFuture<Boolean>();
        timer.accept(delay, () -> due.complete(true));
        return due;
    }

    /** Keeps a subscription to something that may outlive the listener, until {@link #release}. For the owner's thread. */
    public void hold(Subscription subscription) {
        held.add(subscription);
    }

    /** Cancels the subscriptions that are held. Work that has been begun still ends, and is heard of. */
    public void release() {
        held.forEach(Subscription::cancel);
        held.clear();
    }

    /** Nothing is heard from now on. */
    @Override
    public void close() {
        closed = true;
    }
}
