package org.jadoube.people;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one person has learnt, and what goes wrong in their games.
 *
 * @param stars the best stars for each exercise, by lesson id; 0 where it is unsolved
 * @param refusals how many moves were refused in play, by the reason's id
 * @param practisedOn the last day on which a practice was finished
 * @param known the lessons that the placement found to be known already, by id
 */
public record LearnerRecord(
        Map<String, List<Integer>> stars,
        Map<String, Integer> refusals,
        List<Card> cards,
        @Nullable LocalDate practisedOn,
        Set<String> known,
        PuzzleRecord puzzles,
        Earned earned) {
    public static final LearnerRecord EMPTY =
            new LearnerRecord(Map.of(), Map.of(), List.of(), null, Set.of(), PuzzleRecord.EMPTY, Earned.NOTHING);
    public static final int MAX_STARS = 3;

    /** Beyond this many cards, the oldest settled slip makes room. A card that is not settled is never dropped. */
    public static final int MAX_CARDS = 300;

    public LearnerRecord {
        if (stars.values().stream().flatMap(List::stream).anyMatch(count -> count < 0 || count > MAX_STARS)) {
            throw new IllegalArgumentException("Impossible stars " + stars);
        }
        stars = Map.copyOf(stars);
        refusals = Map.copyOf(refusals);
        cards = List.copyOf(cards);
        known = Set.copyOf(known);
    }

    public int totalStars() {
        return stars.values().stream()
                .flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .sum();
    }

    /** The cards that are positions from the person's own games. */
    public List<Card> mistakes() {
        return cards.stream()
                .filter(card -> card.subject() instanceof Card.Mistake)
                .toList();
    }

    public int totalRefusals() {
        return refusals.values().stream().mapToInt(Integer::intValue).sum();
    }

    public int stars(String lesson, int exercise) {
        List<Integer> counts = stars.getOrDefault(lesson, List.of());
        return exercise < counts.size() ? counts.get(exercise) : 0;
    }

    public Optional<Card> card(Card.Subject subject) {
        return cards.stream().filter(card -> card.subject().equals(subject)).findFirst();
    }

    /** Keeps the better of the old stars and the new. */
    public LearnerRecord withStars(String lesson, int exercise, int count) {
        Map<String, List<Integer>> changed = new HashMap<>(stars);
        changed.put(
                lesson,
                IntStream.range(
                                0,
                                Math.max(
                                        exercise + 1,
                                        stars.getOrDefault(lesson, List.of()).size()))
                        .mapToObj(i -> Math.max(stars(lesson, i), i == exercise ? count : 0))
                        .toList());
        return new LearnerRecord(changed, refusals, cards, practisedOn, known, puzzles, earned);
    }

    /** A position of an opening gets its card when it is first practised. */
    public LearnerRecord withCardPractised(Card.Subject subject, boolean cleanly, LocalDate today) {
        if (subject instanceof Card.OpeningPosition && card(subject).isEmpty()) {
            return withSlip(subject, today).withCardPractised(subject, cleanly, today);
        }
        return withCards(cards.stream()
                .map(card -> card.subject().equals(subject) ? card.practised(cleanly, today) : card)
                .toList());
    }

    public LearnerRecord withKnown(Collection<String> lessons) {
        return new LearnerRecord(
                stars,
                refusals,
                cards,
                practisedOn,
                Stream.concat(known.stream(), lessons.stream()).collect(Collectors.toSet()),
                puzzles,
                earned);
    }

    public LearnerRecord withPuzzles(PuzzleRecord changed) {
        return new LearnerRecord(stars, refusals, cards, practisedOn, known, changed, earned);
    }

    /** Adds to what has been earned. */
    public LearnerRecord withEarned(Earned more) {
        return new LearnerRecord(stars, refusals, cards, practisedOn, known, puzzles, earned.plus(more));
    }

    public LearnerRecord withPracticeFinished(LocalDate today) {
        return new LearnerRecord(stars, refusals, cards, today, known, puzzles, earned);
    }

    /** Two people's records as one: the better stars, and all the refusals and cards, however many. */
    LearnerRecord plus(LearnerRecord other) {
        return combined(other, Card::plus);
    }

    /** Two copies of one person's record as one. They may share a past, so its counts must then be {@link #recounted}. */
    LearnerRecord joined(LearnerRecord other) {
        return combined(other, Card::later);
    }

    /** All that is counted in this record, by {@link Count#key}. */
    Map<String, Integer> counts() {
        Map<String, Integer> counts = new HashMap<>(puzzles.counts());
        refusals.forEach((reason, count) -> counts.put(Count.REFUSED.key(reason), count));
        counts.put(Count.STARS.key(), totalStars());
        counts.put(Count.LESSONS.key(), earned.lessons().size());
        counts.values().removeIf(count -> count == 0);
        return counts;
    }

    /** With the refusals and the tries at puzzles that a journal has counted. */
    LearnerRecord recounted(Map<String, Integer> totals) {
        return new LearnerRecord(
                stars, Count.REFUSED.details(totals), cards, practisedOn, known, puzzles.recounted(totals), earned);
    }

    private LearnerRecord combined(LearnerRecord other, BinaryOperator<Card> sameSubject) {
        LearnerRecord starred = this;
        for (var lesson : other.stars.entrySet()) {
            for (int exercise = 0; exercise < lesson.getValue().size(); exercise++) {
                starred = starred.withStars(
                        lesson.getKey(), exercise, lesson.getValue().get(exercise));
            }
        }
        Map<String, Integer> refused = new HashMap<>(refusals);
        other.refusals.forEach((reason, count) -> refused.merge(reason, count, Integer::sum));
        Map<Card.Subject, Card> both = new LinkedHashMap<>();
        Stream.concat(cards.stream(), other.cards.stream())
                .forEach(card -> both.merge(card.subject(), card, sameSubject));
        return new LearnerRecord(
                        starred.stars,
                        refused,
                        List.copyOf(both.values()),
                        Stream.of(practisedOn, other.practisedOn)
                                .filter(Objects::nonNull)
                                .max(Comparator.naturalOrder())
                                .orElse(null),
                        known,
                        puzzles.plus(other.puzzles),
                        earned.plus(other.earned))
                .withKnown(other.known);
    }

    public LearnerRecord withRefusal(String reason) {
        Map<String, Integer> changed = new HashMap<>(refusals);
        changed.merge(reason, 1, Integer::sum);
        return new LearnerRecord(stars, changed, cards, practisedOn, known, puzzles, earned);
    }

    /** Notes something that went wrong in play. It is due at once, however well it was known before. */
    public LearnerRecord withSlip(Card.Subject subject, LocalDate today) {
        List<Card> changed = new ArrayList<>(cards);
        changed.removeIf(card -> card.subject().equals(subject));
        if (changed.size() >= MAX_CARDS) {
            changed.stream()
                    .filter(card -> card.isSettled()
                            && !(card.subject() instanceof Card.LessonTopic
                                    || card.subject() instanceof Card.OpeningPosition))
                    .findFirst()
                    .ifPresent(changed::remove);
        }
        changed.add(card(subject).map(card -> card.repeatedInPlay(today)).orElse(new Card(subject, 1, 1, 0, today)));
        return withCards(changed);
    }

    private LearnerRecord withCards(List<Card> changed) {
        return new LearnerRecord(stars, refusals, changed, practisedOn, known, puzzles, earned);
    }
}
