package org.jadoube.learn.ending;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jadoube.coach.Audience;
import org.jadoube.ending.Tablebase;
import org.jadoube.learn.LessonNotation;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.exercise.Answer;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.AttemptSnapshot;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.exercise.Pupil;
import org.jadoube.learn.opening.Repertoires;
import org.jadoube.learn.practice.Practice;
import org.jadoube.people.Card;
import org.jadoube.people.LearnerRecord;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EndingTrainerTest {
    @TempDir
    static Path home;

    private static Tablebase tables;

    @BeforeAll
    static void openTables() {
        tables = Tablebase.in(home);
    }

    private static Position deal(EndingKind kind, int earlier, long seed) {
        return EndingDealer.deal(kind, earlier, tables, new Random(seed), new Progress());
    }

    private static Attempt begin(EndingKind kind, String fen) {
        return Pupil.begin(kind.exercise(LessonNotation.position(fen)));
    }

    /** Philidor has a test of its own. The others that are left out need eleven more tables of four men, which would take too long here. */
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"TWO_ROOKS", "TWO_BISHOPS", "PHILIDOR", "QUEEN_AGAINST_PAWN", "ROOK_AGAINST_PAWN"})
    void theEasiestAndTheHardestPositionCanBeFinished(EndingKind kind) {
        for (int earlier : kind.ours().size() + kind.theirs().size() > 2 ? List.of(0) : List.of(0, 9)) {
            Pupil.finish(Attempt.at(
                    kind.exercise(deal(kind, earlier, 7)), Audience.EXPERIENCED, new Random(1), () -> 0, tables));
        }
    }

    @Test
    void positionsAreFreshAndGrowHarder() {
        List<Position> first = IntStream.range(0, 20)
                .mapToObj(seed -> deal(EndingKind.ROOK, 0, 7919L * seed))
                .toList();
        assertThat(first)
                .doesNotHaveDuplicates()
                .allMatch(position -> tables.result(position).moves() <= 4);
        assertThat(first).extracting(Position::turn).contains(Side.WHITE, Side.BLACK);
        assertThat(tables.result(deal(EndingKind.ROOK, 4, 1)).moves()).isGreaterThanOrEqualTo(13);
    }

    @Test
    void aWinThatIsThrownAwayIsExplainedAndTriedAgainFromThere() {
        Attempt attempt = begin(EndingKind.PAWN_WIN, "6k1/8/8/4PK2/8/8/8/8 w - - 0 1");
        Pupil.play(attempt, "f5e6");
        attempt.proceed();
        History before = attempt.snapshot().game();
        AttemptSnapshot spoilt = Pupil.play(attempt, "e6f5");
        assertThat(spoilt.state()).isEqualTo(AttemptState.MISSED);
        assertThat(spoilt.remark().sentence()).startsWith("That turns a win into a draw.");
        attempt.retry();
        assertThat(attempt.snapshot().game()).isSameAs(before);
        Pupil.finish(attempt);
        assertThat(attempt.snapshot().stars()).isEqualTo(2);
    }

    @Test
    void theLoneKingFightsThePawnInsteadOfRunningAway() {
        Attempt attempt = begin(EndingKind.PAWN_WIN, "k7/8/8/2PK4/8/8/8/8 w - - 0 1");
        Pupil.play(attempt, "d5d6");
        attempt.proceed();
        assertThat(attempt.snapshot().game().position().king(Side.BLACK).orElseThrow())
                .isIn(Square.B7, Square.B8);
    }

    @Test
    void givingUpThePawnLosesTheLucenaPosition() {
        Attempt attempt = begin(EndingKind.LUCENA, "3k4/1P6/8/8/8/K7/1r6/2R5 w - - 0 1");
        Pupil.play(attempt, "c1h1");
        attempt.proceed();
        assertThat(attempt.snapshot().remark().sentence()).startsWith("Your pawn has gone");
    }

    @Test
    void aMissedEndingComesBackInPracticeAndTheBestIsKept() {
        Position start = deal(EndingKind.PAWN_HOLD, 0, 3);
        LocalDate day = LocalDate.of(2026, 5, 1);
        LearnerRecord learner = LearnerRecord.EMPTY.withSlip(new Card.MissedEnding("pawn-hold", start), day);
        assertThat(Practice.plan(learner, Course.standard(), Repertoires.NONE, day)
                        .get(0)
                        .exercise()
                        .start()
                        .position())
                .isEqualTo(start);
        assertThat(EndingKind.ROOK.best(EndingKind.ROOK.scored(EndingKind.ROOK.scored(learner, 4), 2)))
                .isEqualTo(4);
    }

    @Test
    void theHintsHoldPhilidorsPositionByHisMethod() {
        Attempt attempt = begin(EndingKind.PHILIDOR, "8/R7/8/8/3kp3/8/7r/4K3 w - - 0 1");
        assertThat(attempt.solution()).isEqualTo(new Answer.Played(Pupil.move("a7a3")));
        Pupil.finish(attempt);
    }
}
