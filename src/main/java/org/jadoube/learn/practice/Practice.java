package org.jadoube.learn.practice;

import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.opening.Repertoires;
import org.jadoube.people.Card;
import org.jadoube.people.Earned;
import org.jadoube.people.LearnerRecord;

/** Draws up about ten minutes of exercises from a learner's record. */
public final class Practice {
    static final Duration LENGTH = Duration.ofMinutes(10);

    private final List<Drill> drills = new ArrayList<>();
    private Duration left = LENGTH;

    private Practice() {}

    /**
     * First come the cards that are due, lessons and mistakes by turns. Time left over goes to exercises solved with
     * fewer than three stars, and then to the lessons that come next.
     */
    public static List<Drill> plan(LearnerRecord progress, Course course, Repertoires openings, LocalDate today) {
        Practice practice = new Practice();
        List<List<Drill>> topics = new ArrayList<>();
        List<List<Drill>> mistakes = new ArrayList<>();
        for (Card card : due(progress, today)) {
            if (card.subject() instanceof Card.LessonTopic topic) {
                course.lesson(topic.lesson()).ifPresent(lesson -> topics.add(Drill.ofCard(lesson)));
            }
            Retries.ofCard(card.subject(), openings).ifPresent(drill -> mistakes.add(List.of(drill)));
        }
        for (int i = 0; i < Math.max(topics.size(), mistakes.size()); i++) {
            practice.add(i < topics.size() ? topics.get(i) : List.of());
            practice.add(i < mistakes.size() ? mistakes.get(i) : List.of());
        }
        for (int stars : new int[] {1, 2, 0}) {
            for (Lesson lesson : course.lessons()) {
                if (lesson.smallGame().isPresent()
                        || (stars == 0 && progress.known().contains(lesson.id()))) {
                    continue;
                }
                Drill.of(lesson).stream()
                        .filter(drill -> progress.stars(lesson.id(), drill.index()) == stars)
                        .forEach(practice::fillWith);
            }
        }
        return List.copyOf(practice.drills);
    }

    /** The longest overdue first, and among those the most often repeated. A beginner's wait until they can be understood. */
    public static List<Card> due(LearnerRecord progress, LocalDate today) {
        CourseProgress met = new CourseProgress(progress);
        Course course = Course.standard();
        boolean beginner = met.isBeginner(course);
        return progress.cards().stream()
                .filter(card -> card.isDue(today))
                .filter(card -> card.subject() instanceof Card.LessonTopic topic
                        ? course.lesson(topic.lesson())
                                .map(lesson -> met.isWithinReach(course, lesson))
                                .orElse(true)
                        : !beginner || !(card.subject() instanceof Card.Mistake))
                .sorted(Comparator.comparing(Card::due).thenComparing(Card::times, Comparator.reverseOrder()))
                .toList();
    }

    /** A learner's record after they have missed an ending, or one of their own old mistakes, that they chose to train. */
    public static LearnerRecord missedInTraining(LearnerRecord learner, Card.Subject card, LocalDate today) {
        return learner.withSlip(card, today).withEarned(Earned.score(CourseProgress.IMPROVER, 1));
    }

    /** A rough guess at how long a beginner needs. */
    public static Duration estimate(List<Drill> drills) {
        return Duration.ofSeconds(drills.stream().mapToInt(Practice::seconds).sum());
    }

    private static int seconds(Drill drill) {
        Challenge challenge = drill.exercise().challenge();
        if (challenge instanceof Challenge.PlayOut) {
            return 90;
        } else if (challenge instanceof Challenge.Recall) {
            return 15;
        }
        return drill.lesson() == null ? 60 : 30;
    }

    private void fillWith(Drill drill) {
        if (drills.stream().noneMatch(planned -> planned.exercise().equals(drill.exercise()))) {
            add(List.of(drill));
        }
    }

    private void add(List<Drill> group) {
        if (estimate(group).compareTo(left) <= 0) {
            left = left.minus(estimate(group));
            drills.addAll(group);
        }
    }
}
