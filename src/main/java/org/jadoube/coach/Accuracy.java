package org.jadoube.coach;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.jadoube.engine.Score;
import org.jadoube.rules.Side;

/** Lichess's measure of how well a side played, from 0 to 100. A few bad moves cost much, however many easy ones there were. */
final class Accuracy {
    /** In hundredths of a pawn. Beyond this, a game is simply won. */
    private static final int LARGEST_SCORE = 1_000;

    private Accuracy() {}

    /**
     * A side that has not moved has none.
     *
     * @param scores White's, at the start and then after each ply
     */
    static OptionalDouble of(List<Score> scores, Side side, Side first) {
        double[] chances = scores.stream()
                .map(score -> Math.max(
                        -LARGEST_SCORE,
                        Math.min(LARGEST_SCORE, score.forWhite(side).value())))
                .mapToDouble(value -> new Score(value).winningChance())
                .toArray();
        int window = Math.min(chances.length, Math.max(2, Math.min(8, (chances.length - 1) / 10)));
        double weighted = 0;
        double weights = 0;
        double reciprocals = 0;
        int moves = 0;
        for (int ply = side == first ? 1 : 2; ply < chances.length; ply += 2) {
            double lost = Math.max(0, chances[ply - 1] - chances[ply]);
            double accuracy = Math.max(0, Math.min(100, 103.1668 * Math.exp(-0.043544 * lost) - 2.1669));
            int from = Math.max(0, ply + 1 - window);
            double swing = Math.max(0.5, Math.min(12, deviation(Arrays.copyOfRange(chances, from, from + window))));
            weighted += swing * accuracy;
            weights += swing;
            reciprocals += 1 / Math.max(1, accuracy);
            moves++;
        }
        return moves == 0 ? OptionalDouble.empty() : OptionalDouble.of((weighted / weights + moves / reciprocals) / 2);
    }

    private static double deviation(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return Math.sqrt(Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .average()
                .orElseThrow());
    }
}
