package org.jadoube.learn;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jadoube.people.Card;
import org.jadoube.people.LearnerRecord;

/** A learner's record, read against the lessons. */
public record CourseProgress(LearnerRecord learner) {
    public enum Standing {
        NEW,
        STARTED,
        /** Finished, but with one star, or with a rule that still goes wrong in play. */
        SHAKY,
        MASTERED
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
        boolean slipping = learner.card(new Card.LessonTopic(lesson.id()))
                .filter(card -> card.streak() == 0)
                .isPresent();
        return stars(lesson) < 2 || slipping ? Standing.SHAKY : Standing.MASTERED;
    }

    public List<Lesson> withStanding(Standing standing, List<Lesson> lessons) {
        return lessons.stream().filter(lesson -> standing(lesson) == standing).toList();
    }

    public Optional<Lesson> nextLesson(Course course) {
        return course.lessons().stream().filter(lesson -> !hasFinished(lesson)).findFirst();
    }

    /** The first unsolved exercise, or the first of all in a finished lesson. */
    public int nextExercise(Lesson lesson) {
        return Math.max(0, starsOf(lesson).boxed().toList().indexOf(0));
    }

    private IntStream starsOf(Lesson lesson) {
        return IntStream.range(0, lesson.exercises().size()).map(exercise -> learner.stars(lesson.id(), exercise));
    }
}
