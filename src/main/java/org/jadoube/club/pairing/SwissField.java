package org.jadoube.club.pairing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.club.pairing.Pairing.Rule;
import org.jadoube.rules.Side;

/**
 * The players of one Swiss round, by their place in the ranking, with what the Dutch rules ask about each. If their number is
 * odd, one more place stands for the bye.
 */
final class SwissField {
    /** Whether a player met somebody with fewer points, or with more. */
    enum Floated {
        NOT,
        DOWN,
        UP
    }

    private record Ranked(Contender player, int points, Preference preference, List<Floated> floats, Side drawn) {}

    private final List<Ranked> ranking = new ArrayList<>();
    private final List<BitSet> met = new ArrayList<>();
    private final List<BitSet> apart = new ArrayList<>();
    private final int topScore;

    SwissField(Lineup lineup) {
        Map<Integer, Contender> byId =
                lineup.players().stream().collect(Collectors.toMap(Contender::id, player -> player));
        Side drawn = lineup.firstColour();
        for (Contender player : lineup.players()) {
            boolean present = lineup.present().contains(player.id());
            if (present) {
                ranking.add(new Ranked(
                        player,
                        player.points(),
                        Preference.of(player),
                        List.of(floated(player, 1, byId), floated(player, 2, byId)),
                        drawn));
            }
            // Somebody who has never been paired has no pairing number yet.
            if (present || player.rounds().stream().anyMatch(round -> round.kind() != PlayerRound.Kind.ABSENCE)) {
                drawn = drawn.other();
            }
        }
        ranking.sort(Comparator.comparingInt(Ranked::points).reversed());
        Map<Integer, Integer> places =
                IntStream.range(0, size()).boxed().collect(Collectors.toMap(this::id, place -> place));
        for (Ranked ranked : ranking) {
            met.add(placesOf(
                    ranked.player.rounds().stream().filter(PlayerRound::played).map(PlayerRound::opponent), places));
            apart.add(placesOf(lineup.keptFrom(ranked.player.id()).stream(), places));
        }
        topScore = lineup.lastRound() ? lineup.roundsPlayed() * PlayerRound.DRAW + 1 : Integer.MAX_VALUE;
    }

    int size() {
        return ranking.size();
    }

    boolean isBye(int place) {
        return place == size();
    }

    int id(int place) {
        return isBye(place) ? 0 : ranking.get(place).player.id();
    }

    int points(int place) {
        return ranking.get(place).points;
    }

    Preference preference(int place) {
        return ranking.get(place).preference;
    }

    int unplayedRounds(int place) {
        return ranking.get(place).player.rounds().size()
                - preference(place).history().size();
    }

    Floated floated(int place, int roundsAgo) {
        return ranking.get(place).floats.get(roundsAgo - 1);
    }

    /** The first place below those who have this place's score. */
    int endOfScoreGroup(int place) {
        int end = place;
        while (end < size() && points(end) == points(place)) {
            end++;
        }
        return end;
    }

    /** A topscorer has more than half of the points when the last round is paired. */
    boolean isTopscorer(int place) {
        return points(place) >= topScore;
    }

    Preference.Allocation colours(int higher, int lower) {
        return preference(higher).against(preference(lower), ranking.get(higher).drawn);
    }

    boolean breaks(Rule rule, int higher, int lower) {
        if (isBye(lower)) {
            return rule == Rule.NO_SECOND_BYE && !ranking.get(higher).player.mayHaveBye();
        }
        return switch (rule) {
            case NO_SECOND_GAME -> met.get(higher).get(lower);
            case KEPT_APART -> apart.get(higher).get(lower);
            case NO_SECOND_BYE -> false;
            case NO_COLOUR_CLASH ->
                preference(higher).clashesWith(preference(lower)) && !isTopscorer(higher) && !isTopscorer(lower);
        };
    }

    private static BitSet placesOf(Stream<Integer> ids, Map<Integer, Integer> places) {
        BitSet set = new BitSet();
        ids.map(places::get).filter(Objects::nonNull).forEach(set::set);
        return set;
    }

    private static Floated floated(Contender player, int roundsAgo, Map<Integer, Contender> byId) {
        int round = player.rounds().size() - roundsAgo;
        if (round < 0) {
            return Floated.NOT;
        }
        PlayerRound then = player.rounds().get(round);
        if (!then.played()) {
            return then.points() > 0 || then.kind() == PlayerRound.Kind.BYE ? Floated.DOWN : Floated.NOT;
        }
        int lead = player.pointsBefore(round)
                - Objects.requireNonNull(byId.get(then.opponent())).pointsBefore(round);
        if (lead == 0) {
            return Floated.NOT;
        }
        return lead > 0 ? Floated.DOWN : Floated.UP;
    }
}
