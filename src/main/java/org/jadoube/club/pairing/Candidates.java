package org.jadoube.club.pairing;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * All the ways to pair an even number of places that are still in the running. Each criterion in turn keeps only those that
 * are best by it, so the criteria never have to be packed into one enormous weight.
 *
 * <p>The ways are not listed. They are the perfect matchings of the remaining edges that have the least sum of {@link
 * #crossings}, which is how {@link BlossomMatcher} describes all the cheapest matchings.
 */
final class Candidates {
    /** What a pair costs, which is never negative. The higher of two places has the smaller number. */
    interface Cost {
        int of(int higher, int lower);
    }

    /** A fault that a pair either has or has not. */
    interface Fault {
        boolean in(int higher, int lower);
    }

    private final int[] ends;
    private final int[] crossings;
    private int edges;

    /** One of the ways. */
    private int[] mate;

    /** Begins with every way to pair this many places. */
    Candidates(int places) {
        crossings = new int[places * (places - 1) / 2];
        ends = new int[2 * crossings.length];
        for (int higher = 0; higher < places; higher++) {
            for (int lower = higher + 1; lower < places; lower++) {
                ends[2 * edges] = higher;
                ends[2 * edges + 1] = lower;
                edges++;
            }
        }
        mate = new int[places];
        Arrays.setAll(mate, place -> place ^ 1);
    }

    Candidates(Candidates other) {
        edges = other.edges;
        ends = Arrays.copyOf(other.ends, 2 * edges);
        crossings = Arrays.copyOf(other.crossings, edges);
        mate = other.mate.clone();
    }

    /** The partner of a place in one of the ways that remain. */
    int partner(int place) {
        return mate[place];
    }

    /** Keeps the ways in which the fewest pairs have a fault, and says how many do. */
    int avoid(Fault fault) {
        return minimise((higher, lower) -> fault.in(higher, lower) ? 1 : 0);
    }

    /** Keeps the ways that cost least in all, and says what that is. */
    int minimise(Cost cost) {
        int present = total(cost);
        if (present == 0) {
            keep(edge -> cost.of(ends[2 * edge], ends[2 * edge + 1]) == 0);
            return 0;
        }
        long[] costs = new long[edges];
        int[] start = new int[mate.length];
        Arrays.fill(start, BlossomMatcher.UNMATCHED);
        for (int edge = 0; edge < edges; edge++) {
            int higher = ends[2 * edge];
            int lower = ends[2 * edge + 1];
            // One more crossing costs more than this criterion could save.
            costs[edge] = (present + 1L) * crossings[edge] + cost.of(higher, lower);
            if (costs[edge] == 0 && mate[higher] == lower) {
                start[higher] = lower;
                start[lower] = higher;
            }
        }
        System.arraycopy(new BlossomMatcher(ends, costs, start).solve(), 0, crossings, 0, edges);
        mate = start;
        keep(edge -> crossings[edge] >= 0);
        return total(cost);
    }

    /**
     * Gives a place the highest partner that it can still have. Each different cost can take the matcher a step of its own, so
     * partners are costed by the number of bits in their distance from the highest, and the cheapest of those are then narrowed down again.
     */
    void takeHighestPartner(int place) {
        int least;
        do {
            int highest = IntStream.range(0, 2 * edges)
                    .filter(end -> ends[end] == place)
                    .map(end -> ends[end ^ 1])
                    .min()
                    .orElseThrow();
            Cost bits = (higher, lower) -> higher == place || lower == place
                    ? Integer.SIZE - Integer.numberOfLeadingZeros(higher + lower - place - highest)
                    : 0;
            least = minimise(bits);
            int cheapest = least;
            keep(edge -> (ends[2 * edge] != place && ends[2 * edge + 1] != place)
                    || bits.of(ends[2 * edge], ends[2 * edge + 1]) == cheapest);
        } while (least > 1);
    }

    /** Keeps the ways in which some places have the partners that they have in a narrowed copy of these candidates. */
    void settle(Candidates narrowed, IntPredicate settled) {
        mate = narrowed.mate.clone();
        keep(edge -> mate[ends[2 * edge]] == ends[2 * edge + 1]
                || !(settled.test(ends[2 * edge]) || settled.test(ends[2 * edge + 1])));
    }

    private int total(Cost cost) {
        int total = 0;
        for (int place = 0; place < mate.length; place++) {
            total += place < mate[place] ? cost.of(place, mate[place]) : 0;
        }
        return total;
    }

    private void keep(IntPredicate wanted) {
        int kept = 0;
        for (int edge = 0; edge < edges; edge++) {
            if (wanted.test(edge)) {
                ends[2 * kept] = ends[2 * edge];
                ends[2 * kept + 1] = ends[2 * edge + 1];
                crossings[kept++] = crossings[edge];
            }
        }
        edges = kept;
    }
}
