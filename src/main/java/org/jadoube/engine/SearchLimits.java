package org.jadoube.engine;

import java.time.Duration;
import java.util.List;
import org.jadoube.rules.Move;
import org.jspecify.annotations.Nullable;

/**
 * When to stop thinking (at the first limit reached), and what to think about.
 *
 * @param depth in half-moves, or 0 for no limit
 * @param nodes positions to visit, or 0 for no limit
 * @param lines how many different first moves to report
 * @param only the first moves to consider, or none for all of them
 */
public record SearchLimits(
        int depth,
        long nodes,
        @Nullable Duration moveTime,
        @Nullable Clocks clocks,
        int lines,
        List<Move> only) {
    /** Thinks until stopped, or until there is nothing left to find. */
    public static final SearchLimits NONE = new SearchLimits(0, 0, null, null, 1, List.of());

    /** The time left, seen from the side to move; {@code movesToGo} is 0 when it must last the whole game. */
    public record Clocks(Duration mine, Duration myIncrement, Duration theirs, Duration theirIncrement, int movesToGo) {
        public static Clocks of(Duration mine, Duration theirs, Duration increment) {
            return new Clocks(mine, increment, theirs, increment, 0);
        }
    }

    public SearchLimits {
        if (depth < 0 || nodes < 0 || lines < 1) {
            throw new IllegalArgumentException("depth " + depth + ", nodes " + nodes + ", lines " + lines);
        }
        only = List.copyOf(only);
    }

    public SearchLimits withDepth(int depth) {
        return new SearchLimits(depth, nodes, moveTime, clocks, lines, only);
    }

    public SearchLimits withNodes(long nodes) {
        return new SearchLimits(depth, nodes, moveTime, clocks, lines, only);
    }

    public SearchLimits withMoveTime(Duration moveTime) {
        return new SearchLimits(depth, nodes, moveTime, clocks, lines, only);
    }

    public SearchLimits withClocks(Clocks clocks) {
        return new SearchLimits(depth, nodes, moveTime, clocks, lines, only);
    }

    public SearchLimits withLines(int lines) {
        return new SearchLimits(depth, nodes, moveTime, clocks, lines, only);
    }

    public SearchLimits withOnly(List<Move> only) {
        return new SearchLimits(depth, nodes, moveTime, clocks, lines, only);
    }

    /** The same limits without those of time, for thinking while the opponent's clock runs. */
    public SearchLimits untimed() {
        return new SearchLimits(depth, nodes, null, null, lines, only);
    }

    public boolean isEndless() {
        return depth == 0 && nodes == 0 && moveTime == null && clocks == null;
    }
}
