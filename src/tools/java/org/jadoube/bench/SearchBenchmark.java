package org.jadoube.bench;

import java.util.Locale;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.search.Searcher;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;

/** The engine's speed over the first 40 moves of a game against itself. The first round includes warming up. */
public final class SearchBenchmark {
    private static final int ROUNDS = 5;
    private static final int PLIES = 80;

    private SearchBenchmark() {}

    public static void main(String[] args) {
        for (int round = 1; round <= ROUNDS; round++) {
            var searcher = new Searcher(16);
            History game = History.from(Position.standard());
            long nodes = 0;
            int depths = 0;
            long began = System.nanoTime();
            while (game.plies() < PLIES && !game.position().legalMoves().isEmpty()) {
                Analysis analysis = searcher.search(game, SearchLimits.NONE.withNodes(100_000));
                nodes += analysis.nodes();
                depths += analysis.depth();
                game = game.play(analysis.bestMove().orElseThrow());
            }
            System.out.printf(
                    Locale.ROOT,
                    "round %d: %d nodes, mean depth %.1f, %.2f M nodes/s%n",
                    round,
                    nodes,
                    (double) depths / game.plies(),
                    nodes * 1e3 / (double) (System.nanoTime() - began));
        }
    }
}
