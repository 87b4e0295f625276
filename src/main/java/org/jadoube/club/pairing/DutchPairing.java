package org.jadoube.club.pairing;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.club.pairing.Pairing.Breach;
import org.jadoube.club.pairing.Pairing.Pair;
import org.jadoube.club.pairing.Pairing.Rule;
import org.jadoube.club.pairing.Reason.Cause;
import org.jadoube.rules.Side;
import org.jadoube.task.Progress;

/** Pairs a round of a Swiss by FIDE's Dutch system, as it stands from February 2026. */
public final class DutchPairing {
    private final SwissField field;
    private final Candidates round;

    /** Why each player who has moved down could not be paired with their own score. */
    private final Map<Integer, Cause> downfloats = new HashMap<>();

    private final Map<Integer, Pair> pairs = new HashMap<>();

    private DutchPairing(Lineup lineup) {
        field = new SwissField(lineup);
        round = new Candidates(field.size() + field.size() % 2);
    }

    public static Pairing pair(Lineup lineup, Progress progress) {
        return new DutchPairing(lineup).run(progress);
    }

    private Pairing run(Progress progress) {
        for (Rule rule : Rule.values()) {
            round.avoid((higher, lower) -> field.breaks(rule, higher, lower));
        }
        round.minimise((higher, lower) -> field.isBye(lower) ? field.points(higher) : 0);
        List<Integer> movedDown = List.of();
        for (int first = 0; first < field.size(); first = field.endOfScoreGroup(first)) {
            progress.reached(first, field.size());
            progress.stopIfCancelled();
            movedDown = pairBracket(movedDown, first);
        }
        Comparator<Integer> boardOrder = Comparator.<Integer>comparingInt(place -> -field.points(place))
                .thenComparingInt(place -> -field.points(round.partner(place)))
                .thenComparingInt(place -> place);
        return new Pairing(
                pairs.keySet().stream().sorted(boardOrder).map(pairs::get).toList(),
                movedDown.isEmpty() ? 0 : field.id(movedDown.get(0)),
                breaches());
    }

    /** Returns those who are left over. */
    private List<Integer> pairBracket(List<Integer> movedDown, int first) {
        Candidates narrowed = new Candidates(round);
        Bracket bracket = new Bracket(field, narrowed, movedDown, first);
        bracket.pair();
        round.settle(narrowed, bracket::isPaired);
        List<Integer> left = bracket.members().stream()
                .filter(place -> !bracket.isPaired(place))
                .toList();
        for (int place : bracket.members()) {
            if (left.contains(place)) {
                downfloats.putIfAbsent(place, whyLeftOver(place, first, left.size()));
            } else if (place < round.partner(place)) {
                pairs.put(place, pair(place, round.partner(place), bracket.firstChoice(place)));
            }
        }
        return left;
    }

    private Cause whyLeftOver(int place, int first, int leftOver) {
        List<Integer> equals = IntStream.range(first, field.endOfScoreGroup(first))
                .filter(other -> other != place)
                .boxed()
                .toList();
        if (equals.isEmpty()) {
            return Cause.ALONE;
        }
        if (equals.stream().noneMatch(other -> broken(place, other).isEmpty())) {
            return Cause.NOBODY_LEFT;
        }
        return leftOver == 1 ? Cause.ODD_ONE_OUT : Cause.MOVED_DOWN;
    }

    private Pair pair(int higher, int lower, int firstChoice) {
        Preference.Allocation colours = field.colours(higher, lower);
        Reason reason = new Reason(
                downfloats.getOrDefault(higher, whyTheseEquals(higher, lower, firstChoice)),
                field.id(higher),
                field.points(higher),
                field.points(lower),
                firstChoice < 0 ? 0 : field.id(firstChoice),
                colours.reason());
        return colours.higher() == Side.WHITE
                ? new Pair(field.id(higher), field.id(lower), reason)
                : new Pair(field.id(lower), field.id(higher), reason);
    }

    private Cause whyTheseEquals(int higher, int lower, int firstChoice) {
        if (firstChoice < 0) {
            return Cause.EXCHANGE;
        } else if (firstChoice == lower) {
            return Cause.HALVES;
        } else if (field.breaks(Rule.NO_SECOND_GAME, higher, firstChoice)) {
            return Cause.FIRST_CHOICE_MET;
        } else if (field.breaks(Rule.KEPT_APART, higher, firstChoice)) {
            return Cause.FIRST_CHOICE_APART;
        }
        Preference due = field.preference(higher);
        boolean colourDecided = field.breaks(Rule.NO_COLOUR_CLASH, higher, firstChoice)
                || (due.sameAs(field.preference(firstChoice)) && !due.sameAs(field.preference(lower)));
        return colourDecided ? Cause.FIRST_CHOICE_SAME_COLOUR : Cause.FIRST_CHOICE_NEEDED;
    }

    private List<Rule> broken(int higher, int lower) {
        return Stream.of(Rule.values())
                .filter(rule -> field.breaks(rule, higher, lower))
                .toList();
    }

    private List<Breach> breaches() {
        return IntStream.range(0, field.size())
                .filter(place -> place < round.partner(place))
                .boxed()
                .flatMap(place -> broken(place, round.partner(place)).stream()
                        .map(rule -> new Breach(rule, field.id(place), field.id(round.partner(place)))))
                .toList();
    }
}
