package org.jadoube.learn.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.art.Sheet;
import org.jadoube.game.Material;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.Answer;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.learn.exercise.Pupil;
import org.jadoube.learn.opening.Repertoires;
import org.jadoube.learn.practice.Drill;
import org.jadoube.learn.practice.Practice;
import org.jadoube.people.Card;
import org.jadoube.people.LearnerRecord;
import org.jadoube.rules.Move;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JourneyTest {
    private static final Course COURSE = Course.standard();
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 9);

    static Stream<Named<Course.Chapter>> chapters() {
        return COURSE.chapters().stream().map(chapter -> Named.of(chapter.title(), chapter));
    }

    private static LearnerRecord finished(LearnerRecord learner, List<Lesson> lessons) {
        LearnerRecord done = learner;
        for (Drill drill :
                lessons.stream().flatMap(lesson -> Drill.of(lesson).stream()).toList()) {
            done = drill.credit(done, 3, TODAY);
        }
        return done;
    }

    private static String next(LearnerRecord learner) {
        return new CourseProgress(learner).nextStop(COURSE).orElseThrow().id();
    }

    @ParameterizedTest
    @MethodSource("chapters")
    void everyChapterHasALandAndAFullTestFromSeveralLessons(Course.Chapter chapter) {
        List<Exercise> questions = new ChapterTest(chapter).questions(7);
        assertThat(questions).hasSize(ChapterTest.QUESTIONS).doesNotHaveDuplicates();
        assertThat(chapter.lessons().stream()
                        .filter(lesson -> lesson.exercises().stream()
                                .anyMatch(own -> questions.stream()
                                        .anyMatch(asked -> asked.start().equals(own.start())))))
                .hasSizeGreaterThan(1);
        assertThat(Sheet.JOURNEY.drawing(chapter.id())).isNotEmpty();
    }

    @Test
    void aChapterEndsInItsTestWhichAlsoSkipsIt() {
        ChapterTest first = new ChapterTest(COURSE.chapters().get(0));
        LearnerRecord worked = finished(LearnerRecord.EMPTY, first.chapter().lessons());
        assertThat(next(worked)).isEqualTo("test-windmill");
        assertThat(next(first.taken(worked, 1))).isEqualTo("lesson-pawn");
        assertThat(next(first.taken(LearnerRecord.EMPTY, 3))).isEqualTo("lesson-rook");
        assertThat(next(first.taken(LearnerRecord.EMPTY, 4))).isEqualTo("lesson-pawn");
    }

    @Test
    void aSlipOrTwoInThePlacementSendsNobodyBack() {
        Placement placement = Placement.standard();
        Set<Integer> mostly = Set.of(0, 1, 2, 4, 6, 7, 8, 9);
        LearnerRecord placed = placement.placed(LearnerRecord.EMPTY, mostly, TODAY);
        assertThat(next(placed)).isEqualTo("lesson-square-race");
        assertThat(Practice.due(placed, TODAY))
                .extracting(Card::subject)
                .containsExactly(new Card.LessonTopic("setting-up"), new Card.LessonTopic("check"));
        assertThat(next(placement.placed(LearnerRecord.EMPTY, Set.of(2), TODAY)))
                .isEqualTo("lesson-rook");
        Set<Integer> all = IntStream.range(0, placement.probes().size()).boxed().collect(Collectors.toSet());
        assertThat(next(placement.placed(LearnerRecord.EMPTY, all, TODAY))).isEqualTo("lesson-discovered-attacks");
    }

    @Test
    void aBeginnerIsOfferedOnlyWhatTheyHaveMetAndTheirNextLesson() {
        LearnerRecord learner = finished(LearnerRecord.EMPTY, COURSE.lessons().subList(0, 1));
        for (String lesson : List.of("forks", "mate-in-one", "rook")) {
            learner = learner.withSlip(new Card.LessonTopic(lesson), TODAY);
        }
        assertThat(new CourseProgress(learner).suggestions(COURSE))
                .extracting(each -> each.lesson().id())
                .containsExactly("rook", "bishop");
        assertThat(new CourseProgress(learner).suggestions(COURSE, 1))
                .extracting(each -> each.lesson().id())
                .containsExactly("bishop");
        assertThat(Practice.plan(learner, COURSE, Repertoires.NONE, TODAY))
                .extracting(drill -> drill.lesson().id())
                .startsWith("rook")
                .contains("bishop")
                .doesNotContain("forks", "mate-in-one");
    }

    @Test
    void everyRewardCanBeReachedAndIsAnnouncedOnce() {
        LearnerRecord one = finished(LearnerRecord.EMPTY, COURSE.lessons().subList(0, 1));
        assertThat(Reward.unannounced(one)).contains(Reward.PARTY);
        assertThat(Reward.unannounced(Reward.PARTY.announcedTo(one))).isEmpty();
        assertThat(Reward.next(finished(one, COURSE.lessons()))).isEmpty();
    }

    @Test
    void aTrickIsPlayedOutUntilSomethingIsTaken() {
        for (Exercise exercise : COURSE.lessons().stream()
                .flatMap(lesson -> lesson.exercises().stream())
                .filter(each -> each.task().matches("(?i).*win the (queen|rook).*"))
                .toList()) {
            Attempt attempt = Pupil.begin(exercise);
            Pupil.finish(attempt);
            assertThat(Material.capturedBy(exercise.view(), attempt.snapshot().game()))
                    .as(exercise.task())
                    .contains(exercise.task().matches("(?i).*win the queen.*") ? Role.QUEEN : Role.ROOK);
        }
    }

    @Test
    void theVeryFirstWrongMoveGetsAPictureAndFiveWords() {
        Attempt attempt = Pupil.begin(COURSE.lessons().get(0).exercises().get(0));
        attempt.answer(new Answer.Pointed(Square.D7));
        assertThat(attempt.snapshot().remark().squares()).containsExactly(Square.D2);
        assertThat(attempt.snapshot().faultless()).isTrue();
        attempt.answer(new Answer.Played(new Move(Square.D2, Square.F4)));
        assertThat(attempt.snapshot().remark().sentence()).isEqualTo("Rooks move in straight lines.");
        assertThat(attempt.snapshot().remark().arrows())
                .extracting(Shape::to)
                .containsExactlyInAnyOrder(Square.D8, Square.D1, Square.A2, Square.H2);
    }
}
