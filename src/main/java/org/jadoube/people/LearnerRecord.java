package org.jadoube.people;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One learner's record.
 *
 * @param stars the best stars for each exercise, by lesson id; 0 where it is unsolved
 * @param refusals how many moves were refused in play, by the reason's id
 * @param practisedOn the last day on which a practice was finished
 */
public record LearnerRecord(
        String name,
        Map<String, List<Integer>> stars,
        Map<String, Integer> refusals,
        List<Card> cards,
        @Nullable LocalDate practisedOn) {
    public static final int MOST_STARS = 3;

    /** Beyond this many cards, the oldest mistakes make room, settled ones first. */
    public static final int MOST_CARDS = 300;

    public LearnerRecord {
        if (stars.values().stream().flatMap(List::stream).anyMatch(count -> count < 0 || count > MOST_STARS)) {
            throw new IllegalArgumentException("Impossible stars " + stars);
        }
        stars = Map.copyOf(stars);
        refusals = Map.copyOf(refusals);
        cards = List.copyOf(cards);
    }

    public static LearnerRecord fresh(String name) {
        return new LearnerRecord(name, Map.of(), Map.of(), List.of(), null);
    }

    public int stars(String lesson, int exercise) {
        List<Integer> earned = stars.getOrDefault(lesson, List.of());
        return exercise < earned.size() ? earned.get(exercise) : 0;
    }

    public Optional<Card> card(Card.Subject subject) {
        return cards.stream().filter(card -> card.subject().equals(subject)).findFirst();
    }

    /** Keeps the better of the old stars and the new. */
    public LearnerRecord withStars(String lesson, int exercise, int earned) {
        Map<String, List<Integer>> changed = new HashMap<>(stars);
        changed.put(
                lesson,
                IntStream.range(
                                0,
                                Math.max(
                                        exercise + 1,
                                        stars.getOrDefault(lesson, List.of()).size()))
                        .mapToObj(i -> Math.max(stars(lesson, i), i == exercise ? earned : 0))
                        .toList());
        return new LearnerRecord(name, changed, refusals, cards, practisedOn);
    }

    public LearnerRecord withCardPractised(Card.Subject subject, boolean cleanly, LocalDate today) {
        return withCards(cards.stream()
                .map(card -> card.subject().equals(subject) ? card.practised(cleanly, today) : card)
                .toList());
    }

    public LearnerRecord withPracticeFinished(LocalDate today) {
        return new LearnerRecord(name, stars, refusals, cards, today);
    }

    LearnerRecord withName(String other) {
        return new LearnerRecord(other, stars, refusals, cards, practisedOn);
    }

    public LearnerRecord withRefusal(String reason) {
        Map<String, Integer> changed = new HashMap<>(refusals);
        changed.merge(reason, 1, Integer::sum);
        return new LearnerRecord(name, stars, changed, cards, practisedOn);
    }

    /** Notes something that went wrong in play. It is due at once, however well it was known before. */
    public LearnerRecord withSlip(Card.Subject subject, LocalDate today) {
        List<Card> changed = new ArrayList<>(cards);
        changed.removeIf(card -> card.subject().equals(subject));
        if (changed.size() >= MOST_CARDS) {
            changed.stream()
                    .filter(card -> card.subject() instanceof Card.Mistake)
                    .min(Comparator.comparing(card -> !card.isSettled()))
                    .ifPresent(changed::remove);
        }
        changed.add(card(subject).map(card -> card.repeatedInPlay(today)).orElse(new Card(subject, 1, 0, today)));
        return withCards(changed);
    }

    private LearnerRecord withCards(List<Card> changed) {
        return new LearnerRecord(name, stars, refusals, changed, practisedOn);
    }
}
