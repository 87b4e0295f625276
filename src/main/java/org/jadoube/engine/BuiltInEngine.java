package org.jadoube.engine;

import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jadoube.rules.History;
import org.jadoube.task.Progress;
import org.jadoube.task.Worker;
import org.jspecify.annotations.Nullable;

/** Jadoube's own engine. Creating one is cheap: its tables are made on its thread, at the first request. */
public final class BuiltInEngine implements Engine {
    public static final int DEFAULT_MEGABYTES = 16;
    private static final int LEVEL_MEGABYTES = 4;

    private final Worker requests = new Worker(Worker.THREADS);
    private final int megabytes;
    private final @Nullable Level level;
    private final SplittableRandom random;
    private @Nullable Searcher searcher;

    private BuiltInEngine(int megabytes, @Nullable Level level, SplittableRandom random) {
        this.megabytes = megabytes;
        this.level = level;
        this.random = random;
    }

    public static Engine fullStrength() {
        return fullStrength(DEFAULT_MEGABYTES);
    }

    public static Engine fullStrength(int megabytes) {
        return new BuiltInEngine(megabytes, null, new SplittableRandom());
    }

    /** An opponent that brings its own limits, so {@link SearchLimits#NONE} will do. */
    public static Engine at(Level level) {
        return new BuiltInEngine(LEVEL_MEGABYTES, level, new SplittableRandom());
    }

    /** An opponent whose games can be repeated. */
    public static Engine at(Level level, long seed) {
        return new BuiltInEngine(LEVEL_MEGABYTES, level, new SplittableRandom(seed));
    }

    @Override
    public CompletableFuture<Analysis> think(History game, SearchLimits limits, Consumer<Analysis> progress) {
        return requests.submit(new Progress(), request -> {
            if (searcher == null) {
                searcher = new Searcher(megabytes);
            }
            return level == null
                    ? searcher.search(game, limits, request::isCancelled, progress)
                    : searcher.searchAt(level, random, game, limits, request::isCancelled, progress);
        });
    }

    @Override
    public void stop() {
        requests.stop();
    }

    @Override
    public void close() {
        requests.close();
    }
}
