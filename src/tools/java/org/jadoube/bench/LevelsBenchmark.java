package org.jadoube.bench;

import java.util.Arrays;
import java.util.Locale;
import org.jadoube.engine.Engine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.opponent.BuiltInEngine;
import org.jadoube.engine.opponent.Level;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;

/** How long each level computes for a move, over a few games against itself: {@code LevelsBenchmark}. */
public final class LevelsBenchmark {
    private static final int MOVES = 150;

    private LevelsBenchmark() {}

    public static void main(String[] args) {
        for (Level level : Level.values()) {
            double[] millis = new double[MOVES];
            try (Engine engine = BuiltInEngine.at(level, 1)) {
                History game = History.from(Position.standard());
                for (int i = 0; i < MOVES; i++) {
                    long began = System.nanoTime();
                    game = engine.think(game, SearchLimits.NONE)
                            .join()
                            .bestMove()
                            .map(game::play)
                            .orElse(History.from(Position.standard()));
                    millis[i] = (double) (System.nanoTime() - began) / 1e6;
                }
            }
            Arrays.sort(millis);
            System.out.printf(
                    Locale.ROOT,
                    "level %s: median %.1f ms, slowest %.0f ms%n",
                    level.code(),
                    millis[MOVES / 2],
                    millis[MOVES - 1]);
        }
    }
}
