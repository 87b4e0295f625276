package org.jadoube.club.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CandidatesTest {
    /** Every way to pair the places that are left, each as the partner of every place. */
    static List<int[]> allWays(int[] partial) {
        int first = IntStream.range(0, partial.length)
                .filter(place -> partial[place] < 0)
                .findFirst()
                .orElse(-1);
        if (first < 0) {
            return List.of(partial);
        }
        List<int[]> ways = new ArrayList<>();
        for (int other = first + 1; other < partial.length; other++) {
            if (partial[other] < 0) {
                int[] next = partial.clone();
                next[first] = other;
                next[other] = first;
                ways.addAll(allWays(next));
            }
        }
        return ways;
    }

    private static int cost(int[] way, int[][] costs) {
        return IntStream.range(0, way.length)
                .filter(place -> place < way[place])
                .map(place -> costs[place][way[place]])
                .sum();
    }

    @Property(tries = 400, seed = "31")
    void eachCriterionInTurnIsAsGoodAsBruteForceMakesIt(@ForAll long seed) {
        Random random = new Random(seed);
        int places = 2 * (1 + random.nextInt(6));
        int[] none = new int[places];
        Arrays.fill(none, -1);
        List<int[]> best = allWays(none);
        Candidates candidates = new Candidates(places);
        for (int criterion = 0; criterion < 6; criterion++) {
            // Pairs across a few cliques cost more, which is what makes blossoms.
            int[] clique = random.ints(places, 0, 3).toArray();
            int spread = List.of(1, 2, 3, 40).get(random.nextInt(4));
            int[][] costs = new int[places][places];
            for (int one = 0; one < places; one++) {
                for (int other = 0; other < places; other++) {
                    costs[one][other] = random.nextInt(spread)
                            + (clique[one] == clique[other] ? 0 : random.nextInt(2) * spread + 1);
                }
            }
            int least = best.stream().mapToInt(way -> cost(way, costs)).min().orElseThrow();
            best = best.stream().filter(way -> cost(way, costs) == least).toList();
            assertThat(candidates.minimise((higher, lower) -> costs[higher][lower]))
                    .isEqualTo(least);
            int[] chosen = IntStream.range(0, places).map(candidates::partner).toArray();
            assertThat(best.stream().anyMatch(way -> Arrays.equals(way, chosen)))
                    .isTrue();
        }
    }
}
