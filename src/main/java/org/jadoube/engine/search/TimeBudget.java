package org.jadoube.engine.search;

import java.util.function.BooleanSupplier;
import org.jadoube.engine.SearchLimits;

/** Time management: turns limits into "do not go deeper" and "stop at once". */
public final class TimeBudget {
    /** Kept in hand for passing the move on, and for the garbage collector. */
    private static final long OVERHEAD_MILLIS = 30;

    private static final int MOVES_AHEAD = 20;

    private final long start = System.nanoTime();
    private final long nodes;
    private final BooleanSupplier stopped;
    private final long usualMillis;
    private final long mostMillis;

    public TimeBudget(SearchLimits limits, BooleanSupplier stopped) {
        this.stopped = stopped;
        nodes = limits.nodes() == 0 ? Long.MAX_VALUE : limits.nodes();
        long usual = Long.MAX_VALUE;
        long most =
                limits.moveTime() == null ? Long.MAX_VALUE : limits.moveTime().toMillis();
        SearchLimits.Clocks clocks = limits.clocks();
        if (clocks != null) {
            long left = Math.max(1, clocks.mine().toMillis() - OVERHEAD_MILLIS);
            int moves = clocks.movesToGo() == 0 ? MOVES_AHEAD : Math.min(clocks.movesToGo(), MOVES_AHEAD);
            long share = left / moves + clocks.myIncrement().toMillis() * 3 / 4;
            most = Math.min(most, Math.min(4 * share, moves == 1 ? left * 4 / 5 : left * 2 / 5));
            usual = Math.min(most, share * 7 / 10);
        }
        usualMillis = usual;
        mostMillis = most;
    }

    public long elapsedMillis() {
        return (System.nanoTime() - start) / 1_000_000;
    }

    boolean isSpent(long visited) {
        return visited >= nodes || ((visited & 255) == 0 && (isOverdue() || stopped.getAsBoolean()));
    }

    public boolean isOverdue() {
        return elapsedMillis() >= mostMillis;
    }

    /** A best move that has just changed earns more time, and one that takes nearly all the work needs less. */
    public boolean allowsDeeper(boolean unsettled, double share) {
        return (double) elapsedMillis() < (double) usualMillis * (unsettled ? 1.35 : 1) * (2.1 - 1.55 * share)
                && !stopped.getAsBoolean();
    }

    boolean isOnTheClock() {
        return usualMillis != Long.MAX_VALUE;
    }
}
