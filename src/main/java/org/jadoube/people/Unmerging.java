package org.jadoube.people;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes one person's progress out of a joint record again, and leaves all that was learnt after the merge. */
final class Unmerging {
    private final LearnerRecord before;
    private final LearnerRecord leaving;
    private final LearnerRecord joint;
    private final LearnerRecord now;

    private Unmerging(LearnerRecord before, LearnerRecord leaving, LearnerRecord now) {
        this.before = before;
        this.leaving = leaving;
        this.now = now;
        joint = before.plus(leaving);
    }

    /** @param before the record of whoever stayed as it was before the merge, or null if that was not kept */
    static LearnerRecord without(LearnerRecord now, LearnerRecord leaving, @Nullable LearnerRecord before) {
        return new Unmerging(before == null ? guessBefore(now, leaving) : before, leaving, now).result();
    }

    /** Nobody can tell whose the stars were, so they stay. Cards that only the other person had go. */
    private static LearnerRecord guessBefore(LearnerRecord now, LearnerRecord leaving) {
        return new LearnerRecord(
                now.stars(),
                now.refusals(),
                now.cards().stream()
                        .filter(card -> !leaving.cards().contains(card))
                        .toList(),
                now.practisedOn(),
                now.known(),
                now.puzzles(),
                now.earned());
    }

    private LearnerRecord result() {
        if (now.equals(joint)) {
            return before;
        }
        return new LearnerRecord(
                stars(),
                refusals(),
                cards(),
                Objects.equals(now.practisedOn(), joint.practisedOn()) ? before.practisedOn() : now.practisedOn(),
                own(LearnerRecord::known),
                now.puzzles().equals(joint.puzzles())
                        ? before.puzzles()
                        : now.puzzles().minus(leaving.puzzles()),
                new Earned(
                        own(record -> record.earned().lessons()),
                        joint.earned().certificate()
                                ? before.earned().certificate()
                                : now.earned().certificate(),
                        bests()));
    }

    private Map<String, List<Integer>> stars() {
        Map<String, List<Integer>> stars = new HashMap<>();
        now.stars().forEach((lesson, counts) -> {
            List<Integer> own = IntStream.range(0, counts.size())
                    .mapToObj(exercise -> counts.get(exercise) > joint.stars(lesson, exercise)
                            ? counts.get(exercise)
                            : before.stars(lesson, exercise))
                    .toList();
            if (own.stream().anyMatch(count -> count > 0)) {
                stars.put(lesson, own);
            }
        });
        return stars;
    }

    private Map<String, Integer> bests() {
        Map<String, Integer> bests = new HashMap<>(now.earned().bests());
        bests.entrySet()
                .removeIf(best -> best.getValue().equals(joint.earned().bests().get(best.getKey())));
        return Journal.merged(before.earned().bests(), bests, Math::max);
    }

    private Map<String, Integer> refusals() {
        Map<String, Integer> refusals = new HashMap<>(now.refusals());
        leaving.refusals()
                .forEach((reason, count) ->
                        refusals.computeIfPresent(reason, (key, total) -> total > count ? total - count : null));
        return refusals;
    }

    /** A card that has not been touched since the merge goes back to what it was, which may be nothing. */
    private List<Card> cards() {
        return now.cards().stream()
                .flatMap(card -> joint.cards().contains(card) ? before.card(card.subject()).stream() : Stream.of(card))
                .toList();
    }

    private Set<String> own(Function<LearnerRecord, Set<String>> lessons) {
        return lessons.apply(now).stream()
                .filter(lesson -> lessons.apply(before).contains(lesson)
                        || !lessons.apply(joint).contains(lesson))
                .collect(Collectors.toSet());
    }
}
