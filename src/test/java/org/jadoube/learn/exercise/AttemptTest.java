package org.jadoube.learn.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jadoube.learn.exercise.Pupil.begin;
import static org.jadoube.learn.exercise.Pupil.finish;
import static org.jadoube.learn.exercise.Pupil.play;

import java.time.Duration;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jadoube.coach.Audience;
import org.jadoube.coach.Audience.MoveStyle;
import org.jadoube.ending.Tablebase;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;
import org.jadoube.text.Remark;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AttemptTest {
    @ParameterizedTest
    @CsvSource({"a1a8", "a1e1"})
    void anyMoveThatMeetsTheGoalIsAccepted(String check) {
        assertThat(play(begin("check", 0), check).stars()).isEqualTo(3);
    }

    @Test
    void aCheckThatIsNotMateShowsTheWayOut() {
        AttemptSnapshot picture = play(begin("mate-in-one", 2), "a7a8");
        assertThat(picture.state()).isEqualTo(AttemptState.MISSED);
        assertThat(picture.remark().sentence()).contains("can escape to");
        assertThat(picture.remark().arrows()).extracting(Shape::from).containsExactly(Square.E8);
    }

    @Test
    void anUnsoundMoveIsAnsweredWithItsRefutation() {
        AttemptSnapshot picture = play(begin("threats", 2), "a7a6");
        assertThat(picture.remark().sentence()).endsWith("Their queen can give checkmate on f7.");
        assertThat(picture.remark().arrows()).contains(new Shape(Shape.Colour.RED, Square.H5, Square.F7));
    }

    @ParameterizedTest
    @CsvSource({"g7g6", "d8e7", "d8f6"})
    void everySoundDefenceIsAccepted(String defence) {
        assertThat(play(begin("threats", 2), defence).state()).isEqualTo(AttemptState.SOLVED);
    }

    @Test
    void aRetryKeepsTheSlipAndTheSecondHintShowsTheMove() {
        Attempt attempt = begin("mate-in-one", 0);
        play(attempt, "a1a2");
        attempt.retry();
        assertThat(play(attempt, "a1a8").stars()).isEqualTo(2);

        attempt = begin("mate-in-one", 0);
        attempt.hint();
        assertThat(attempt.snapshot().help().arrows()).isEmpty();
        attempt.hint();
        assertThat(attempt.snapshot().help().arrows())
                .containsExactly(new Shape(Shape.Colour.BLUE, Square.A1, Square.A8));
        assertThat(play(attempt, "a1a8").stars()).isEqualTo(1);
    }

    @Test
    void anIllegalMoveIsRefusedWithItsReason() {
        AttemptSnapshot picture = play(begin("castling-conditions", 3), "e1c1");
        assertThat(picture.state()).isEqualTo(AttemptState.OPEN);
        assertThat(picture.remark().sentence()).contains("castle", "d1");
    }

    @Test
    void starsForCollectingFollowTheLengthOfTheRoute() {
        assertThat(play(begin("rook", 0), "d2d7").stars()).isEqualTo(3);
        assertThat(play(begin("rook", 0), "d2d8", "d8d7").stars()).isEqualTo(2);
        assertThat(play(begin("rook", 0), "d2a2", "a2a8", "a8d8", "d8d7").stars())
                .isEqualTo(1);
        assertThat(begin("knight", 4).snapshot().tally()).endsWith("3");
    }

    @Test
    void aPawnThatOvershootsMustStartAgain() {
        Attempt attempt = begin("pawn", 3);
        assertThat(play(attempt, "c2c4").state()).isEqualTo(AttemptState.MISSED);
        attempt.retry();
        assertThat(attempt.snapshot().targets()).containsExactly(Square.C3, Square.C4, Square.F4);
    }

    @Test
    void aRaceIsTimedFromTheFirstAnswer() {
        AtomicLong now = new AtomicLong();
        Attempt race = Attempt.at(
                Pupil.exercise("square-race", 0),
                Audience.EXPERIENCED.with(MoveStyle.WORDS),
                new Random(3),
                now::get,
                Tablebase.THREE_MEN);
        now.addAndGet(Duration.ofHours(1).toNanos());
        race.answer(race.solution());
        now.addAndGet(Duration.ofSeconds(39).toNanos());
        race.proceed();
        assertThat(race.snapshot().tally()).contains("1 of 5", "1 s left");
        now.addAndGet(Duration.ofSeconds(2).toNanos());
        race.answer(race.solution());
        assertThat(race.snapshot().remark().sentence()).startsWith("Time is up, with 1 of 5");
        race.retry();
        finish(race);
    }

    @ParameterizedTest
    @CsvSource({
        "0, Pd4, no letter",
        "1, nc3, capital",
        "1, Kc3, that is N",
        "1, Nf3, name of the square",
        "1, Nxc3, no x",
        "1, Nbc3, only when two",
        "2, Bc6, usually written with an x",
        "3, e5, file that it leaves",
        "4, Re1, Two pieces",
        "4, ' Rfe1 ', Well done"
    })
    void aWrittenMoveIsToldWhatIsWrongWithIt(int index, String text, String remark) {
        Attempt attempt = begin("writing-moves", index);
        attempt.answer(new Answer.Wrote(text));
        assertThat(attempt.snapshot().remark().sentence()).contains(remark);
    }

    @Test
    void aLoosePieceAndStalemateAreStoppedAtOnce() {
        Attempt attempt = begin("queen-mate", 0);
        assertThat(play(attempt, "e7g7").state()).isEqualTo(AttemptState.MISSED);
        assertThat(attempt.snapshot().remark().sentence()).contains("take your queen");
        attempt.retry();
        assertThat(play(attempt, "e7f7").remark().sentence()).startsWith("That is stalemate");
    }

    @ParameterizedTest
    @EnumSource(Role.class)
    void theStarHuntMakesVariedExercisesThatCanBeSolved(Role role) {
        Random random = new Random(role.ordinal());
        Set<Challenge> seen = new HashSet<>();
        for (int round = 0; round < 25; round++) {
            Exercise exercise = StarHunt.generate(role, round, random);
            Attempt attempt = begin(exercise);
            finish(attempt);
            assertThat(attempt.snapshot().stars()).isEqualTo(3);
            seen.add(exercise.challenge());
        }
        assertThat(seen).hasSizeGreaterThan(18);
    }

    @ParameterizedTest
    @CsvSource({"mate-in-one, a1a2, a1, a8, 1", "rook, d2e3, d2, d7, 2"})
    void twoMissesBringAHintAndThreeShowTheMove(String lesson, String wrong, String from, String to, int stars) {
        Attempt attempt = begin(lesson, 0);
        assertThat(play(attempt, wrong).help()).isNull();
        attempt.retry();
        assertThat(play(attempt, wrong).help().sentence())
                .isEqualTo(Pupil.exercise(lesson, 0).hint());
        assertThat(attempt.snapshot().revealed()).isNull();
        attempt.retry();
        AttemptSnapshot third = play(attempt, wrong);
        assertThat(third.state()).isEqualTo(AttemptState.OPEN);
        assertThat(third.help().arrows())
                .containsExactly(new Shape(
                        Shape.Colour.BLUE,
                        Square.parse(from).orElseThrow(),
                        Square.parse(to).orElseThrow()));
        assertThat(play(attempt, from + to).stars()).isEqualTo(stars);
    }

    @ParameterizedTest
    @CsvSource({
        "0, e5d5, behind it, D6",
        "1, e5d6, did not just move, ",
        "1, e5d5, did not just move, ",
        "1, e5f5, behind it, F6",
        "3, b4c4, behind it, C3"
    })
    void aWrongCaptureInTheLessonOnEnPassantIsAnsweredAboutIt(int index, String move, String words, Square landing) {
        Remark remark = play(begin("en-passant", index), move).remark();
        assertThat(remark.sentence()).containsIgnoringCase(words).doesNotContain("never back", "nothing to take");
        if (landing != null) {
            assertThat(remark.arrows()).extracting(Shape::to).contains(landing);
        }
    }

    @Test
    void aDevelopingMoveMustNotBlockACentrePawn() {
        assertThat(play(begin("development", 2), "f8d6").state()).isEqualTo(AttemptState.MISSED);
    }

    @Test
    void aLearnerWhoCannotReadNotationIsAnsweredInWords() {
        Attempt attempt = Attempt.at(
                Pupil.exercise("threats", 2),
                Audience.EXPERIENCED.with(MoveStyle.WORDS),
                new Random(1),
                () -> 0,
                Tablebase.THREE_MEN);
        assertThat(play(attempt, "a7a6").remark().sentence()).contains("queen").doesNotContain("Qx");
    }
}
