package org.jadoube.library.edit;

import java.util.BitSet;
import java.util.stream.IntStream;

/** New orders for a file's games, each given as the old indexes in their new places. */
public final class GameOrder {
    /** Where to move some games. */
    public enum Direction {
        UP,
        DOWN,
        FIRST,
        LAST
    }

    private GameOrder() {}

    public static int[] moved(int count, BitSet chosen, Direction direction) {
        return switch (direction) {
            case UP, DOWN -> shifted(count, chosen, direction == Direction.UP);
            case FIRST, LAST -> gathered(count, chosen, direction == Direction.FIRST);
        };
    }

    /** The order that undoes another. */
    public static int[] inverse(int[] order) {
        int[] inverse = new int[order.length];
        IntStream.range(0, order.length).forEach(place -> inverse[order[place]] = place);
        return inverse;
    }

    public static int[] without(int count, BitSet gone) {
        return IntStream.range(0, count).filter(game -> !gone.get(game)).toArray();
    }

    /** Each chosen game goes one place up or down, unless the end or another chosen one is in its way. */
    private static int[] shifted(int count, BitSet chosen, boolean up) {
        int[] order = IntStream.range(0, count).toArray();
        for (int step = 1; step < count; step++) {
            int from = up ? step : count - 1 - step;
            int to = up ? from - 1 : from + 1;
            if (chosen.get(order[from]) && !chosen.get(order[to])) {
                int passed = order[to];
                order[to] = order[from];
                order[from] = passed;
            }
        }
        return order;
    }

    /** The chosen games first or last, in their present order. */
    private static int[] gathered(int count, BitSet chosen, boolean first) {
        IntStream others = IntStream.of(without(count, chosen));
        return (first ? IntStream.concat(chosen.stream(), others) : IntStream.concat(others, chosen.stream()))
                .toArray();
    }
}
