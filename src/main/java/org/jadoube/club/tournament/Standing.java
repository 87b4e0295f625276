package org.jadoube.club.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jadoube.club.pairing.Contender;
import org.jadoube.club.pairing.KeizerLadder;
import org.jspecify.annotations.Nullable;

/**
 * One player's place after the rounds that are complete. Players whom nothing separates share a rank.
 *
 * @param tieBreaks in the tournament's order
 * @param rung their score on the ladder, if the tournament is one
 */
public record Standing(
        int rank, Entrant entrant, Contender results, List<Double> tieBreaks, KeizerLadder.@Nullable Rung rung) {
    public Standing {
        tieBreaks = List.copyOf(tieBreaks);
    }

    public double points() {
        return results.points() / 2.0;
    }

    /** Everyone, from the top. */
    public static List<Standing> of(Tournament tournament) {
        Map<Integer, Entrant> entrants =
                tournament.entrants().stream().collect(Collectors.toMap(Entrant::id, entrant -> entrant));
        List<Contender> players = tournament.contenders();
        Map<Integer, KeizerLadder.Rung> rungs = tournament.format() == Format.KEIZER
                ? KeizerLadder.rungs(players).stream()
                        .collect(Collectors.toMap(KeizerLadder.Rung::player, rung -> rung))
                : Map.of();
        List<List<Contender>> groups = split(
                players,
                player -> rungs.isEmpty()
                        ? player.points()
                        : Objects.requireNonNull(rungs.get(player.id())).score());
        TieBreakValues calculator =
                new TieBreakValues(players, tournament.format().isAllPlayAll());
        Map<Integer, List<Double>> values = new HashMap<>();
        for (TieBreak tieBreak : tournament.terms().tieBreaks()) {
            List<List<Contender>> finer = new ArrayList<>();
            for (List<Contender> tied : groups) {
                List<Double> found = calculator.of(tieBreak, tied);
                Map<Integer, Double> byId = IntStream.range(0, tied.size())
                        .boxed()
                        .collect(Collectors.toMap(index -> tied.get(index).id(), found::get));
                byId.forEach((id, value) ->
                        values.computeIfAbsent(id, unused -> new ArrayList<>()).add(value));
                int direction = tieBreak == TieBreak.DIRECT_ENCOUNTER ? -1 : 1;
                finer.addAll(split(tied, player -> direction * byId.getOrDefault(player.id(), 0.0)));
            }
            groups = finer;
        }
        List<Standing> standings = new ArrayList<>();
        for (List<Contender> tied : groups) {
            int rank = standings.size() + 1;
            tied.forEach(player -> standings.add(new Standing(
                    rank,
                    Objects.requireNonNull(entrants.get(player.id())),
                    player,
                    values.getOrDefault(player.id(), List.of()),
                    rungs.get(player.id()))));
        }
        return standings;
    }

    /** The players of one group, ranked among themselves in the same order. */
    public static List<Standing> within(String group, List<Standing> all) {
        List<Standing> members = all.stream()
                .filter(standing -> standing.entrant.group().equals(group))
                .toList();
        return members.stream()
                .map(member -> new Standing(
                        1
                                + (int) members.stream()
                                        .filter(other -> other.rank < member.rank)
                                        .count(),
                        member.entrant,
                        member.results,
                        member.tieBreaks,
                        member.rung))
                .toList();
    }

    /** Groups players by a value, the highest first. */
    private static List<List<Contender>> split(List<Contender> players, ToDoubleFunction<Contender> value) {
        TreeMap<Double, List<Contender>> groups = players.stream()
                .collect(Collectors.groupingBy(value::applyAsDouble, TreeMap::new, Collectors.toList()));
        return List.copyOf(groups.descendingMap().values());
    }
}
