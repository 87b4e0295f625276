package org.jadoube.learn.course;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.people.Earned;
import org.jadoube.people.LearnerRecord;

/** A few of a chapter's exercises, mixed, with one try at each. Passing it passes the chapter. */
public record ChapterTest(Course.Chapter chapter) {
    public static final int QUESTIONS = 5;
    public static final int PASS_MARK = 4;

    /** Takes from each lesson in turn. */
    public List<Exercise> questions(long seed) {
        Random random = new Random(seed);
        List<Deque<Exercise>> piles = new ArrayList<>();
        for (Lesson lesson : chapter.lessons()) {
            List<Exercise> fair = new ArrayList<>(lesson.exercises().stream()
                    .filter(ChapterTest::isFair)
                    .map(ChapterTest::withoutArrows)
                    .toList());
            Collections.shuffle(fair, random);
            piles.add(new ArrayDeque<>(fair));
        }
        Collections.shuffle(piles, random);
        List<Exercise> questions = new ArrayList<>();
        for (int turn = 0; turn < QUESTIONS * piles.size() && questions.size() < QUESTIONS; turn++) {
            Optional.ofNullable(piles.get(turn % piles.size()).poll()).ifPresent(questions::add);
        }
        return questions;
    }

    /** The best score so far; empty if it has never been taken. */
    public Optional<Integer> best(LearnerRecord learner) {
        return Optional.ofNullable(learner.earned().bests().get(id()));
    }

    public boolean isPassedBy(LearnerRecord learner) {
        return learner.earned().best(id()) >= PASS_MARK;
    }

    /** The record after the test, with so many answers right. */
    public LearnerRecord taken(LearnerRecord learner, int right) {
        LearnerRecord scored = learner.withEarned(Earned.score(id(), right));
        return right < PASS_MARK
                ? scored
                : new CourseProgress(scored.withKnown(
                                chapter.lessons().stream().map(Lesson::id).toList()))
                        .withEarned(Course.standard());
    }

    private String id() {
        return "test:" + chapter.id();
    }

    /** Leaves out games and races, which are long, and exercises that only copy arrows or ask for an illegal move. */
    private static boolean isFair(Exercise exercise) {
        Challenge challenge = exercise.challenge();
        return !(challenge instanceof Challenge.PlaySmall
                || challenge instanceof Challenge.Race
                || challenge instanceof Challenge.Provoke
                || (challenge instanceof Challenge.Copy copy && copy.arrows()));
    }

    private static Exercise withoutArrows(Exercise exercise) {
        return exercise.challenge() instanceof Challenge.Collect collect
                ? new Exercise(
                        exercise.task(),
                        exercise.hint(),
                        exercise.done(),
                        exercise.start(),
                        exercise.view(),
                        new Challenge.Collect(collect.targets(), collect.only(), false),
                        exercise.facts())
                : exercise;
    }
}
