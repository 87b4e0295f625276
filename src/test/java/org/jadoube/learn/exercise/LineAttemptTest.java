package org.jadoube.learn.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import org.jadoube.coach.tactics.Combination;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.practice.Retries;
import org.jadoube.rules.Square;
import org.junit.jupiter.api.Test;

class LineAttemptTest {
    private static final Combination FORK =
            Combination.parse("3rk3/pp3ppp/8/3N4/8/7P/PP3PP1/6K1 b - - 0 1\td8a8 d5c7 e8d7 c7a8");

    private final Attempt attempt = Pupil.begin(Retries.ofPuzzle(FORK).exercise());

    @Test
    void startsWithTheOpponentsMoveAndNamesTheMotifAfterwards() {
        assertThat(attempt.snapshot().game().position()).isEqualTo(FORK.start());
        attempt.proceed();
        assertThat(attempt.snapshot().game().lastMove()).contains(Pupil.move("d8a8"));
        AttemptSnapshot solved = Pupil.play(attempt, "d5c7", "c7a8");
        assertThat(solved.stars()).isEqualTo(3);
        assertThat(solved.remark().sentence()).contains("Your knight forks their king and rook.");
        while (attempt.snapshot().waitsOnTime()) {
            attempt.proceed();
        }
        assertThat(attempt.snapshot().game().lastMove()).contains(Pupil.move("d5c7"));
        assertThat(attempt.snapshot().arrows()).extracting(Shape::to).containsExactly(Square.E8, Square.A8);
    }

    @Test
    void aWrongMoveIsToldWhatPunishesItAndTriedAgainFromThere() {
        Pupil.play(attempt, "d5c7", "h3h4");
        attempt.proceed();
        AttemptSnapshot missed = attempt.snapshot();
        assertThat(missed.state()).isEqualTo(AttemptState.MISSED);
        assertThat(missed.remark().proof().line()).startsWith(Pupil.move("h3h4"), Pupil.move("d7c7"));
        assertThat(missed.remark().sentence()).contains("king can take");
        attempt.retry();
        assertThat(Pupil.play(attempt, "c7a8").stars()).isEqualTo(2);
    }

    @Test
    void anIllegalMoveIsExplainedAtNoCost() {
        assertThat(Pupil.play(attempt, "d5d6").remark().sentence()).contains("knight");
        assertThat(Pupil.play(attempt, "d5c7", "c7a8").faultless()).isTrue();
    }

    @Test
    void anyMateCounts() {
        Combination mate = Combination.parse("6k1/p4ppp/8/8/8/8/8/2RR2K1 b - - 0 1\ta7a6 d1d8");
        assertThat(Pupil.play(Pupil.begin(Retries.ofPuzzle(mate).exercise()), "c1c8")
                        .stars())
                .isEqualTo(3);
    }
}
