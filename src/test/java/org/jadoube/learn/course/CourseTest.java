package org.jadoube.learn.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.arbiter.Winnability;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Judge;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.ending.Tablebase;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.search.Searcher;
import org.jadoube.learn.LessonBlock;
import org.jadoube.learn.LessonNotation;
import org.jadoube.learn.Syllabus;
import org.jadoube.learn.course.Demonstration.DemoFrame;
import org.jadoube.learn.exercise.Answer;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.learn.exercise.Goal;
import org.jadoube.learn.exercise.Pupil;
import org.jadoube.learn.practice.Drill;
import org.jadoube.learn.small.SmallGame;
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
import org.junit.jupiter.params.provider.ValueSource;

/** Holds every shipped exercise against the rules and the engine. */
class CourseTest {
    private static final Course COURSE = Course.standard();

    static Stream<Named<Exercise>> exercises() {
        Stream<Named<Exercise>> taught = COURSE.lessons().stream()
                .filter(lesson -> lesson.smallGame().isEmpty())
                .flatMap(lesson -> Drill.of(lesson).stream()
                        .map(drill -> Named.of(lesson.id() + " " + (drill.index() + 1), drill.exercise())));
        return Stream.concat(
                taught,
                Placement.standard().probes().stream()
                        .map(probe -> Named.of("placement " + probe.lessons(), probe.exercise())));
    }

    static Stream<Named<Exercise>> moveExercises() {
        return exercises().filter(named -> named.getPayload().challenge() instanceof Challenge.Solve);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("exercises")
    void canBeSolvedForThreeStars(Exercise exercise) {
        Attempt attempt = Pupil.begin(exercise);
        Pupil.finish(attempt);
        assertThat(attempt.snapshot().stars()).isEqualTo(3);
        exercise.facts()
                .forEach(fact -> assertThat(holds(fact, attempt.snapshot().game()))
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
            assertThat(attempt.snapshot().remark().sentence()).isNotBlank().doesNotContain("{");
            if (solve.traps().containsKey(move)) {
                assertThat(attempt.snapshot().state())
                        .as("trap %s", move)
                        .isEqualTo(legal.contains(move) ? AttemptState.MISSED : AttemptState.OPEN);
            }
        }
    }

    static Stream<Named<Exercise>> lineExercises() {
        return exercises().filter(named -> named.getPayload().challenge() instanceof Challenge.FindLine);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("lineExercises")
    void theEngineFindsNoFaultWithItsLine(Exercise exercise) {
        History at = exercise.start();
        for (Move move : ((Challenge.FindLine) exercise.challenge()).line()) {
            if (at.position().turn() == exercise.view()) {
                assertThat(new Judge().verdict(at, move).isSound())
                        .as("%s", move)
                        .isTrue();
            }
            at = at.play(move);
        }
    }

    @Test
    void everyLessonHasWordsAndAtLeastFourExercises() {
        assertThat(COURSE.lessons()).allSatisfy(lesson -> {
            assertThat(lesson.about()).isNotEmpty();
            assertThat(lesson.exercises())
                    .hasSizeGreaterThanOrEqualTo(lesson.smallGame().isPresent() ? 1 : 4);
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
        assertThat(Stream.of(Advice.Habit.values())
                        .filter(habit -> habit != Advice.Habit.TACTIC)
                        .map(habit -> Syllabus.lessonOn(habit.id()).orElseThrow()))
                .isSubsetOf(ids);
        assertThat(Stream.of(MotifKind.values()).map(Syllabus::lessonOn)).isSubsetOf(ids);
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
        assertThat(Tablebase.THREE_MEN.result(start.position()).moves()).isEqualTo(mateIn);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            juggle: 1                    | x.lesson:3: unknown kind of exercise "juggle"
            find: 1~squares: e4          | x.lesson:3: course/x.properties has no key 1.task
            find: 1~sqaures: e4          | x.lesson:3: unknown key "sqaures"
            find: 1~no colon             | x.lesson:4: expected "key: value"
            copy: 1~board: start~line: e5 | x.lesson:3:
            """)
    void aFaultInALessonFileNamesItsPlace(String lines, String message) {
        assertThatThrownBy(() -> LessonReader.read(
                        "x", LessonBlock.split("x.lesson", "picture: ...|...|...\n\n" + lines.replace('~', '\n'))))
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

    static Stream<Named<Lesson>> lessons() {
        return COURSE.lessons().stream().map(lesson -> Named.of(lesson.id(), lesson));
    }

    /** The sentences are held to the board: one that opens with a verdict must be true once its move is played. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("lessons")
    void itsDemonstrationPlaysByTheRules(Lesson lesson) {
        List<DemoFrame> frames = lesson.demonstration().frames();
        assertThat(frames)
                .hasSizeBetween(2, 10)
                .anyMatch(frame -> !frame.shapes().isEmpty());
        for (DemoFrame frame : frames) {
            Position before = frame.before().position();
            Position after = frame.move()
                    .map(move -> {
                        assertThat(before.isLegal(move)).as(frame.sentence()).isTrue();
                        return before.play(move);
                    })
                    .orElse(before);
            assertThat(frame.after().position()).isEqualTo(after);
            Map.<String, Boolean>of(
                            "Check[!.]",
                            after.isCheck(),
                            "(That is c|C)heckmate[!.]",
                            after.isCheckmate(),
                            "(That is s|S)talemate[!.,]",
                            after.isStalemate())
                    .forEach((claim, holds) -> assertThat(holds
                                    || !Pattern.compile(claim)
                                            .matcher(frame.sentence())
                                            .find())
                            .as(frame.sentence())
                            .isTrue());
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("lessons")
    void everyStepHasOneShortLine(Lesson lesson) {
        assertThat(lines(lesson)).allSatisfy(line -> assertThat(line).hasSizeBetween(3, 70));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "centre",
                "development",
                "castle-early",
                "early-queen",
                "pawn-grab",
                "threats",
                "king-shelter",
                "trades",
                "too-fast"
            })
    void anExerciseAboutAPrincipleRefusesAMoveThatBreaksIt(String id) {
        assertThat(Pupil.lesson(id).exercises())
                .filteredOn(exercise -> exercise.challenge() instanceof Challenge.Solve solve
                        && !solve.goals().contains(Goal.parse("mate")))
                .isNotEmpty()
                .allSatisfy(exercise -> {
                    Challenge.Solve solve = (Challenge.Solve) exercise.challenge();
                    assertThat(solve.traps()).as(exercise.task()).isNotEmpty();
                    // Without its own sentence, the goals alone must refuse the move.
                    Exercise bare = new Exercise(
                            exercise.task(),
                            exercise.hint(),
                            "",
                            exercise.start(),
                            exercise.view(),
                            new Challenge.Solve(solve.goals(), Map.of()),
                            List.of());
                    solve.traps().keySet().forEach(trap -> {
                        Attempt attempt = Pupil.begin(bare);
                        attempt.answer(new Answer.Played(trap));
                        assertThat(attempt.snapshot().state())
                                .as("%s %s", exercise.task(), trap)
                                .isEqualTo(AttemptState.MISSED);
                    });
                });
    }

    @Test
    void piecesComeFirstAndNamesOnlyOnceTheyAreTaught() {
        assertThat(COURSE.lessons().get(0).exercises().get(0).challenge()).isInstanceOf(Challenge.Collect.class);
        assertThat(COURSE.lessons().stream()
                        .takeWhile(lesson -> !lesson.id().equals("squares"))
                        .flatMap(CourseTest::allWords))
                .isNotEmpty()
                .noneMatch(Pattern.compile("\\b[a-h][1-8]\\b").asPredicate());
        assertThat(COURSE.lessons().stream()
                        .filter(lesson -> !Syllabus.NOTATION.contains(lesson.id()))
                        .flatMap(CourseTest::allWords))
                .noneMatch(Pattern.compile("\\b([KQRBN][a-h]?x?|[a-h]x)[a-h][1-8]|O-O")
                        .asPredicate());
    }

    @Test
    void aSmallGameComesOnceItsPiecesAreKnown() {
        List<String> order = COURSE.lessons().stream().map(Lesson::id).toList();
        List<Lesson> games = COURSE.lessons().stream()
                .filter(lesson -> lesson.smallGame().isPresent())
                .toList();
        assertThat(games)
                .extracting(lesson -> lesson.smallGame().orElseThrow().game())
                .containsExactlyInAnyOrder(SmallGame.values());
        for (Lesson game : games) {
            List<String> needed =
                    game.smallGame().orElseThrow().game().deal(new Random(1)).start().pieces().values().stream()
                            .map(piece -> Syllabus.lessonOn(piece.role()))
                            .toList();
            assertThat(order.subList(0, order.indexOf(game.id()))).containsAll(needed);
            assertThat(COURSE.chapterOf(game).lessons()).extracting(Lesson::id).containsAnyElementsOf(needed);
        }
    }

    /** Stars are stored under a lesson's id and an exercise's place in it. */
    @Test
    void everyReleasedLessonKeepsItsIdAndItsLength() {
        for (String released : """
                agreement:4 bishop:5 castle-early:4 castling-conditions:6 castling:4 centre:5 check:5 counting:4
                development:5 early-queen:4 en-passant:5 fifty-moves:4 insufficient-material:4 king-shelter:4
                king:5 knight:5 mate-in-one:5 out-of-check:5 pawn-captures:5 pawn-grab:4 pawn:4 pins:4 promotion:5
                queen-mate:4 queen:4 reading-moves:5 repetition:4 rook-mate:4 rook:5 setting-up:7 square-race:4
                squares:5 stalemate:4 threats:4 too-fast:4 trades:4 turns:5 values:5 writing-moves:5
            """.strip().split("\\s+", -1)) {
            String[] parts = released.split(":", -1);
            assertThat(Pupil.lesson(parts[0]).exercises()).as(released).hasSize(Integer.parseInt(parts[1]));
        }
    }

    @Test
    void thePlacementNamesEachLessonAtMostOnce() {
        assertThat(Placement.standard().probes().stream().flatMap(probe -> probe.lessons().stream()))
                .doesNotHaveDuplicates()
                .isSubsetOf(COURSE.lessons().stream().map(Lesson::id).toList());
    }

    private static Stream<String> lines(Lesson lesson) {
        return Stream.concat(
                lesson.demonstration().frames().stream().map(DemoFrame::sentence),
                lesson.exercises().stream().map(Exercise::task));
    }

    private static Stream<String> allWords(Lesson lesson) {
        return Stream.concat(
                lines(lesson),
                lesson.exercises().stream().flatMap(exercise -> Stream.of(exercise.hint(), exercise.done())));
    }
}
