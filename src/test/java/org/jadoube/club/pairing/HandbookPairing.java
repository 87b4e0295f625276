package org.jadoube.club.pairing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.club.pairing.SwissField.Floated;
import org.jadoube.rules.Side;

/** The Dutch system as the Handbook words it: every candidate of a bracket is made in order, and the first of the best wins. */
final class HandbookPairing {
    private final SwissField field;
    private List<int[]> legal;

    /** The legal rounds, by the pairs that they have in the bracket in hand. */
    private Map<Map<Integer, Integer>, List<int[]>> byBracket;

    HandbookPairing(Lineup lineup) {
        field = new SwissField(lineup);
        int[] none = new int[field.size() + field.size() % 2];
        Arrays.fill(none, -1);
        legal = CandidatesTest.allWays(none).stream()
                .filter(way -> IntStream.range(0, way.length)
                        .filter(place -> place < way[place])
                        .noneMatch(place -> Stream.of(Pairing.Rule.values())
                                .anyMatch(rule -> field.breaks(rule, place, way[place]))))
                .toList();
    }

    /** Each pair as its two ids, the bye's second being 0; or nothing if no round is legal. */
    Set<Set<Integer>> pairs() {
        List<Integer> movedDown = List.of();
        for (int first = 0; first < field.size() && !legal.isEmpty(); first = field.endOfScoreGroup(first)) {
            List<Integer> residents =
                    IntStream.range(first, field.endOfScoreGroup(first)).boxed().toList();
            List<Integer> members =
                    Stream.concat(movedDown.stream(), residents.stream()).toList();
            byBracket = legal.stream()
                    .collect(Collectors.groupingBy(way -> members.stream()
                            .filter(place -> place < way[place] && members.contains(way[place]))
                            .collect(Collectors.toMap(place -> place, place -> way[place]))));
            Map<Integer, Integer> best = null;
            int[] bestMarks = null;
            for (Map<Integer, Integer> candidate : new LinkedHashSet<>(candidates(movedDown, residents))) {
                int[] marks = marks(candidate, movedDown, residents);
                if (marks.length > 0 && (bestMarks == null || Arrays.compare(marks, bestMarks) < 0)) {
                    best = candidate;
                    bestMarks = marks;
                }
            }
            legal = completions(best);
            movedDown = leftOver(best, members);
        }
        return legal.stream()
                .limit(1)
                .flatMap(way ->
                        IntStream.range(0, way.length).mapToObj(place -> Set.of(field.id(place), field.id(way[place]))))
                .collect(Collectors.toSet());
    }

    private List<Map<Integer, Integer>> candidates(List<Integer> movedDown, List<Integer> residents) {
        List<Map<Integer, Integer>> all = new ArrayList<>();
        for (int paired = Math.min(movedDown.size(), residents.size()); paired >= 0; paired--) {
            for (List<Integer> set : subsets(movedDown, paired)) {
                for (Map<Integer, Integer> upper : transpositions(set, residents)) {
                    List<Integer> remainder = leftOver(upper, residents);
                    for (int pairs = remainder.size() / 2; pairs >= 0; pairs--) {
                        for (List<Integer> half : exchanges(remainder, pairs)) {
                            for (Map<Integer, Integer> rest : transpositions(
                                    half,
                                    remainder.stream()
                                            .filter(place -> !half.contains(place))
                                            .toList())) {
                                rest.putAll(upper);
                                all.add(rest);
                            }
                        }
                    }
                }
            }
        }
        return all;
    }

    /** Every upper half, in the order of the exchanges that make it. */
    private static List<List<Integer>> exchanges(List<Integer> players, int size) {
        List<Integer> original = players.subList(0, size);
        Function<List<Integer>, int[]> order = half -> Stream.of(
                        IntStream.of(
                                (int) half.stream()
                                        .filter(place -> !original.contains(place))
                                        .count(),
                                half.stream().mapToInt(players::indexOf).sum()),
                        original.stream()
                                .filter(place -> !half.contains(place))
                                .mapToInt(place -> -place)
                                .sorted(),
                        half.stream().filter(place -> !original.contains(place)).mapToInt(place -> place))
                .flatMapToInt(part -> part)
                .toArray();
        return subsets(players, size).stream()
                .sorted(Comparator.comparing(order, Arrays::compare))
                .toList();
    }

    private static List<List<Integer>> subsets(List<Integer> from, int size) {
        if (size == 0) {
            return List.of(List.of());
        }
        return IntStream.range(0, from.size())
                .boxed()
                .flatMap(first -> subsets(from.subList(first + 1, from.size()), size - 1).stream()
                        .map(rest -> Stream.concat(Stream.of(from.get(first)), rest.stream())
                                .toList()))
                .toList();
    }

    private static List<Map<Integer, Integer>> transpositions(List<Integer> upper, List<Integer> lower) {
        if (upper.isEmpty()) {
            return List.of(new HashMap<>());
        }
        List<Map<Integer, Integer>> all = new ArrayList<>();
        for (int opponent : lower) {
            for (Map<Integer, Integer> rest : transpositions(
                    upper.subList(1, upper.size()),
                    lower.stream().filter(place -> place != opponent).toList())) {
                rest.put(Math.min(upper.get(0), opponent), Math.max(upper.get(0), opponent));
                all.add(rest);
            }
        }
        return all;
    }

    private static List<Integer> leftOver(Map<Integer, Integer> pairs, List<Integer> players) {
        return players.stream()
                .filter(place -> !pairs.containsKey(place) && !pairs.containsValue(place))
                .toList();
    }

    private List<int[]> completions(Map<Integer, Integer> pairs) {
        return byBracket.getOrDefault(pairs, List.of());
    }

    /** The criteria from 5 to 21, of which less is better; or none if the round could not be completed. */
    private int[] marks(Map<Integer, Integer> pairs, List<Integer> movedDown, List<Integer> residents) {
        List<Integer> members =
                Stream.concat(movedDown.stream(), residents.stream()).toList();
        List<Integer> left = leftOver(pairs, members);
        int end = residents.get(residents.size() - 1) + 1;
        int next = field.endOfScoreGroup(end);
        int[] outlook = completions(pairs).stream()
                .map(way -> {
                    int bye = field.size() % 2 == 0 ? -1 : way[field.size()];
                    return Stream.of(
                                    IntStream.of(bye < 0 ? 0 : field.points(bye)),
                                    countAndScores(left.stream()),
                                    countAndScores(IntStream.range(0, next)
                                            .filter(place -> way[place] >= next)
                                            .boxed()),
                                    IntStream.of(left.equals(List.of(bye)) ? field.unplayedRounds(bye) : 0))
                            .flatMapToInt(part -> part)
                            .toArray();
                })
                .min(Arrays::compare)
                .orElse(null);
        if (outlook == null) {
            return new int[0];
        }
        int[] colours = new int[4];
        pairs.forEach((higher, lower) -> Stream.of(higher, lower).forEach(place -> {
            Side given = place.equals(higher)
                    ? field.colours(higher, lower).higher()
                    : field.colours(higher, lower).higher().other();
            Preference due = field.preference(place);
            boolean top = field.isTopscorer(higher) || field.isTopscorer(lower);
            colours[0] += top && due.goesBeyondTwo(given) ? 1 : 0;
            colours[1] += top && due.isThirdRunning(given) ? 1 : 0;
            colours[2] += due.colour() == given.other() ? 1 : 0;
            colours[3] += due.colour() == given.other() && due.strength() == Preference.Strength.STRONG ? 1 : 0;
        }));
        List<IntStream> marks = new ArrayList<>(List.of(IntStream.of(outlook), IntStream.of(colours)));
        for (int ago : List.of(1, 2)) {
            marks.add(IntStream.of(
                    (int) left.stream()
                            .filter(place -> residents.contains(place) && field.floated(place, ago) == Floated.DOWN)
                            .count(),
                    (int) movedDown.stream()
                            .filter(place ->
                                    pairs.containsKey(place) && field.floated(pairs.get(place), ago) == Floated.UP)
                            .count()));
        }
        for (int ago : List.of(1, 2)) {
            marks.add(scores(left.stream()
                    .filter(place -> movedDown.contains(place) && field.floated(place, ago) == Floated.DOWN)));
            marks.add(scores(movedDown.stream()
                    .filter(place -> pairs.containsKey(place) && field.floated(pairs.get(place), ago) == Floated.UP)));
        }
        return marks.stream().flatMapToInt(part -> part).toArray();
    }

    private IntStream countAndScores(Stream<Integer> places) {
        List<Integer> all = places.toList();
        return IntStream.concat(IntStream.of(all.size()), scores(all.stream()));
    }

    /** From the highest, and filled up to one length. */
    private IntStream scores(Stream<Integer> places) {
        return IntStream.concat(places.sorted().mapToInt(field::points), IntStream.generate(() -> -1))
                .limit(field.size());
    }
}
