package org.jadoube.learn.games;

/** Mistakes among some moves. */
record Rate(int mistakes, int moves) {
    static final Rate NONE = new Rate(0, 0);

    /** Fewer moves than this say nothing. */
    private static final int FEWEST_MOVES = 30;
    /** Chance alone gives a gap of so many standard errors about one time in twenty. */
    private static final double CLEAR = 2;

    Rate plus(Rate other) {
        return new Rate(mistakes + other.mistakes, moves + other.moves);
    }

    boolean tells() {
        return moves >= FEWEST_MOVES;
    }

    double perHundred() {
        return moves == 0 ? 0 : 100.0 * mistakes / moves;
    }

    /** Whether it is higher than another by more than chance would explain. */
    boolean isClearlyAbove(Rate other) {
        double pooled = plus(other).perHundred() / 100;
        return tells()
                && other.tells()
                && (perHundred() - other.perHundred()) / 100
                        > CLEAR * Math.sqrt(pooled * (1 - pooled) * (1.0 / moves + 1.0 / other.moves));
    }
}
