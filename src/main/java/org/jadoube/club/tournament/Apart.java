package org.jadoube.club.tournament;

import java.util.List;

/** Players who must not meet, such as brothers and sisters. Rounds are counted from 0, and the last is included. */
public record Apart(List<Integer> players, int firstRound, int lastRound) {
    public Apart {
        players = players.stream().distinct().sorted().toList();
    }

    public static Apart always(List<Integer> players) {
        return new Apart(players, 0, Tournament.MAX_ROUNDS - 1);
    }

    public boolean holdsIn(int round) {
        return firstRound <= round && round <= lastRound;
    }
}
