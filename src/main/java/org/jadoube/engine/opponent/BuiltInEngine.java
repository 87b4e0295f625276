package org.jadoube.engine.opponent;

import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.search.Searcher;
import org.jadoube.rules.History;
import org.jadoube.task.Progress;
import org.jadoube.task.Worker;
import org.jspecify.annotations.Nullable;

/** Jadoube's own engine. Creating one is cheap: its tables are made on its thread, at the first request. */
public final class BuiltInEngine implements Engine {
    public static final int DEFAULT_MEGABYTES = 16;
    private static final int LEVEL_MEGABYTES = 4;

    /** Answers requests, on the engine's thread. */
    private interface Thinker {
        Analysis think(History game, SearchLimits limits, BooleanSupplier stopped, Consumer<Analysis> progress);
    }

    private final Worker requests = new Worker(Worker.THREADS);
    private final int megabytes;
    private final Function<Searcher, Thinker> maker;
    private @Nullable Searcher searcher;
    private @Nullable Thinker thinker;

    private BuiltInEngine(int megabytes, Function<Searcher, Thinker> maker) {
        this.megabytes = megabytes;
        this.maker = maker;
    }

    public static Engine fullStrength() {
        return fullStrength(DEFAULT_MEGABYTES);
    }

    public static BuiltInEngine fullStrength(int megabytes) {
        return new BuiltInEngine(megabytes, searcher -> searcher::search);
    }

    /** An opponent that brings its own limits, so {@link SearchLimits#NONE} will do. The same seed gives the same games. */
    public static Engine at(Level level, long seed) {
        return at(level, Variety.ON, seed);
    }

    public static BuiltInEngine at(Level level, Variety variety, long seed) {
        return new BuiltInEngine(LEVEL_MEGABYTES, searcher -> {
            var opponent = new Opponent(searcher, variety, new SplittableRandom(seed));
            return (game, limits, stopped, progress) -> opponent.choose(level, game, limits, stopped);
        });
    }

    /** An opponent that plays above its usual level while it is behind, and below it while it is ahead. */
    public static Engine adapting(Level usual, long seed) {
        return new BuiltInEngine(LEVEL_MEGABYTES, searcher -> {
            var opponent = new Opponent(searcher, Variety.ON, new SplittableRandom(seed));
            return (game, limits, stopped, progress) ->
                    opponent.choose(opponent.adapted(usual, game), game, limits, stopped);
        });
    }

    /** Makes the tables now, so that the first search does not pay for them. */
    public CompletableFuture<?> prepare() {
        return requests.submit(new Progress(), request -> thinker());
    }

    /** Forgets what earlier searches learnt, and keeps the tables' memory. */
    public CompletableFuture<?> clear() {
        return requests.submit(new Progress(), request -> {
            if (searcher != null) {
                searcher.forget();
            }
            return thinker();
        });
    }

    @Override
    public CompletableFuture<Analysis> think(History game, SearchLimits limits, Consumer<Analysis> progress) {
        return requests.submit(
                new Progress(), request -> thinker().think(game, limits, request::isCancelled, progress));
    }

    private Thinker thinker() {
        if (thinker == null) {
            searcher = new Searcher(megabytes);
            thinker = maker.apply(searcher);
        }
        return thinker;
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
