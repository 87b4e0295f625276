package org.jadoube.task;

import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Background work of which only the latest request counts: a new one cancels the last, whose answer is never heard. Its
 * methods and callbacks belong to the owner's thread. An unexpected failure is always logged.
 */
public final class BackgroundTask {
    private static final Duration TICK = Duration.ofMillis(100);

    private final Background background;
    private final Worker worker;
    private final @Nullable Runnable watcher;
    private @Nullable Runnable cancelRequest;
    private Progress progress = new Progress();

    BackgroundTask(Background background, @Nullable Runnable watcher) {
        this.background = background;
        this.watcher = watcher;
        worker = new Worker(background.threads);
    }

    public <T> void run(Job<T> job, Consumer<T> done) {
        run(job, done, null);
    }

    public <T> void run(Job<T> job, Consumer<T> done, @Nullable Consumer<Throwable> failed) {
        Progress fresh = new Progress();
        await(worker.submit(fresh, job), done, failed);
        progress = fresh;
    }

    public void after(Duration delay, Runnable work) {
        await(background.delay(delay), due -> work.run(), null);
    }

    /** For work that reports as it goes. However fast it does, only its newest report waits to be heard. */
    public <T> void follow(
            Function<Consumer<T>, CompletableFuture<T>> start, Consumer<T> heard, Consumer<Throwable> failed) {
        Progress fresh = new Progress();
        await(start.apply(newestOnly(fresh, heard)), heard, failed);
        progress = fresh;
    }

    /** A job that says how it is getting on. */
    public interface ReportingJob<T> {
        T run(Progress progress, Consumer<T> report) throws IOException;
    }

    /** Runs a job whose reports are heard as {@link #follow} hears them, and then its result. */
    public <T> void report(ReportingJob<T> job, Consumer<T> heard, Consumer<Throwable> failed) {
        run(running -> job.run(running, newestOnly(running, heard)), heard, failed);
    }

    private <T> Consumer<T> newestOnly(Progress wanted, Consumer<T> heard) {
        var newest = new AtomicReference<@Nullable T>();
        return report -> {
            if (newest.getAndSet(report) == null) {
                background.post(() -> Optional.ofNullable(newest.getAndSet(null))
                        .filter(unused -> !wanted.isCancelled())
                        .ifPresent(heard));
            }
        };
    }

    /** For work that runs elsewhere. With no handler, any failure is unexpected. */
    public <T> void await(CompletableFuture<T> answer, Consumer<T> done, @Nullable Consumer<Throwable> failed) {
        cancel();
        Runnable own = () -> answer.cancel(false);
        cancelRequest = own;
        var unused = answer.whenComplete((result, failure) -> background.post(() -> {
            if (own.equals(cancelRequest)) {
                cancel();
                if (failure == null) {
                    done.accept(result);
                } else {
                    fail(failure, failed);
                }
                Optional.ofNullable(watcher).ifPresent(Runnable::run);
            }
        }));
        tick(own);
    }

    public boolean isRunning() {
        return cancelRequest != null;
    }

    public double share() {
        return progress.share();
    }

    /** Asks the job to finish with what it has, which is then heard as usual. */
    public void stop() {
        progress.cancel();
    }

    public void cancel() {
        progress.cancel();
        Optional.ofNullable(cancelRequest).ifPresent(Runnable::run);
        cancelRequest = null;
    }

    private void fail(Throwable thrown, @Nullable Consumer<Throwable> failed) {
        Throwable cause =
                thrown instanceof CompletionException ? Objects.requireNonNullElse(thrown.getCause(), thrown) : thrown;
        if (cause instanceof CancellationException) {
            return;
        }
        if (failed == null
                || !(cause instanceof IOException
                        || cause instanceof ExpectedFailure
                        || cause instanceof OutOfMemoryError)) {
            background.errors.accept(cause);
        }
        if (failed != null) {
            failed.accept(cause);
        }
    }

    private void tick(Runnable own) {
        Runnable watching = watcher;
        if (watching != null) {
            background.task().after(TICK, () -> {
                if (own.equals(cancelRequest)) {
                    watching.run();
                    tick(own);
                }
            });
        }
    }
}
