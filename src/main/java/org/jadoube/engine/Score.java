package org.jadoube.engine;

import org.jadoube.rules.Side;

/** How good a position is for one side: hundredths of a pawn, or a forced mate. */
public record Score(int value) {
    public static final int MATE = 32_000;
    public static final int MATE_BOUND = 31_000;

    public static final Score EVEN = new Score(0);
    public static final Score MATED = new Score(-MATE);

    /** Lichess's figure, fitted to its players' results: how fast the winning chance grows with the score. */
    private static final double CHANCE_SLOPE = 0.00368208;

    public static Score ofCentipawns(int centipawns) {
        return new Score(Math.max(-MATE_BOUND + 1, Math.min(MATE_BOUND - 1, centipawns)));
    }

    /** Mate in so many moves; zero or less means being mated. */
    public static Score ofMate(int moves) {
        int bounded = Math.max(-400, Math.min(400, moves));
        return new Score(bounded > 0 ? MATE - (2 * bounded - 1) : -MATE - 2 * bounded);
    }

    public boolean isMate() {
        return Math.abs(value) >= MATE_BOUND;
    }

    public boolean mates() {
        return value >= MATE_BOUND;
    }

    public boolean isMated() {
        return value <= -MATE_BOUND;
    }

    /** Moves until mate, negative for the side that is mated. Meaningful only where {@link #isMate}. */
    public int mateIn() {
        int moves = (MATE - Math.abs(value) + 1) / 2;
        return value > 0 ? moves : -moves;
    }

    public Score negated() {
        return new Score(-value);
    }

    /** The other side's score one ply earlier, where any mate is that much further off. */
    public Score beforeTheMove() {
        return new Score(isMate() ? Integer.signum(value) - value : -value);
    }

    /** The other side's score one ply later, where any mate is that much nearer. */
    public Score afterTheMove() {
        return new Score(isMate() ? -Integer.signum(value) - value : -value);
    }

    /** Turns the score of {@code owner} into White's, or White's into that of {@code owner}. */
    public Score forWhite(Side owner) {
        return owner == Side.WHITE ? this : negated();
    }

    /** From 0 to 100, with 50 for a level game. It shrinks differences that no longer change the result. */
    public double winningChance() {
        return 100 / (1 + Math.exp(-CHANCE_SLOPE * value));
    }
}
