package org.jadoube.club.pairing;

import java.util.ArrayList;
import java.util.List;
import org.jadoube.club.pairing.Pairing.Pair;

/** Pairs an all-play-all by FIDE's Berger tables. With an odd number, whoever would meet the missing last player rests. */
public final class BergerTable {
    private BergerTable() {}

    public static int rounds(int players, boolean twice) {
        return players < 2 ? 0 : (players + players % 2 - 1) * (twice ? 2 : 1);
    }

    /**
     * One row of the table.
     *
     * @param players their ids, in the order of the table
     * @param round counted from 0
     * @param twice whether a second cycle follows with the colours reversed
     */
    public static Pairing pair(List<Integer> players, int round, boolean twice) {
        int cycle = rounds(players.size(), false);
        boolean reversed = round >= cycle;
        int row = round % cycle;
        if (twice && !reversed && cycle > 1 && row >= cycle - 2) {
            // The first cycle's last two rounds change places, or somebody would have one colour three times running.
            row = 2 * cycle - 3 - row;
        }
        int pivot = row * (cycle + 1) / 2 % cycle;
        List<Pair> pairs = new ArrayList<>();
        if (cycle < players.size()) {
            pairs.add(pair(players.get(pivot), players.get(cycle), reversed == (row % 2 == 0)));
        }
        for (int step = 1; step <= cycle / 2; step++) {
            pairs.add(pair(
                    players.get((pivot + step) % cycle), players.get(Math.floorMod(pivot - step, cycle)), reversed));
        }
        return new Pairing(pairs, cycle < players.size() ? 0 : players.get(pivot), List.of());
    }

    private static Pair pair(int first, int second, boolean reversed) {
        Reason reason = new Reason(Reason.Cause.TABLE, first, 0, 0, 0, Reason.Colour.TABLE);
        return reversed ? new Pair(second, first, reason) : new Pair(first, second, reason);
    }
}
