package org.jadoube.engine;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jadoube.rules.History;

/** Something that thinks about chess on a thread of its own. No method blocks, and an idle engine uses no CPU. */
public interface Engine extends AutoCloseable {
    /**
     * Thinks about the last position of a game, once earlier requests have ended.
     *
     * @param progress called on the engine's thread as the search deepens
     * @return the verdict, whose moves are all legal. Cancelling it ends the search. It fails with an {@link
     *     EngineException} if the engine does.
     */
    CompletableFuture<Analysis> think(History game, SearchLimits limits, Consumer<Analysis> progress);

    default CompletableFuture<Analysis> think(History game, SearchLimits limits) {
        return think(game, limits, analysis -> {});
    }

    /** Asks every request made so far to finish now, with the best that it has found. */
    void stop();

    /** Cancels all requests and releases the thread, and the process if there is one. */
    @Override
    void close();
}
