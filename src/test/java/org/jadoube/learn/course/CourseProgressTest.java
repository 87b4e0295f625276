package org.jadoube.learn.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jadoube.coach.Audience.MoveStyle;
import org.jadoube.learn.course.CourseProgress.Standing;
import org.jadoube.learn.exercise.Pupil;
import org.jadoube.learn.practice.Drill;
import org.jadoube.people.Card;
import org.jadoube.people.LearnerRecord;
import org.junit.jupiter.api.Test;

class CourseProgressTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 2);
    private static final Course COURSE = Course.standard();

    private static LearnerRecord mastered(LearnerRecord learner, String id) {
        for (Drill drill : Drill.ofCard(Pupil.lesson(id))) {
            learner = drill.credit(learner, 3, TODAY);
        }
        return learner;
    }

    @Test
    void onlyRepeatedSlipsTakeATickAwayAndTheLessonWinsItBack() {
        Card.Subject knight = new Card.LessonTopic("knight");
        LearnerRecord once = mastered(LearnerRecord.EMPTY, "knight").withSlip(knight, TODAY);
        LearnerRecord twice = once.withSlip(knight, TODAY);
        assertThat(Stream.of(once, twice, mastered(twice, "knight"))
                        .map(learner -> new CourseProgress(learner).standing(Pupil.lesson("knight"))))
                .containsExactly(Standing.MASTERED, Standing.SHAKY, Standing.MASTERED);
    }

    @Test
    void whatIsKnownIsPassedButEarnsNoStars() {
        CourseProgress progress = new CourseProgress(LearnerRecord.EMPTY.withKnown(
                Placement.standard().probes().get(0).lessons()));
        assertThat(progress.nextLesson(COURSE)).contains(Pupil.lesson("pawn"));
        assertThat(progress.isPassed(COURSE.chapters().get(0))).isTrue();
        assertThat(progress.learner().totalStars()).isZero();
    }

    @Test
    void movesAreWordsUntilBothLessonsOnNotationArePassed() {
        LearnerRecord reader = mastered(LearnerRecord.EMPTY, "reading-moves");
        assertThat(new CourseProgress(reader).audience().style()).isEqualTo(MoveStyle.WORDS);
        assertThat(new CourseProgress(mastered(reader, "writing-moves"))
                        .audience()
                        .style())
                .isEqualTo(MoveStyle.NOTATION);
    }

    @Test
    void whatWasEarnedStaysWhenALessonOrACourseGrows() {
        LearnerRecord learner = LearnerRecord.EMPTY;
        for (Lesson lesson : COURSE.only(Course.CourseStage.FIRST).lessons()) {
            learner = mastered(learner, lesson.id());
        }
        Lesson rook = Pupil.lesson("rook");
        Lesson longer = new Lesson(
                rook.id(),
                rook.title(),
                rook.picture(),
                rook.about(),
                rook.demonstration(),
                Stream.concat(rook.exercises().stream(), Pupil.lesson("bishop").exercises().stream())
                        .toList());
        Course grown = new Course(List.of(new Course.Chapter(
                "more", "More", "Land", Course.CourseStage.FIRST, List.of(longer, Pupil.lesson("forks")))));
        CourseProgress progress = new CourseProgress(learner);
        assertThat(progress.standing(longer)).isEqualTo(Standing.MASTERED);
        assertThat(progress.stars(longer)).isEqualTo(3);
        assertThat(progress.hasCertificate(grown)).isTrue();
        assertThat(progress.nextLesson(grown)).contains(Pupil.lesson("forks"));
        assertThat(new CourseProgress(mastered(LearnerRecord.EMPTY, "rook")).hasCertificate(grown))
                .isFalse();
    }
}
