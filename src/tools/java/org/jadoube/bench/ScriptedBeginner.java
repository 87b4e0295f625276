package org.jadoube.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jadoube.coach.tactics.MatePatterns;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** Mates in one, or else takes the best piece that is free, or else plays any move at all. */
final class ScriptedBeginner implements Engine {
    private final Random random;

    ScriptedBeginner(long seed) {
        random = new Random(seed);
    }

    @Override
    public CompletableFuture<Analysis> think(History game, SearchLimits limits, Consumer<Analysis> progress) {
        Position position = game.position();
        List<Move> legal = position.legalMoves();
        Move move = MatePatterns.inOne(position)
                .or(() -> legal.stream()
                        .filter(capture -> position.isCapture(capture)
                                && position.play(capture)
                                        .attackers(capture.to(), position.turn().other())
                                        .isEmpty())
                        .max(Comparator.comparing(
                                capture -> position.captured(capture).orElseThrow())))
                .orElseGet(() -> legal.get(random.nextInt(legal.size())));
        return CompletableFuture.completedFuture(
                new Analysis(position, 0, 0, 0, List.of(new ScoredLine(Score.EVEN, List.of(move)))));
    }

    @Override
    public void stop() {}

    @Override
    public void close() {}
}
