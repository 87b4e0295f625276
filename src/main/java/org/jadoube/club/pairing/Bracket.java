package org.jadoube.club.pairing;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.jadoube.club.pairing.SwissField.Floated;
import org.jadoube.rules.Side;

/**
 * Pairs one score group, together with the players who were left over above it. The numbers in comments are those of the
 * criteria in FIDE's Dutch system.
 */
final class Bracket {
    private final SwissField field;
    private final Candidates candidates;
    private final List<Integer> movedDown;

    /** The residents, who have the bracket's own score, are the places from this one up to {@link #end}. */
    private final int first;

    private final int end;

    /** The residents who do not play somebody who has moved down. */
    private List<Integer> remainder = List.of();

    private int remainderPairs;

    /** @param candidates the ways to pair the whole round, which this narrows down */
    Bracket(SwissField field, Candidates candidates, List<Integer> movedDown, int first) {
        this.field = field;
        this.candidates = candidates;
        this.movedDown = movedDown;
        this.first = first;
        end = field.endOfScoreGroup(first);
    }

    /** Chooses the bracket's pairs. */
    void pair() {
        int downfloaters = keepDownfloatersFew(end);
        keepDownfloatersFew(field.endOfScoreGroup(end));
        if (downfloaters == 1) {
            // Criterion 9 bites only if this bracket's one downfloater has the bye.
            candidates.minimise((higher, lower) ->
                    higher < end && field.isBye(lower) && mustHaveBye() ? field.unplayedRounds(higher) : 0);
        }
        grantColours();
        avoidRepeatedFloats();
        pairMovedDownInOrder();
        pairRemainderInOrder();
    }

    /** Everyone in the bracket, from the top. */
    List<Integer> members() {
        return Stream.concat(movedDown.stream(), IntStream.range(first, end).boxed())
                .toList();
    }

    boolean isPaired(int place) {
        return place < end && candidates.partner(place) < end;
    }

    int end() {
        return end;
    }

    /** Whom a resident would meet if the upper half of the remainder simply played the lower, or -1 if they are not in the upper half. */
    int firstChoice(int place) {
        int index = remainder.indexOf(place);
        return index >= 0 && index < remainderPairs ? remainder.get(index + remainderPairs) : -1;
    }

    private boolean mustHaveBye() {
        return field.points(candidates.partner(field.size())) >= field.points(first);
    }

    /** Criteria 6 and 7 for this bracket, or 8 for the next: few players cross a line in the ranking, and those have low scores. */
    private int keepDownfloatersFew(int line) {
        int count = candidates.avoid((higher, lower) -> higher < line && lower >= line);
        for (int score : scoresOf(members())) {
            candidates.avoid((higher, lower) -> higher < line && lower >= line && field.points(higher) == score);
        }
        return count;
    }

    /** Criteria 10 to 13. */
    private void grantColours() {
        minimiseAmongTopscorers(Preference::goesBeyondTwo);
        minimiseAmongTopscorers(Preference::isThirdRunning);
        avoidInBracket((higher, lower) -> field.preference(higher).sameAs(field.preference(lower)));
        avoidInBracket((higher, lower) -> field.preference(higher).sameAs(field.preference(lower))
                && weaker(higher, lower) == Preference.Strength.STRONG);
    }

    private void minimiseAmongTopscorers(BiPredicate<Preference, Side> fault) {
        candidates.minimise((higher, lower) -> {
            if (!isResident(lower) || !field.isTopscorer(higher)) {
                return 0;
            }
            Side colour = field.colours(higher, lower).higher();
            return (fault.test(field.preference(higher), colour) ? 1 : 0)
                    + (fault.test(field.preference(lower), colour.other()) ? 1 : 0);
        });
    }

    private Preference.Strength weaker(int one, int other) {
        return ObjectUtils.min(
                field.preference(one).strength(), field.preference(other).strength());
    }

    /** Criteria 14 to 21. */
    private void avoidRepeatedFloats() {
        for (int ago : List.of(1, 2)) {
            avoidDownfloat(place -> place >= first && field.floated(place, ago) == Floated.DOWN);
            avoidInBracket((higher, lower) -> higher < first && field.floated(lower, ago) == Floated.UP);
        }
        for (int ago : List.of(1, 2)) {
            for (int score : scoresOf(movedDown)) {
                avoidDownfloat(place -> field.points(place) == score && field.floated(place, ago) == Floated.DOWN);
            }
            for (int score : scoresOf(movedDown)) {
                avoidInBracket(
                        (higher, lower) -> field.points(higher) == score && field.floated(lower, ago) == Floated.UP);
            }
        }
    }

    /** Of equally good pairings, the first pairs the highest of those who moved down, each with the highest resident. */
    private void pairMovedDownInOrder() {
        movedDown.forEach(player -> avoidDownfloat(place -> place == player));
        movedDown.stream().filter(this::isPaired).forEach(candidates::takeHighestPartner);
    }

    /** The higher player of each pair leads it. An exchange between the halves changes who leads, and a transposition does not. */
    private void pairRemainderInOrder() {
        remainder = IntStream.range(first, end)
                .filter(place -> candidates.partner(place) >= first)
                .boxed()
                .toList();
        remainderPairs = (int) remainder.stream().filter(this::leads).count();
        if (remainderPairs == 0) {
            return;
        }
        int[] number = new int[field.size() + 1];
        Arrays.fill(number, -1);
        IntStream.range(0, remainder.size()).forEach(index -> number[remainder.get(index)] = index);
        int exchanges = avoidInBracket((higher, lower) -> number[higher] >= remainderPairs);
        if (exchanges > 0) {
            candidates.minimise((higher, lower) -> lower < end && number[higher] >= 0 ? number[higher] : 0);
            for (int index = remainderPairs - 1; index >= 0; index--) {
                int player = remainder.get(index);
                avoidInBracket((higher, lower) -> higher == player);
            }
            for (int player : remainder.subList(remainderPairs, remainder.size())) {
                candidates.avoid((higher, lower) -> lower == player || (higher == player && lower >= end));
            }
        }
        remainder.stream().filter(this::leads).toList().forEach(candidates::takeHighestPartner);
    }

    private boolean leads(int place) {
        return isPaired(place) && place < candidates.partner(place);
    }

    private boolean isResident(int place) {
        return place >= first && place < end;
    }

    private int avoidInBracket(Candidates.Fault fault) {
        return candidates.avoid((higher, lower) -> isResident(lower) && fault.in(higher, lower));
    }

    private void avoidDownfloat(IntPredicate players) {
        candidates.avoid((higher, lower) -> higher < end && lower >= end && players.test(higher));
    }

    private List<Integer> scoresOf(List<Integer> places) {
        return places.stream().map(field::points).distinct().toList();
    }
}
