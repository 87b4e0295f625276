package org.jadoube.learn.practice;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.IntStream;
import org.jadoube.ending.Tablebase;
import org.jadoube.learn.course.ChapterTest;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.course.Placement;
import org.jadoube.learn.course.Stop;
import org.jadoube.learn.ending.EndingDealer;
import org.jadoube.learn.ending.EndingKind;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.EveryMove;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.learn.exercise.StarHunt;
import org.jadoube.learn.opening.OpeningPlan;
import org.jadoube.learn.puzzle.PuzzleRun;
import org.jadoube.learn.puzzle.PuzzleSupply;
import org.jadoube.learn.puzzle.PuzzleTheme;
import org.jadoube.learn.puzzle.StockPuzzle;
import org.jadoube.people.Card;
import org.jadoube.people.LearnerRecord;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.task.Progress;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** A run of exercises that is done in one sitting. */
public sealed interface Round {
    Words WORDS = Words.of("learn");

    String title();

    /** The exercises, or none where they are made as they are needed. */
    default List<Drill> drills() {
        return List.of();
    }

    /** Making one may search, so this is for the worker. */
    default Drill drill(int index, LearnerRecord learner, Progress progress) {
        return drills().get(index);
    }

    default boolean has(int index) {
        return drills().isEmpty() || index < drills().size();
    }

    /** The lesson that an exercise comes from, if it does. */
    default Optional<Lesson> lessonAt(int index) {
        return drills().isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(drills().get(index).lesson());
    }

    /** What to tell whoever asks for more. */
    default List<String> about(int index) {
        return lessonAt(index).map(Lesson::about).orElse(List.of());
    }

    /** Whether each exercise has just one try, and no hint. */
    default boolean isOneTry() {
        return false;
    }

    /** Where it stands on the map, if it does. */
    default Optional<Stop> stop() {
        return Optional.empty();
    }

    /** What to say after the last exercise, where the round has no celebration. */
    default Optional<String> closingWords() {
        return Optional.empty();
    }

    /** The way back to where the round was asked for, or null to go back to the course. */
    default @Nullable Runnable onLeave() {
        return null;
    }

    /** One lesson; {@code play} says who plays, where it is a small game. */
    record OfLesson(Lesson lesson, Challenge.@Nullable PlaySmall play) implements Round {
        public OfLesson(Lesson lesson) {
            this(lesson, lesson.smallGame().orElse(null));
        }

        @Override
        public String title() {
            return lesson.title();
        }

        @Override
        public Optional<Stop> stop() {
            return Optional.of(new Stop.AtLesson(lesson));
        }

        @Override
        public List<Drill> drills() {
            return play == null
                    ? Drill.ofCard(lesson)
                    : List.of(new Drill(lesson.exercises().get(0).playedAs(play), lesson, 0, null));
        }
    }

    record OfPractice(List<Drill> drills) implements Round {
        @Override
        public String title() {
            return WORDS.say("practice.title");
        }

        @Override
        public List<String> about(int index) {
            Exercise exercise = drills.get(index).exercise();
            if (exercise.challenge() instanceof Challenge.Recall) {
                return List.of(Words.of("openings").say("about"));
            }
            String advice =
                    exercise.challenge() instanceof Challenge.PlayOut ? exercise.hint() : WORDS.say("practice.mistake");
            return lessonAt(index).map(Lesson::about).orElse(List.of(advice));
        }
    }

    /**
     * The tasks that a teacher has set.
     *
     * @param tasks what each drill is called in the learner's journal
     * @param solved the places of those that the learner had solved before
     */
    record OfHomework(String title, List<Drill> drills, List<String> tasks, Set<Integer> solved) implements Round {
        @Override
        public List<String> about(int index) {
            return lessonAt(index).map(Lesson::about).orElse(List.of(WORDS.say("homework.about")));
        }

        public int firstUnsolved() {
            return IntStream.range(0, drills.size())
                    .filter(index -> !solved.contains(index))
                    .findFirst()
                    .orElse(0);
        }
    }

    record OfPlacement(Placement placement) implements Round {
        @Override
        public String title() {
            return WORDS.say("placement.title");
        }

        @Override
        public boolean isOneTry() {
            return true;
        }

        @Override
        public List<Drill> drills() {
            return placement.probes().stream()
                    .map(probe -> new Drill(probe.exercise(), null, 0, null))
                    .toList();
        }

        @Override
        public List<String> about(int index) {
            return List.of(WORDS.say("placement.about"));
        }
    }

    record OfTest(ChapterTest test, List<Drill> drills) implements Round {
        public OfTest(ChapterTest test, long seed) {
            this(
                    test,
                    test.questions(seed).stream()
                            .map(exercise -> new Drill(exercise, null, 0, null))
                            .toList());
        }

        @Override
        public String title() {
            return new Stop.AtTest(test.chapter()).title();
        }

        @Override
        public boolean isOneTry() {
            return true;
        }

        @Override
        public Optional<Stop> stop() {
            return Optional.of(new Stop.AtTest(test.chapter()));
        }

        @Override
        public List<String> about(int index) {
            return List.of(WORDS.say("test.about", "needed", ChapterTest.PASS_MARK, "total", ChapterTest.QUESTIONS));
        }
    }

    record OfStars(Role role, long seed) implements Round {
        @Override
        public String title() {
            return WORDS.say("hunt");
        }

        @Override
        public Drill drill(int index, LearnerRecord learner, Progress progress) {
            return new Drill(StarHunt.generate(role, index, dice(seed, index)), null, index, null);
        }

        @Override
        public List<String> about(int index) {
            return List.of(WORDS.say("hunt.about"));
        }
    }

    /**
     * "Find every move", from one stage on.
     *
     * @param onLeave the way back to where it was asked for, unless that is the course
     */
    record OfMoves(
            EveryMove.Stage first, long seed, @Nullable Runnable onLeave) implements Round {
        @Override
        public String title() {
            return WORDS.say("every-move");
        }

        @Override
        public Drill drill(int index, LearnerRecord learner, Progress progress) {
            return new Drill(EveryMove.generate(first, index, dice(seed, index)), null, index, null);
        }

        @Override
        public List<String> about(int index) {
            return List.of(WORDS.say("every-move.about"));
        }
    }

    /**
     * Positions from games: a review's mistakes, or the puzzles that were found.
     *
     * @param onLeave the way back to where it was asked for
     */
    record OfGames(String title, String advice, List<Drill> drills, Runnable onLeave) implements Round {
        @Override
        public List<String> about(int index) {
            return List.of(advice);
        }

        @Override
        public Optional<String> closingWords() {
            return Optional.of(WORDS.say("end.games"));
        }
    }

    /** Some positions of one side's openings. Those that are only shown count for nothing. */
    record OfOpenings(String title, List<Drill> drills, Runnable onLeave) implements Round {
        public static OfOpenings of(String title, List<OpeningPlan.Step> steps, Runnable onLeave) {
            return new OfOpenings(
                    title,
                    steps.stream()
                            .map(step -> step.shown()
                                    ? new Drill(step.turn().shown(), null, 0, null)
                                    : new Drill(
                                            step.turn().asked(),
                                            null,
                                            0,
                                            step.turn().card()))
                            .toList(),
                    onLeave);
        }

        @Override
        public List<String> about(int index) {
            return List.of(Words.of("openings").say("about"));
        }

        @Override
        public Optional<String> closingWords() {
            return Optional.of(Words.of("openings").say("end"));
        }
    }

    /** Fresh positions of one ending, each harder than the last. Missing one makes a card. */
    record OfEndings(EndingKind kind, Tablebase tables, long seed, Runnable onLeave) implements Round {
        @Override
        public String title() {
            return kind.title();
        }

        @Override
        public Drill drill(int index, LearnerRecord learner, Progress progress) {
            Position start = EndingDealer.deal(kind, index, tables, dice(seed, index), progress);
            return new Drill(kind.exercise(start), null, index, new Card.MissedEnding(kind.id(), start));
        }

        @Override
        public List<String> about(int index) {
            return List.of(kind.method(), Words.of("endings").say("about"));
        }
    }

    /** Puzzles of one theme, or of all. Each is chosen by the rating of the moment, and then stays as {@code dealt}. */
    record OfPuzzles(
            PuzzleSupply supply, PuzzleRun run, @Nullable PuzzleTheme theme, long seed, Map<Integer, StockPuzzle> dealt)
            implements Round {
        public OfPuzzles(PuzzleSupply supply, PuzzleRun run, @Nullable PuzzleTheme theme, long seed) {
            this(supply, run, theme, seed, new ConcurrentSkipListMap<>());
        }

        @Override
        public String title() {
            return theme == null ? WORDS.name("run", run) : theme.title();
        }

        @Override
        public boolean has(int index) {
            return run != PuzzleRun.SET || index < PuzzleRun.SET_SIZE;
        }

        @Override
        public boolean isOneTry() {
            return run != PuzzleRun.SET;
        }

        @Override
        public Drill drill(int index, LearnerRecord learner, Progress progress) {
            List<StockPuzzle> earlier = List.copyOf(dealt.values());
            StockPuzzle chosen = dealt.computeIfAbsent(
                    index, unused -> supply.next(learner.puzzles(), theme, run, earlier, dice(seed, index)));
            return Retries.ofPuzzle(chosen.combination());
        }

        @Override
        public List<String> about(int index) {
            return List.of(WORDS.name("run.about", run));
        }
    }

    /** Makes an endless round's exercise the same each time that it is tried. */
    private static Random dice(long seed, int index) {
        return new Random(seed * (2L * index + 1));
    }
}
