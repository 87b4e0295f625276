package org.jadoube.people;

import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jadoube.engine.opponent.Level;

/** A Glicko-2 rating (Glickman, 2012): a strength, how unsure it is, and how erratic its player has been. */
public record Rating(double value, double deviation, double volatility) {
    /** Among the easiest levels, where most who start here belong. */
    public static final Rating NEWCOMER = new Rating(600, 350, 0.06);

    private static final double SCALE = 400 / Math.log(10);
    private static final double FLOOR = 100;
    private static final double TAU = 0.5;
    private static final double TOLERANCE = 1e-6;
    private static final double SETTLED_DEVIATION = 110;

    /** One game, with 1, 0.5 or 0 points. */
    public record RatedGame(Rating opponent, double points) {}

    /** A level's strength never changes, but its place on the scale is only roughly known. */
    public static Rating of(Level level) {
        return new Rating(level.rating(), 60, 0);
    }

    /** Too few games have been played for it to mean much. */
    public boolean isProvisional() {
        return deviation > SETTLED_DEVIATION;
    }

    /** The level that is nearest in strength. */
    public Level nearestLevel() {
        return Stream.of(Level.values())
                .min(Comparator.comparing(level -> Math.abs(level.rating() - value)))
                .orElseThrow();
    }

    /** After one rating period, which must have a game in it. */
    public Rating after(List<RatedGame> games) {
        double information = 0;
        double surprise = 0;
        for (RatedGame game : games) {
            double weight = 1 / Math.sqrt(1 + 3 * square(game.opponent.deviation / SCALE / Math.PI));
            double expected = 1 / (1 + Math.exp(-weight * (value - game.opponent.value) / SCALE));
            information += square(weight) * expected * (1 - expected);
            surprise += weight * (game.points - expected);
        }
        double erratic = nextVolatility(1 / information, surprise / information);
        double variance = 1 / (1 / (square(deviation / SCALE) + square(erratic)) + information);
        return new Rating(Math.max(FLOOR, value + SCALE * variance * surprise), SCALE * Math.sqrt(variance), erratic);
    }

    /** The root of the paper's function f, by the Illinois method. */
    private double nextVolatility(double variance, double improvement) {
        double start = Math.log(square(volatility));
        double known = square(deviation / SCALE) + variance;
        DoubleUnaryOperator f =
                x -> Math.exp(x) * (square(improvement) - known - Math.exp(x)) / (2 * square(known + Math.exp(x)))
                        - (x - start) / square(TAU);
        double kept = start;
        double latest = square(improvement) > known
                ? Math.log(square(improvement) - known)
                : DoubleStream.iterate(start - TAU, x -> x - TAU)
                        .filter(x -> f.applyAsDouble(x) >= 0)
                        .findFirst()
                        .orElseThrow();
        double atKept = f.applyAsDouble(kept);
        double atLatest = f.applyAsDouble(latest);
        while (Math.abs(latest - kept) > TOLERANCE) {
            double next = kept + (kept - latest) * atKept / (atLatest - atKept);
            double atNext = f.applyAsDouble(next);
            if (atNext * atLatest <= 0) {
                kept = latest;
                atKept = atLatest;
            } else {
                atKept /= 2;
            }
            latest = next;
            atLatest = atNext;
        }
        return Math.exp(kept / 2);
    }

    private static double square(double number) {
        return number * number;
    }
}
