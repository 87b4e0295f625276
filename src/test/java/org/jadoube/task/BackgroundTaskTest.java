package org.jadoube.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class BackgroundTaskTest {
    private final TestLoop loop = new TestLoop();
    private final BackgroundTask task = loop.background.task();
    private final List<Object> heard = new ArrayList<>();

    private static String untilCancelled(Progress progress, CompletableFuture<Boolean> begun) {
        progress.reached(1, 4);
        begun.complete(true);
        while (!progress.isCancelled()) {
            Thread.onSpinWait();
        }
        return "part";
    }

    @Test
    void onlyTheLatestRequestIsHeardAndTheOneBeforeIsCancelled() {
        var begun = new CompletableFuture<Boolean>();
        task.run(progress -> untilCancelled(progress, begun), heard::add);
        begun.join();
        task.run(progress -> "latest", heard::add);
        loop.settle();
        assertThat(heard).containsExactly("latest");
    }

    @Test
    void aWatcherSeesProgressAndAStoppedJobIsHeardWithWhatItHas() {
        var begun = new CompletableFuture<Boolean>();
        BackgroundTask watched = loop.background.task(() -> heard.add("tick"));
        watched.run(progress -> untilCancelled(progress, begun), heard::add);
        begun.join();
        loop.skip(Duration.ofMillis(100));
        loop.until(() -> !heard.isEmpty());
        assertThat(watched.share()).isEqualTo(0.25);
        watched.stop();
        loop.settle();
        assertThat(heard).containsExactly("tick", "part", "tick");
    }

    @Test
    void whateverIsThrownInAJobOrACallbackIsLogged() {
        task.run(
                progress -> {
                    throw new IllegalStateException("job");
                },
                heard::add,
                failure -> heard.add("told"));
        loop.settle();
        task.await(
                CompletableFuture.completedFuture(1),
                one -> {
                    throw new IllegalStateException("callback");
                },
                null);
        loop.settle();
        task.run(
                progress -> {
                    throw new IOException("unhandled");
                },
                heard::add);
        loop.settle();
        task.run(
                progress -> {
                    throw new IOException("handled");
                },
                heard::add,
                failure -> heard.add(failure.getMessage()));
        loop.settle();
        assertThat(loop.errors).extracting(Throwable::getMessage).containsExactly("job", "callback", "unhandled");
        assertThat(heard).containsExactly("told", "handled");
    }

    @Test
    void ofManyReportsOnlyTheNewestWaitsAndNoneOutlivesItsRequest() {
        List<Consumer<Integer>> reporters = new ArrayList<>();
        task.<Integer>follow(
                report -> {
                    reporters.add(report);
                    return new CompletableFuture<>();
                },
                heard::add,
                heard::add);
        List.of(1, 2, 3).forEach(reporters.get(0));
        loop.settle();
        reporters.get(0).accept(4);
        task.cancel();
        loop.settle();
        assertThat(heard).containsExactly(3);
    }
}
