package org.jadoube.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.arbiter.Winnability;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.Searcher;
import org.jadoube.learn.AttemptSnapshot.AttemptState;
import org.jadoube.notation.San;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Role;
import org.jadoube.text.Words;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every shipped exercise against the rules and the engine. */
class CourseTest {
    private static final Course COURSE = Course.standard();

    static Stream<Named<Exercise>> exercises() {
        return COURSE.lessons().stream()
                .flatMap(lesson -> Drill.of(lesson).stream()
                        .map(drill -> Named.of(lesson.id() + " " + (drill.index() + 1), drill.exercise())));
    }

    static Stream<Named<Exercise>> moveExercises() {
        return exercises().filter(named -> named.getPayload().challenge() instanceof Challenge.Solve);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("exercises")
    void canBeSolvedForThreeStars(Exercise exercise) {
        Attempt attempt = Pupil.begin(exercise);
        Pupil.finish(attempt);
        assertThat(attempt.picture().stars()).isEqualTo(3);
        exercise.facts()
                .forEach(fact -> assertThat(holds(fact, attempt.picture().game()))
                        .as(fact)
                        .isTrue());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("moveExercises")
    void rejectsItsTrapsAndExplainsEveryWrongMove(Exercise exercise) {
        Challenge.Solve solve = (Challenge.Solve) exercise.challenge();
        boolean needsEngine = solve.goals().contains(Goal.parse("sound"));
        List<Move> legal = exercise.start().position().legalMoves();
        for (Move move : needsEngine ? List.copyOf(solve.traps().keySet()) : legal) {
            Attempt attempt = Pupil.begin(exercise);
            attempt.answer(new Answer.Played(move));
            assertThat(attempt.picture().remark().text()).isNotBlank().doesNotContain("{");
            if (solve.traps().containsKey(move)) {
                assertThat(attempt.picture().state()).as("trap %s", move).isEqualTo(AttemptState.MISSED);
            }
        }
    }

    @Test
    void everyLessonHasWordsAndAtLeastFourExercises() {
        assertThat(COURSE.lessons()).allSatisfy(lesson -> {
            assertThat(lesson.about()).isNotEmpty();
            assertThat(lesson.exercises()).hasSizeGreaterThanOrEqualTo(4);
        });
        assertThat(COURSE.lessons()).extracting(Lesson::id).doesNotHaveDuplicates();
    }

    @Test
    void everyQuestionHasOneRightAnswer() {
        assertThat(exercises().map(named -> named.getPayload().challenge()))
                .filteredOn(Challenge.Choose.class::isInstance)
                .isNotEmpty()
                .allSatisfy(choose -> assertThat(((Challenge.Choose) choose).options())
                        .filteredOn(Challenge.Alternative::right)
                        .hasSize(1));
    }

    @Test
    void everyRuleAndKindOfAdviceLeadsToALesson() {
        Stream<String> topics =
                Stream.of(("check checkmate stalemate insufficient-material dead-position threefold-repetition"
                                + " fivefold-repetition fifty-moves seventy-five-moves agreement centre development same-piece-twice"
                                + " castle-late early-queen pawn-grab ignored-threat king-shelter bad-trade too-fast hanging-piece missed-mate")
                        .split(" "));
        List<String> ids = COURSE.lessons().stream().map(Lesson::id).toList();
        assertThat(topics.map(topic -> Syllabus.lessonOn(topic).orElseThrow())).isSubsetOf(ids);
        assertThat(Stream.of(Refusal.Reason.values()).map(Syllabus::lessonOn)).isSubsetOf(ids);
        assertThat(Stream.of(Role.values()).map(Syllabus::lessonOn)).isSubsetOf(ids);
    }

    @ParameterizedTest
    @CsvSource({"queen-mate, 0", "queen-mate, 1", "rook-mate, 0", "rook-mate, 1", "rook-mate, 2"})
    void theEngineAgreesOnTheShortMates(String lesson, int index) {
        History start = Pupil.exercise(lesson, index).start();
        int mateIn = new Searcher(4)
                .search(start, SearchLimits.NONE.withNodes(400_000))
                .score()
                .mateIn();
        assertThat(LoneKing.covering(start.position()).movesToMate(start.position()))
                .isEqualTo(mateIn);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            juggle: Do it.~hint: No.                           | x.lesson:3: unknown kind of exercise "juggle"
            find: Do it.~squares: e4                           | x.lesson:3: "hint" is missing
            find: Do it.~hint: No.~sqaures: e4                 | x.lesson:3: unknown key "sqaures"
            find: Do it.~no colon                              | x.lesson:4: expected "key: value"
            copy: Do it.~board: start~line: e5~hint: No.       | x.lesson:3:
            """)
    void aFaultInALessonFileNamesItsPlace(String lines, String message) {
        assertThatThrownBy(() -> LessonReader.read("x", "title: X\n\n" + lines.replace('~', '\n')))
                .hasMessageStartingWith(message);
    }

    private static boolean holds(String fact, History game) {
        List<String> words = List.of(fact.split(" "));
        return switch (words.get(0)) {
            case "status" ->
                Words.id(Arbiter.status(game, Winnability.cannotMate(game.position())))
                        .equals(words.get(1));
            case "claim" -> Arbiter.claims(game).stream().map(Words::id).anyMatch(words.get(1)::equals);
            case "no-claim" -> Arbiter.claims(game).isEmpty();
            case "legal" -> isLegalLine(game.position(), words.subList(1, words.size()));
            default -> false;
        };
    }

    private static boolean isLegalLine(Position position, List<String> line) {
        if (line.isEmpty()) {
            return true;
        }
        Move move = LessonNotation.move(position, line.get(0));
        return San.write(position, move).equals(line.get(0))
                && isLegalLine(position.play(move), line.subList(1, line.size()));
    }
}
