package org.jadoube.club.pairing;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jadoube.rules.Side;

/**
 * All that a round is paired from.
 *
 * @param players everyone who has entered, in the order of their pairing numbers, each with the same number of rounds
 * @param present the ids of those who are to be paired
 * @param apart sets of players, no two of whom may meet
 * @param firstColour what the top player has in the first round
 */
public record Lineup(
        List<Contender> players, Set<Integer> present, List<Set<Integer>> apart, Side firstColour, boolean lastRound) {
    public Lineup {
        players = List.copyOf(players);
        present = Set.copyOf(present);
        apart = List.copyOf(apart);
    }

    int roundsPlayed() {
        return players.isEmpty() ? 0 : players.get(0).rounds().size();
    }

    /** The ids of those whom a player may not meet. */
    Set<Integer> keptFrom(int player) {
        return apart.stream()
                .filter(family -> family.contains(player))
                .flatMap(Set::stream)
                .filter(other -> other != player)
                .collect(Collectors.toSet());
    }
}
