package org.jadoube.ui.games;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.PauseTransition;
import javafx.animation.Timeline;
import javafx.application.Platform;
import org.jadoube.pgn.file.Progress;
import org.jadoube.ui.common.Threads;

/** The long work on a file, done one piece at a time behind a progress bar. */
final class TasksModel {
    enum Kind {
        INDEX,
        SURVEY,
        FIND,
        SAVE
    }

    interface Work<T> {
        T run(Progress progress) throws IOException;
    }

    private record Task(Kind kind, Progress progress) {}

    private final ExecutorService worker = Threads.single("files");
    private final Deque<Task> tasks = new ArrayDeque<>();
    private final Timeline ticker;
    private final Runnable onTick;

    /** {@code onTick} runs ten times a second while there is work, and once more after each piece. */
    TasksModel(Runnable onTick) {
        this.onTick = onTick;
        ticker = new Timeline(new KeyFrame(javafx.util.Duration.millis(100), event -> onTick.run()));
        ticker.setCycleCount(Animation.INDEFINITE);
    }

    /** One of the two callbacks runs on the JavaFX thread, unless the work gives up with a cancellation. */
    <T> void start(Kind kind, Work<T> work, Consumer<T> done, Consumer<IOException> failed) {
        Task task = new Task(kind, new Progress());
        tasks.add(task);
        ticker.play();
        worker.execute(() -> {
            Runnable outcome = attempt(work, task.progress, done, failed);
            Platform.runLater(() -> {
                tasks.remove(task);
                if (!worker.isShutdown()) {
                    outcome.run();
                    onTick.run();
                }
                if (tasks.isEmpty()) {
                    ticker.stop();
                }
            });
        });
    }

    private static <T> Runnable attempt(
            Work<T> work, Progress progress, Consumer<T> done, Consumer<IOException> failed) {
        try {
            T result = work.run(progress);
            return () -> done.accept(result);
        } catch (CancellationException stopped) {
            return () -> {};
        } catch (IOException problem) {
            return () -> failed.accept(problem);
        } catch (RuntimeException | OutOfMemoryError problem) {
            // The bar must not hang, and the user must hear that the work was not done.
            String why = problem instanceof OutOfMemoryError ? GamesPlace.WORDS.say("memory") : problem.toString();
            return () -> failed.accept(new IOException(why, problem));
        }
    }

    /** For the work to call: leaves the processor to the window until it has shown what there is so far. */
    void awaitDrawing() {
        CompletableFuture<Boolean> drawn = new CompletableFuture<>();
        Platform.runLater(() -> {
            if (!worker.isShutdown()) {
                onTick.run();
            }
            // Animations run at the start of a pulse, so what this one queues comes after the layout.
            PauseTransition pulse = new PauseTransition(javafx.util.Duration.ONE);
            pulse.setOnFinished(event -> Platform.runLater(() -> drawn.complete(true)));
            pulse.play();
        });
        drawn.completeOnTimeout(false, 1, TimeUnit.SECONDS).join();
    }

    Optional<Kind> running() {
        return Optional.ofNullable(tasks.peek()).map(Task::kind);
    }

    boolean has(Kind kind) {
        return tasks.stream().anyMatch(task -> task.kind == kind);
    }

    double share() {
        return tasks.isEmpty() ? 0 : tasks.element().progress.share();
    }

    void cancel(Kind kind) {
        tasks.stream().filter(task -> task.kind == kind).forEach(task -> task.progress.cancel());
    }

    /** Stops all but a save, and runs {@code last} on the worker when that is done. */
    void close(Runnable last, boolean wait) {
        tasks.stream().filter(task -> task.kind != Kind.SAVE).forEach(task -> task.progress.cancel());
        ticker.stop();
        worker.execute(last);
        worker.shutdown();
        if (wait) {
            Threads.finish(worker);
        }
    }
}
