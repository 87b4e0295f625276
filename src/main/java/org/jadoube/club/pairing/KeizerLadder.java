package org.jadoube.club.pairing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jadoube.club.pairing.Pairing.Pair;
import org.jadoube.rules.Side;

/**
 * The Keizer system, for a club to which different people come each week. Every rung of the ladder has a value, and a win is
 * worth the value of the opponent's rung. After each round all the scores are worked out again from the present values.
 */
public final class KeizerLadder {
    /** Scores are counted in sixths, so that halves and thirds are exact. */
    public static final int SIXTHS = 6;

    /** Two players do not meet again for this many rounds, if that can be helped. */
    private static final int ROUNDS_APART = 4;

    /** A player's score, which is the sum of the three parts. All are in sixths. */
    public record Rung(int player, int ownValue, int fromGames, int fromOtherRounds) {
        public int score() {
            return ownValue + fromGames + fromOtherRounds;
        }
    }

    private KeizerLadder() {}

    /**
     * The ladder from the top.
     *
     * @param players in the order in which they start
     */
    public static List<Rung> rungs(List<Contender> players) {
        Map<Integer, Contender> byId = byId(players);
        List<Rung> ladder =
                players.stream().map(player -> new Rung(player.id(), 0, 0, 0)).toList();
        for (int round = 0;
                round <= (players.isEmpty() ? 0 : players.get(0).rounds().size());
                round++) {
            Map<Integer, Integer> values = new HashMap<>();
            for (int place = 0; place < ladder.size(); place++) {
                // The top rung is worth about three times the bottom one.
                values.put(ladder.get(place).player, SIXTHS * (ladder.size() * 3 / 2 - place));
            }
            int played = round;
            ladder = ladder.stream()
                    .map(rung -> score(Objects.requireNonNull(byId.get(rung.player)), played, values))
                    .sorted(Comparator.comparingInt(Rung::score).reversed())
                    .toList();
        }
        return ladder;
    }

    /** From the top down, each player meets the nearest one below whom they have not met lately. */
    public static Pairing pair(Lineup lineup) {
        Map<Integer, Contender> byId = byId(lineup.players());
        List<Contender> here = rungs(lineup.players()).stream()
                .filter(rung -> lineup.present().contains(rung.player))
                .map(rung -> Objects.requireNonNull(byId.get(rung.player)))
                .toList();
        int bye = here.size();
        List<Set<Integer>> apart =
                here.stream().map(player -> lineup.keptFrom(player.id())).toList();
        Candidates.Fault keptApart = (higher, lower) ->
                lower != bye && apart.get(higher).contains(here.get(lower).id());
        Candidates candidates = new Candidates(here.size() + here.size() % 2);
        candidates.avoid(keptApart);
        candidates.minimise((higher, lower) -> lower == bye ? byes(here.get(higher)) : 0);
        for (int round = lineup.roundsPlayed() - 1;
                round >= Math.max(0, lineup.roundsPlayed() - ROUNDS_APART);
                round--) {
            int lately = round;
            candidates.avoid((higher, lower) -> {
                PlayerRound then = here.get(higher).rounds().get(lately);
                return lower != bye
                        && then.played()
                        && then.opponent() == here.get(lower).id();
            });
        }
        candidates.minimise((higher, lower) -> lower == bye ? bye - higher : 0);
        List<Pair> pairs = new ArrayList<>();
        List<Pairing.Breach> breaches = new ArrayList<>();
        for (int place = 0; place < here.size(); place++) {
            if (candidates.partner(place) > place && candidates.partner(place) != bye) {
                candidates.takeHighestPartner(place);
                int lower = candidates.partner(place);
                // With no colours to go by, the challenger from below has White.
                Preference.Allocation colours =
                        Preference.of(here.get(place)).against(Preference.of(here.get(lower)), Side.BLACK);
                int one = here.get(place).id();
                int other = here.get(lower).id();
                Reason reason = new Reason(
                        lower == place + 1 ? Reason.Cause.NEIGHBOURS : Reason.Cause.NEAREST_FREE,
                        one,
                        0,
                        0,
                        0,
                        colours.reason());
                pairs.add(colours.higher() == Side.WHITE ? new Pair(one, other, reason) : new Pair(other, one, reason));
                if (keptApart.in(place, lower)) {
                    breaches.add(new Pairing.Breach(Pairing.Rule.KEPT_APART, one, other));
                }
            }
        }
        return new Pairing(
                pairs, bye % 2 == 0 ? 0 : here.get(candidates.partner(bye)).id(), breaches);
    }

    /** A bye or a win by forfeit is worth two thirds of one's own value, and an absence one third. */
    private static Rung score(Contender player, int rounds, Map<Integer, Integer> values) {
        int own = values.getOrDefault(player.id(), 0);
        int fromGames = 0;
        int fromOtherRounds = 0;
        for (PlayerRound round : player.rounds().subList(0, rounds)) {
            switch (round.kind()) {
                case GAME -> fromGames += values.getOrDefault(round.opponent(), 0) * round.points() / PlayerRound.WIN;
                case FORFEIT -> fromOtherRounds += own * round.points() / 3;
                case BYE, ABSENCE -> fromOtherRounds += own * Math.max(1, round.points()) / 3;
            }
        }
        return new Rung(player.id(), own, fromGames, fromOtherRounds);
    }

    private static int byes(Contender player) {
        return (int) player.rounds().stream()
                .filter(round -> round.kind() == PlayerRound.Kind.BYE)
                .count();
    }

    private static Map<Integer, Contender> byId(List<Contender> players) {
        return players.stream().collect(Collectors.toMap(Contender::id, player -> player));
    }
}
