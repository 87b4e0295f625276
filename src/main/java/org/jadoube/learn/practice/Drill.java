package org.jadoube.learn.practice;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.AttemptSnapshot;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.learn.small.SmallOpponent;
import org.jadoube.people.Card;
import org.jadoube.people.Count;
import org.jadoube.people.LearnerRecord;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * An exercise, and what solving it counts towards.
 *
 * @param lesson where the exercise comes from, if from a lesson, with its index there
 * @param card the card that it practises, if any
 */
public record Drill(Exercise exercise, @Nullable Lesson lesson, int index, Card.@Nullable Subject card) {
    /** A lesson's exercises, in order. */
    public static List<Drill> of(Lesson lesson) {
        return of(lesson, null);
    }

    /** The same, counting as practice of the lesson's card if there is one. */
    public static List<Drill> ofCard(Lesson lesson) {
        return of(lesson, new Card.LessonTopic(lesson.id()));
    }

    private static List<Drill> of(Lesson lesson, Card.@Nullable Subject card) {
        return IntStream.range(0, lesson.exercises().size())
                .mapToObj(i -> new Drill(lesson.exercises().get(i), lesson, i, card))
                .toList();
    }

    /** The record after this drill was solved. One slip is forgiven in a lesson, but none in one's own mistake. */
    public LearnerRecord credit(LearnerRecord progress, int stars, LocalDate today) {
        LearnerRecord starred = lesson == null
                ? progress
                : new CourseProgress(progress.withStars(lesson.id(), index, stars)).withEarned(Course.standard());
        boolean cleanly = stars >= (lesson == null ? Attempt.MAX_STARS : 2);
        boolean completesCard = lesson == null || index == lesson.exercises().size() - 1;
        return card != null && (completesCard || !cleanly) ? starred.withCardPractised(card, cleanly, today) : starred;
    }

    /** Whether a solution passes in a test. Collecting by a slightly longer way is no mistake. */
    public boolean isRightFirstTime(AttemptSnapshot solved) {
        return exercise.challenge() instanceof Challenge.Collect
                ? solved.stars() >= 2
                : solved.stars() == Attempt.MAX_STARS && solved.faultless();
    }

    /** What a solution adds to the learner's journal. */
    public Map<String, Integer> counts(AttemptSnapshot solved) {
        if (exercise.challenge() instanceof Challenge.Recall recall && recall.shown()) {
            return Map.of();
        }
        Map<String, Integer> counts = new HashMap<>(Map.of(Count.SOLVED.key(), 1));
        if (exercise.challenge() instanceof Challenge.PlaySmall play && play.opponent() != SmallOpponent.FRIEND) {
            counts.put(Count.SMALL_PLAYED.key(Words.id(play.game())), 1);
            if (solved.isWon()) {
                counts.put(Count.SMALL_WON.key(Words.id(play.game())), 1);
            }
        }
        return counts;
    }
}
