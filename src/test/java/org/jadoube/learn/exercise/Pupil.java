package org.jadoube.learn.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.jadoube.coach.Audience;
import org.jadoube.ending.Tablebase;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;

/** Does exercises for the tests. */
public final class Pupil {
    private Pupil() {}

    public static Lesson lesson(String id) {
        return Course.standard().lesson(id).orElseThrow();
    }

    public static Exercise exercise(String lesson, int index) {
        return lesson(lesson).exercises().get(index);
    }

    public static Attempt begin(Exercise exercise) {
        return Attempt.at(exercise, Audience.EXPERIENCED, new Random(1), () -> 0, Tablebase.THREE_MEN);
    }

    public static Attempt begin(String lesson, int index) {
        return begin(exercise(lesson, index));
    }

    public static void finish(Attempt attempt) {
        for (int step = 0; step < 200 && attempt.snapshot().state() == AttemptState.OPEN; step++) {
            attempt.answer(attempt.solution());
            attempt.proceed();
        }
        assertThat(attempt.snapshot().state()).isEqualTo(AttemptState.SOLVED);
    }

    /** Attempts moves such as "e2e4", and gives the picture after the last. */
    public static AttemptSnapshot play(Attempt attempt, String... moves) {
        for (String move : moves) {
            attempt.answer(new Answer.Played(move(move)));
        }
        return attempt.snapshot();
    }

    public static Move move(String squares) {
        return new Move(
                Square.parse(squares.substring(0, 2)).orElseThrow(),
                Square.parse(squares.substring(2)).orElseThrow());
    }
}
