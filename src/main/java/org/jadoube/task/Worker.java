package org.jadoube.task;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Runs jobs one at a time, in order, and holds no thread between them. */
public final class Worker implements AutoCloseable {
    /** Daemon threads, made when needed and ended when idle. */
    public static final Executor THREADS = Executors.newCachedThreadPool(Worker::daemon);

    private final Executor threads;
    private final Map<Progress, CompletableFuture<?>> open = new ConcurrentHashMap<>();
    private CompletableFuture<?> last = CompletableFuture.completedFuture(true);
    private boolean closed;

    public Worker(Executor threads) {
        this.threads = threads;
    }

    public static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "jadoube");
        thread.setDaemon(true);
        return thread;
    }

    /** Cancelling the future cancels the job's progress. */
    public synchronized <T> CompletableFuture<T> submit(Progress progress, Job<T> job) {
        var result = new CompletableFuture<T>();
        open.put(progress, result);
        var unused = result.whenComplete((value, failure) -> {
            open.remove(progress);
            progress.cancel();
        });
        if (closed) {
            result.cancel(false);
        }
        last = last.thenRunAsync(() -> run(job, progress, result), threads);
        return result;
    }

    /** Tells every job submitted so far to finish with what it has. */
    public void stop() {
        open.keySet().forEach(Progress::cancel);
    }

    @Override
    public synchronized void close() {
        closed = true;
        open.values().forEach(result -> result.cancel(false));
    }

    private static <T> void run(Job<T> job, Progress progress, CompletableFuture<T> result) {
        try {
            if (!result.isDone()) {
                result.complete(job.run(progress));
            }
        } catch (Throwable failure) {
            result.completeExceptionally(failure);
        }
    }
}
