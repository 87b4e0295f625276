package org.jadoube.learn.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.course.CourseProgress.Standing;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.learn.exercise.Pupil;
import org.jadoube.learn.opening.Repertoires;
import org.jadoube.people.Card;
import org.jadoube.people.LearnerRecord;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.junit.jupiter.api.Test;

class PracticeTest {
    private static final LocalDate DAY = LocalDate.of(2025, 3, 1);
    private static final Course COURSE = Course.standard();
    private static final Card.LessonTopic PINS = new Card.LessonTopic("pins");
    static final Card.Mistake BLUNDER =
            new Card.Mistake(Pupil.exercise("threats", 2).start().position(), Pupil.move("g8f6"), Pupil.move("g7g6"));

    @Test
    void aNewLearnerGetsTheFirstLessons() {
        List<Drill> plan = Practice.plan(LearnerRecord.EMPTY, COURSE, Repertoires.NONE, DAY);
        assertThat(plan).startsWith(Drill.of(Pupil.lesson("rook")).toArray(Drill[]::new));
        assertThat(Practice.estimate(plan)).isEqualTo(Practice.LENGTH);
    }

    @Test
    void brokenRulesAndOwnMistakesComeFirst() {
        List<Drill> plan = Practice.plan(
                LearnerRecord.EMPTY.withSlip(BLUNDER, DAY).withSlip(PINS, DAY), COURSE, Repertoires.NONE, DAY);
        assertThat(plan.subList(0, 6)).extracting(Drill::card).containsExactly(PINS, PINS, PINS, PINS, BLUNDER, null);
    }

    @Test
    void aLongRecordStillTakesTenMinutes() {
        LearnerRecord progress = LearnerRecord.EMPTY.withSlip(BLUNDER, DAY);
        for (Lesson lesson : COURSE.lessons()) {
            progress = progress.withSlip(new Card.LessonTopic(lesson.id()), DAY);
        }
        List<Drill> plan = Practice.plan(progress, COURSE, Repertoires.NONE, DAY);
        assertThat(Practice.estimate(plan)).isEqualTo(Practice.LENGTH);
        assertThat(plan).extracting(Drill::card).contains(BLUNDER);
    }

    @Test
    void aMistakeComesBackAtGrowingIntervalsUntilSettled() {
        LearnerRecord progress = LearnerRecord.EMPTY.withSlip(BLUNDER, DAY);
        List<Integer> days = new ArrayList<>();
        for (int day = 0; day < 100; day++) {
            LocalDate today = DAY.plusDays(day);
            Drill first =
                    Practice.plan(progress, COURSE, Repertoires.NONE, today).get(0);
            if (BLUNDER.equals(first.card())) {
                days.add(day);
                progress = first.credit(progress, day == 4 ? 2 : 3, today);
            }
        }
        assertThat(days).containsExactly(0, 1, 4, 5, 6, 9, 16, 37);
    }

    @Test
    void aMistakeIsMendedByAnySoundMoveButNotByItself() {
        Exercise retry = Practice.plan(LearnerRecord.EMPTY.withSlip(BLUNDER, DAY), COURSE, Repertoires.NONE, DAY)
                .get(0)
                .exercise();
        assertThat(retry.task()).contains("Here you played knight to f6");
        assertThat(Pupil.play(Pupil.begin(retry), "g8f6").remark().sentence()).contains("checkmate on f7");
        assertThat(Pupil.play(Pupil.begin(retry), "d8e7").state()).isEqualTo(AttemptState.SOLVED);
    }

    @Test
    void aLessonIsMasteredOnlyWhileItsRuleIsKept() {
        Lesson pins = Pupil.lesson("pins");
        LearnerRecord progress = LearnerRecord.EMPTY;
        assertThat(new CourseProgress(progress).standing(pins)).isEqualTo(Standing.NEW);
        assertThat(new CourseProgress(progress.withStars("pins", 0, 3)).standing(pins))
                .isEqualTo(Standing.STARTED);
        progress = solveAll(Drill.of(pins), progress, 1);
        assertThat(new CourseProgress(progress).standing(pins)).isEqualTo(Standing.SHAKY);
        progress = solveAll(Drill.of(pins), solveAll(Drill.of(pins), progress, 3), 1);
        assertThat(new CourseProgress(progress).stars(pins)).isEqualTo(3);
        assertThat(new CourseProgress(progress).standing(pins)).isEqualTo(Standing.MASTERED);
        progress = progress.withSlip(PINS, DAY);
        assertThat(new CourseProgress(progress).standing(pins)).isEqualTo(Standing.MASTERED);
        progress = progress.withSlip(PINS, DAY).withSlip(PINS, DAY);
        assertThat(new CourseProgress(progress).standing(pins)).isEqualTo(Standing.SHAKY);
        assertThat(new CourseProgress(solveAll(Drill.ofCard(pins), progress, 3)).standing(pins))
                .isEqualTo(Standing.MASTERED);
    }

    @Test
    void onlyASettledCardMakesRoomForAnother() {
        LearnerRecord progress = LearnerRecord.EMPTY.withSlip(PINS, DAY).withSlip(BLUNDER, DAY);
        List<Move> moves = Position.standard().legalMoves();
        for (Move played : moves) {
            for (Move better : moves) {
                progress = played.equals(better)
                        ? progress
                        : progress.withSlip(new Card.Mistake(Position.standard(), played, better), DAY);
            }
        }
        assertThat(progress.cards())
                .hasSizeGreaterThan(LearnerRecord.MAX_CARDS)
                .extracting(Card::subject)
                .contains(PINS, BLUNDER);
        for (int year = 0; year < 5; year++) {
            progress = progress.withCardPractised(BLUNDER, true, DAY.plusYears(year));
        }
        assertThat(progress.withSlip(new Card.LessonTopic("forks"), DAY).cards())
                .hasSameSizeAs(progress.cards())
                .extracting(Card::subject)
                .doesNotContain(BLUNDER);
    }

    private static LearnerRecord solveAll(List<Drill> drills, LearnerRecord start, int stars) {
        LearnerRecord progress = start;
        for (Drill drill : drills) {
            progress = drill.credit(progress, stars, DAY);
        }
        return progress;
    }
}
