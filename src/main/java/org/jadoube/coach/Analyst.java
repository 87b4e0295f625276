package org.jadoube.coach;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.search.Searcher;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;

/** The coach's questions to the engine: always at full strength, and limited by nodes so that answers repeat. */
final class Analyst {
    private static final SearchLimits GLANCE =
            SearchLimits.NONE.withNodes(25_000).withDepth(20);
    private static final SearchLimits STUDY =
            SearchLimits.NONE.withNodes(100_000).withDepth(24);

    /** In hundredths of a pawn: less than this is the worth of any spare move. */
    private static final int REAL_THREAT = 70;

    private static final Duration OUTSIDE_TIME = Duration.ofMillis(400);

    private final BiFunction<History, SearchLimits, Analysis> engine;
    private final BooleanSupplier cancelled;

    Analyst(Searcher searcher, BooleanSupplier cancelled) {
        this.engine = (game, limits) -> searcher.search(game, limits, cancelled, progress -> {});
        this.cancelled = cancelled;
        searcher.forget();
    }

    /** Some outside engines count no nodes, so these get a limit of time as well. */
    Analyst(Engine outside, BooleanSupplier cancelled) {
        this.engine = (game, limits) ->
                outside.think(game, limits.withMoveTime(OUTSIDE_TIME)).join();
        this.cancelled = cancelled;
    }

    Analysis glance(History game) {
        return ask(game, GLANCE);
    }

    ScoredLine glanceAt(History game, List<Move> moves) {
        return ask(game, GLANCE.withOnly(moves)).lines().get(0);
    }

    /** Studied from the position after it, where no reply is pruned for looking like a sacrifice. */
    ScoredLine study(PlayedMove turn) {
        return turn.followedBy(ask(turn.history().play(turn.move()), STUDY));
    }

    /** The best of the other moves, if there are any. */
    Optional<ScoredLine> studyAlternatives(PlayedMove turn) {
        List<Move> others = turn.before().legalMoves().stream()
                .filter(move -> !move.equals(turn.move()))
                .toList();
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        ask(turn.history(), STUDY.withOnly(others)).lines().get(0));
    }

    /** @param best what the side to move can get by using its move */
    Optional<Threat> threat(History game, Analysis best) {
        if (game.position().isCheck() || best.lines().isEmpty()) {
            return Optional.empty();
        }
        History passed = History.from(game.position().pass());
        return glance(passed).lines().stream()
                .filter(line -> line.score().mates()
                        || line.score().value() + best.score().value() >= REAL_THREAT)
                .map(line -> Proof.of(passed.position(), line, List.of()))
                .filter(Proof::isConcrete)
                .map(Threat::new)
                .findFirst();
    }

    private Analysis ask(History game, SearchLimits limits) {
        Analysis analysis = engine.apply(game, limits);
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        return analysis;
    }
}
