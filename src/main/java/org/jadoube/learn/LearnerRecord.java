package org.jadoube.learn;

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
    /** Beyond this many cards, the oldest mistakes make room, settled ones first. */
    static final int MOST_CARDS = 300;

    public enum Standing {
        NEW,
        STARTED,
        /** Finished, but with one star, or with a rule that still goes wrong in play. */
        SHAKY,
        MASTERED
    }

    public LearnerRecord {
        stars = Map.copyOf(stars);
        refusals = Map.copyOf(refusals);
        cards = List.copyOf(cards);
    }

    public static LearnerRecord fresh(String name) {
        return new LearnerRecord(name, Map.of(), Map.of(), List.of(), null);
    }

    public int stars(Lesson lesson, int exercise) {
        List<Integer> earned = stars.getOrDefault(lesson.id(), List.of());
        return exercise < earned.size() ? earned.get(exercise) : 0;
    }

    public int solved(Lesson lesson) {
        return (int) starsOf(lesson).filter(earned -> earned > 0).count();
    }

    public boolean hasFinished(Lesson lesson) {
        return solved(lesson) == lesson.exercises().size();
    }

    /** The average over a finished lesson, rounded to the nearest star; 0 until it is finished. */
    public int stars(Lesson lesson) {
        return hasFinished(lesson) ? (int) Math.round(starsOf(lesson).average().orElse(0)) : 0;
    }

    public Standing standing(Lesson lesson) {
        if (!hasFinished(lesson)) {
            return solved(lesson) == 0 ? Standing.NEW : Standing.STARTED;
        }
        boolean slipping = card(new Card.LessonTopic(lesson.id()))
                .filter(card -> card.streak() == 0)
                .isPresent();
        return stars(lesson) < 2 || slipping ? Standing.SHAKY : Standing.MASTERED;
    }

    public Optional<Lesson> nextLesson(Course course) {
        return course.lessons().stream().filter(lesson -> !hasFinished(lesson)).findFirst();
    }

    /** The first unsolved exercise, or the first of all in a finished lesson. */
    public int nextExercise(Lesson lesson) {
        return IntStream.range(0, lesson.exercises().size())
                .filter(i -> stars(lesson, i) == 0)
                .findFirst()
                .orElse(0);
    }

    public Optional<Card> card(Card.Subject subject) {
        return cards.stream().filter(card -> card.subject().equals(subject)).findFirst();
    }

    /** Keeps the better of the old stars and the new. */
    public LearnerRecord withStars(Lesson lesson, int exercise, int earned) {
        Map<String, List<Integer>> changed = new HashMap<>(stars);
        changed.put(
                lesson.id(),
                IntStream.range(0, lesson.exercises().size())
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

    LearnerRecord withRefusal(String reason) {
        Map<String, Integer> changed = new HashMap<>(refusals);
        changed.merge(reason, 1, Integer::sum);
        return new LearnerRecord(name, stars, changed, cards, practisedOn);
    }

    /** Notes something that went wrong in play. It is due at once, however well it was known before. */
    LearnerRecord withSlip(Card.Subject subject, LocalDate today) {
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

    private IntStream starsOf(Lesson lesson) {
        return IntStream.range(0, lesson.exercises().size()).map(i -> stars(lesson, i));
    }
}
