package org.jadoube.club.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jadoube.club.pairing.Contender;
import org.jadoube.club.pairing.PlayerRound;
import org.jadoube.club.pairing.PlayerRound.Kind;

/** Works out tie-breaks by FIDE's regulations of March 2026, whose articles the comments name. */
final class TieBreakValues {
    private final Map<Integer, Contender> players;
    private final boolean allPlayAll;

    TieBreakValues(List<Contender> players, boolean allPlayAll) {
        this.players = players.stream().collect(Collectors.toMap(Contender::id, player -> player));
        this.allPlayAll = allPlayAll;
    }

    /**
     * The values of some players who are level, in their order. Direct encounter gives their places among themselves from 1,
     * or 0 if it separates nobody.
     */
    List<Double> of(TieBreak tieBreak, List<Contender> tied) {
        List<List<Contender>> direct = tieBreak == TieBreak.DIRECT_ENCOUNTER ? byDirectEncounter(tied) : List.of();
        return tied.stream()
                .map(player -> switch (tieBreak) {
                    case BUCHHOLZ -> buchholz(player) / 2.0;
                    case BUCHHOLZ_CUT_1 -> (buchholz(player) - cut(player)) / 2.0;
                    case SONNEBORN_BERGER ->
                        player.rounds().stream()
                                        .mapToInt(round -> round.points() * opponentsScore(player, round))
                                        .sum()
                                / 4.0;
                    case WINS ->
                        (double) player.rounds().stream()
                                .filter(round -> round.points() == PlayerRound.WIN)
                                .count();
                    case DIRECT_ENCOUNTER ->
                        direct.size() < 2
                                ? 0.0
                                : 1.0
                                        + direct.stream()
                                                .takeWhile(group -> !group.contains(player))
                                                .mapToInt(List::size)
                                                .sum();
                })
                .toList();
    }

    private int buchholz(Contender player) {
        return player.rounds().stream()
                .mapToInt(round -> opponentsScore(player, round))
                .sum();
    }

    /** A round that was missed by choice is cut before any other (16.5). */
    private int cut(Contender player) {
        boolean missedAny = player.rounds().stream().anyMatch(TieBreakValues::isMissedByChoice);
        return player.rounds().stream()
                .filter(round -> !missedAny || isMissedByChoice(round))
                .mapToInt(round -> opponentsScore(player, round))
                .min()
                .orElse(0);
    }

    /** In a Swiss, an unplayed round is a game against somebody with one's own score, up to a limit (16.4). */
    private int opponentsScore(Contender player, PlayerRound round) {
        Contender opponent = players.get(round.opponent());
        if (allPlayAll) {
            return opponent == null ? 0 : opponent.points();
        }
        int score = opponent == null ? player.rounds().size() * PlayerRound.DRAW : adjustedScore(opponent);
        return round.played() ? score : Math.min(player.points(), score);
    }

    /** An absence counts as a draw if the player never came back after it (16.3). */
    private static int adjustedScore(Contender player) {
        int score = player.points();
        for (int index = player.rounds().size() - 1;
                index >= 0 && isMissedByChoice(player.rounds().get(index));
                index--) {
            PlayerRound round = player.rounds().get(index);
            score += round.kind() == Kind.ABSENCE ? PlayerRound.DRAW - round.points() : 0;
        }
        return score;
    }

    private static boolean isMissedByChoice(PlayerRound round) {
        return (round.kind() == Kind.ABSENCE || round.kind() == Kind.FORFEIT) && round.points() < PlayerRound.WIN;
    }

    /** Splits players who are level by their games with each other, the best first (6). */
    private List<List<Contender>> byDirectEncounter(List<Contender> tied) {
        Set<Integer> ids = tied.stream().map(Contender::id).collect(Collectors.toSet());
        List<Encounters> table = tied.stream()
                .map(player -> encounters(player, ids))
                .sorted(Comparator.comparingDouble(Encounters::score).reversed())
                .toList();
        List<List<Contender>> groups = new ArrayList<>();
        if (table.stream().allMatch(row -> row.unmet == 0)) {
            groups.addAll(table.stream()
                    .collect(Collectors.groupingBy(
                            Encounters::score,
                            LinkedHashMap::new,
                            Collectors.mapping(Encounters::player, Collectors.toList())))
                    .values());
        } else {
            int sure = 0;
            while (sure < table.size() - 1 && table.get(sure).staysAheadOf(table.subList(sure + 1, table.size()))) {
                groups.add(List.of(table.get(sure++).player));
            }
            groups.add(table.subList(sure, table.size()).stream()
                    .map(Encounters::player)
                    .toList());
        }
        return groups.size() < 2
                ? groups
                : groups.stream()
                        .flatMap(group -> byDirectEncounter(group).stream())
                        .toList();
    }

    /** A player's points, in halves, against others who are level, and how many of those they have not met. */
    private record Encounters(Contender player, double score, int unmet) {
        boolean staysAheadOf(List<Encounters> others) {
            return others.stream().allMatch(other -> score > other.score + other.unmet * PlayerRound.WIN);
        }
    }

    /** Forfeits count only in an all-play-all, and two games with one opponent count as their average. */
    private Encounters encounters(Contender player, Set<Integer> tied) {
        Map<Integer, Double> against = player.rounds().stream()
                .filter(round -> tied.contains(round.opponent()) && (allPlayAll || round.played()))
                .collect(Collectors.groupingBy(PlayerRound::opponent, Collectors.averagingInt(PlayerRound::points)));
        return new Encounters(
                player,
                against.values().stream().mapToDouble(Double::doubleValue).sum(),
                tied.size() - 1 - against.size());
    }
}
