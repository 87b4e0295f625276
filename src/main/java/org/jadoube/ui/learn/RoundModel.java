package org.jadoube.ui.learn;

import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.course.Placement;
import org.jadoube.learn.course.Reward;
import org.jadoube.learn.course.Stop;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.AttemptRunner;
import org.jadoube.learn.exercise.AttemptSnapshot;
import org.jadoube.learn.practice.Drill;
import org.jadoube.learn.practice.Practice;
import org.jadoube.learn.practice.Round;
import org.jadoube.learn.practice.TaskResult;
import org.jadoube.learn.puzzle.OwnPuzzles;
import org.jadoube.learn.puzzle.PuzzleRun;
import org.jadoube.learn.puzzle.StockPuzzle;
import org.jadoube.people.Card;
import org.jadoube.people.Count;
import org.jadoube.people.LearnerRecord;
import org.jadoube.ui.common.RosterModel;
import org.jspecify.annotations.Nullable;

/** The round in hand: where the learner is in it, what has been earned, and how it ends. */
public final class RoundModel {
    record RoundStep(Round round, int index) {}

    final ObjectProperty<@Nullable RoundStep> step = new SimpleObjectProperty<>();

    /** The best stars so far for each exercise of the round. */
    final ObjectProperty<Map<Integer, Integer>> stars = new SimpleObjectProperty<>(Map.of());

    /** For each exercise that has been decided, whether it was right at the first try. */
    final ObjectProperty<Map<Integer, Boolean>> verdicts = new SimpleObjectProperty<>(Map.of());

    /** Present from the end of the round until something else is begun. */
    final ObjectProperty<@Nullable Celebration> celebration = new SimpleObjectProperty<>();

    final RosterModel people;
    private final Supplier<LocalDate> today;

    public RoundModel(RosterModel people, Supplier<LocalDate> today) {
        this.people = people;
        this.today = today;
    }

    void begin(Round round, int index) {
        LearnerRecord learner = people.learning.get();
        verdicts.set(Map.of());
        celebration.set(null);
        stars.set(starsSoFar(round, learner));
        step.set(new RoundStep(round, index));
    }

    private static Map<Integer, Integer> starsSoFar(Round round, LearnerRecord learner) {
        if (round instanceof Round.OfHomework homework) {
            return homework.solved().stream().collect(Collectors.toMap(index -> index, index -> 1));
        }
        return round instanceof Round.OfLesson taught
                ? round.drills().stream()
                        .collect(Collectors.toMap(
                                Drill::index,
                                drill -> learner.stars(taught.lesson().id(), drill.index())))
                : Map.of();
    }

    /** Notes how a task of some homework is going, until it has been solved once. */
    void note(AttemptRunner.Step<?> attempt) {
        RoundStep now = step.get();
        if (now.round instanceof Round.OfHomework homework && stars(now.index) == 0) {
            Map<String, Integer> counts = TaskResult.counts(homework.tasks().get(now.index), attempt);
            if (!counts.isEmpty()) {
                people.learn(learner -> learner, counts);
            }
        }
    }

    void jumpTo(int index) {
        celebration.set(null);
        step.set(new RoundStep(step.get().round, index));
    }

    int stars(int index) {
        return stars.get().getOrDefault(index, 0);
    }

    LocalDate today() {
        return today.get();
    }

    /** Whether the round is a test or a run of puzzles, and so ends with a result. */
    boolean isScored() {
        return step.get().round.isOneTry() || step.get().round instanceof Round.OfPuzzles;
    }

    boolean hasResult() {
        return isScored() && celebration.get() != null;
    }

    /** The exercise to do after this one, or -1 if the round is complete. Any that were skipped come last. */
    int following() {
        RoundStep now = step.get();
        boolean tooHard = now.round instanceof Round.OfPlacement
                && now.index + 1 >= Placement.MISSES_THAT_END_IT
                && IntStream.range(0, Placement.MISSES_THAT_END_IT).noneMatch(back -> isRight(now.index - back));
        boolean broken = now.round instanceof Round.OfPuzzles puzzles
                && puzzles.run() == PuzzleRun.STREAK
                && verdicts.get().containsValue(false);
        if (tooHard || broken || hasResult()) {
            return -1;
        }
        if (now.round instanceof Round.OfHomework homework) {
            int size = homework.drills().size();
            return IntStream.range(1, size)
                    .map(ahead -> (now.index + ahead) % size)
                    .filter(index -> stars(index) == 0)
                    .findFirst()
                    .orElse(-1);
        }
        if (now.round.has(now.index + 1)) {
            return now.index + 1;
        }
        return isScored()
                ? -1
                : IntStream.range(0, now.index)
                        .filter(index -> stars(index) == 0)
                        .findFirst()
                        .orElse(-1);
    }

    /** Where the course goes on after this round. */
    Optional<Stop> stopAfter() {
        return step.get().round.stop().flatMap(done -> progress().stopAfter(Course.standard(), done));
    }

    /** The exercise in hand has had a wrong try or a hint. A puzzle then comes back in practice. */
    void missed(Drill drill) {
        Round round = step.get().round;
        Lesson lesson = drill.lesson();
        if (lesson != null) {
            people.learn(learner -> learner, Map.of(Count.MISSED.key(lesson.id()), 1));
        }
        if (!(round instanceof Round.OfPractice)
                && drill.card() instanceof Card.MissedPuzzle puzzle
                && decide(drill, false)
                && !round.isOneTry()) {
            LocalDate day = today.get();
            people.learn(learner -> learner.withSlip(puzzle, day));
        }
        Card.Subject card = drill.card();
        if (!(round instanceof Round.OfPractice)
                && (card instanceof Card.Mistake || card instanceof Card.MissedEnding)
                && decide(drill, false)) {
            LocalDate day = today.get();
            people.learn(learner -> Practice.missedInTraining(learner, card, day));
        }
    }

    /** Records the exercise in hand as solved, and celebrates a lesson or a practice that it completes. */
    void credit(Drill drill, AttemptSnapshot solved) {
        RoundStep now = step.get();
        CourseProgress before = progress();
        int earned = solved.stars();
        boolean firstTime = stars(now.index) == 0;
        Map<Integer, Integer> best = new HashMap<>(stars.get());
        best.merge(now.index, earned, Math::max);
        stars.set(best);
        decide(drill, !now.round.isOneTry() || drill.isRightFirstTime(solved));
        boolean complete = following() < 0;
        boolean practised = complete && now.round instanceof Round.OfPractice;
        // Doing a mistake again with the answer fresh in mind is no evidence that it is learnt.
        boolean counts = drill.lesson() != null
                || (drill.card() != null
                        && firstTime
                        && (now.round instanceof Round.OfPractice || now.round instanceof Round.OfOpenings));
        LocalDate day = today.get();
        people.learn(
                learner -> {
                    LearnerRecord credited = counts ? drill.credit(learner, earned, day) : learner;
                    return counts && practised ? credited.withPracticeFinished(day) : credited;
                },
                drill.counts(solved));
        // The record is changed in the background, so it does not show this yet.
        CourseProgress after = new CourseProgress(drill.credit(before.learner(), earned, day));
        Lesson lesson = drill.lesson();
        boolean endsChapter = lesson != null
                && !before.isPassed(Course.standard().chapterOf(lesson))
                && after.isPassed(Course.standard().chapterOf(lesson));
        boolean endsLesson = complete
                && now.round instanceof Round.OfLesson taught
                && (taught.play() == null || earned == Attempt.MAX_STARS);
        if (now.round instanceof Round.OfHomework) {
            if (complete) {
                celebrate(Celebration.ofHomework(), after);
            }
        } else if (lesson != null && (endsChapter || endsLesson)) {
            celebrate(Celebration.ofLesson(lesson, before, after), after);
        } else if (practised) {
            celebrate(Celebration.ofPractice(), after);
        }
    }

    /** Ends a test or a run of puzzles, and records its result. */
    void conclude() {
        RoundStep now = step.get();
        List<Boolean> marks =
                IntStream.rangeClosed(0, now.index).mapToObj(this::isRight).toList();
        int score = Collections.frequency(marks, true);
        LearnerRecord before = people.learning.get();
        if (now.round instanceof Round.OfTest taken) {
            people.learn(learner -> taken.test().taken(learner, score));
            celebration.set(Celebration.ofTest(taken.test().chapter(), marks));
        } else if (now.round instanceof Round.OfPlacement test) {
            Set<Integer> right =
                    verdicts.get().keySet().stream().filter(this::isRight).collect(Collectors.toSet());
            LocalDate day = today.get();
            people.learn(learner -> test.placement().placed(learner, right, day));
            celebration.set(Celebration.ofPlacement(
                    marks,
                    test.placement().toBrushUp(right),
                    new CourseProgress(test.placement().placed(before, right, day))));
        } else if (now.round instanceof Round.OfPuzzles puzzles) {
            people.learn(learner -> puzzles.run().scored(learner, score));
            celebration.set(
                    Celebration.ofPuzzles(puzzles.run(), marks, puzzles.run().best(before)));
        }
    }

    private boolean isRight(int index) {
        return verdicts.get().getOrDefault(index, false);
    }

    /** Returns whether this was the first try, which alone counts. */
    private boolean decide(Drill drill, boolean right) {
        RoundStep now = step.get();
        if (verdicts.get().containsKey(now.index)) {
            return false;
        }
        Map<Integer, Boolean> changed = new HashMap<>(verdicts.get());
        changed.put(now.index, right);
        verdicts.set(changed);
        if (now.round instanceof Round.OfPuzzles puzzles) {
            StockPuzzle puzzle = Objects.requireNonNull(puzzles.dealt().get(now.index));
            people.learn(learner -> learner.withPuzzles(
                    puzzles.isOneTry()
                            ? puzzle.triedUnrated(learner.puzzles(), right)
                            : puzzle.tried(learner.puzzles(), right)));
        } else if ((now.round instanceof Round.OfGames || now.round instanceof Round.OfHomework)
                && drill.card() instanceof Card.MissedPuzzle own) {
            Combination found = Combination.of(own.start(), own.moves());
            people.learn(learner -> learner.withPuzzles(OwnPuzzles.tried(learner.puzzles(), found, right)));
        } else if (right && now.round instanceof Round.OfEndings endings) {
            int inARow = (int) IntStream.iterate(now.index, this::isRight, index -> index - 1)
                    .count();
            people.learn(learner -> endings.kind().scored(learner, inARow));
        } else if (right && now.round instanceof Round.OfPlacement test) {
            // What has been shown stays known, even if the placement is left half done.
            people.learn(learner -> new CourseProgress(learner.withKnown(
                            test.placement().probes().get(now.index).lessons()))
                    .withEarned(Course.standard()));
        }
        return true;
    }

    /** Guest keeps no stars, and so unlocks nothing. */
    private void celebrate(Celebration plain, CourseProgress after) {
        Optional<Reward> reward = Reward.unannounced(after.learner())
                .filter(any -> people.user.get().id() != null);
        reward.ifPresent(unlocked -> people.learn(unlocked::announcedTo));
        celebration.set(reward.map(plain::with).orElse(plain));
    }

    private CourseProgress progress() {
        return new CourseProgress(people.learning.get());
    }
}
