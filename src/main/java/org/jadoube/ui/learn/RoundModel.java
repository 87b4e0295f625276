package org.jadoube.ui.learn;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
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
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.AttemptSnapshot;
import org.jadoube.learn.practice.Drill;
import org.jadoube.learn.practice.Round;
import org.jadoube.learn.puzzle.OwnPuzzles;
import org.jadoube.learn.puzzle.StockPuzzle;
import org.jadoube.people.Card;
import org.jadoube.people.LearnerRecord;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.RosterModel;
import org.jspecify.annotations.Nullable;

/** The round in hand: where the learner is in it, what has been earned, and what is said at its end. */
public final class RoundModel {
    private static final Words WORDS = Words.of("learn");

    record RoundStep(Round round, int index) {}

    final ObjectProperty<@Nullable RoundStep> step = new SimpleObjectProperty<>();

    /** The best stars so far for each exercise of the round. */
    final ObjectProperty<Map<Integer, Integer>> stars = new SimpleObjectProperty<>(Map.of());

    final RosterModel people;
    private final Supplier<LocalDate> today;

    /** The exercises of the round that have had their first try. */
    private final Set<Integer> tried = new HashSet<>();

    public RoundModel(RosterModel people, Supplier<LocalDate> today) {
        this.people = people;
        this.today = today;
    }

    void begin(Round round, int index) {
        LearnerRecord learner = people.learning.get();
        tried.clear();
        stars.set(
                round instanceof Round.OfLesson taught
                        ? round.drills().stream()
                                .collect(Collectors.toMap(
                                        Drill::index,
                                        drill -> learner.stars(taught.lesson().id(), drill.index())))
                        : Map.of());
        step.set(new RoundStep(round, index));
    }

    void jumpTo(int index) {
        step.set(new RoundStep(step.get().round, index));
    }

    int stars(int index) {
        return stars.get().getOrDefault(index, 0);
    }

    LocalDate today() {
        return today.get();
    }

    /** The exercise to do after this one, or -1 if the round is complete. Any that were skipped come last. */
    int following() {
        RoundStep now = step.get();
        if (now.round.has(now.index + 1)) {
            return now.index + 1;
        }
        return now.round instanceof Round.OfPlacement
                ? -1
                : IntStream.range(0, now.index)
                        .filter(index -> stars(index) == 0)
                        .findFirst()
                        .orElse(-1);
    }

    Optional<Lesson> lessonAfter() {
        return lessonAfter(progress());
    }

    private Optional<Lesson> lessonAfter(CourseProgress progress) {
        return step.get().round instanceof Round.OfLesson taught
                ? progress.nextLesson(Course.standard().around(taught.lesson()), taught.lesson())
                : Optional.empty();
    }

    /** The exercise in hand has had a wrong try or a hint. A puzzle then comes back in practice. */
    void missed(Drill drill) {
        if (!(step.get().round instanceof Round.OfPractice)
                && drill.card() instanceof Card.MissedPuzzle puzzle
                && rate(drill, false)) {
            LocalDate day = today.get();
            people.learn(learner -> learner.withSlip(puzzle, day));
        }
    }

    /** Returns whether this was the first try, which alone counts in the record of puzzles. */
    private boolean rate(Drill drill, boolean solved) {
        RoundStep now = step.get();
        boolean first = tried.add(now.index);
        StockPuzzle puzzle = first && now.round instanceof Round.OfPuzzles puzzles
                ? puzzles.dealt().get(now.index)
                : null;
        if (puzzle != null) {
            people.learn(learner -> learner.withPuzzles(puzzle.tried(learner.puzzles(), solved)));
        } else if (first && now.round instanceof Round.OfGames && drill.card() instanceof Card.MissedPuzzle own) {
            Combination found = Combination.of(own.start(), own.moves());
            people.learn(learner -> learner.withPuzzles(OwnPuzzles.tried(learner.puzzles(), found, solved)));
        }
        return first;
    }

    /** Records the exercise in hand as solved, and returns the closing words if that completes the round. */
    Optional<Message> credit(Drill drill, AttemptSnapshot solved) {
        RoundStep now = step.get();
        CourseProgress before = progress();
        int earned = solved.stars();
        boolean firstTime = stars(now.index) == 0;
        Map<Integer, Integer> best = new HashMap<>(stars.get());
        best.merge(now.index, earned, Math::max);
        stars.set(best);
        rate(drill, true);
        boolean complete = following() < 0;
        boolean practised = complete && now.round instanceof Round.OfPractice;
        if (now.round instanceof Round.OfPlacement test && solved.faultless() && earned == Attempt.MAX_STARS) {
            people.learn(learner -> new CourseProgress(learner.withKnown(
                            test.placement().probes().get(now.index).lessons()))
                    .withEarned(Course.standard()));
        } else if (drill.lesson() != null
                || (drill.card() != null && firstTime && now.round instanceof Round.OfPractice)) {
            // Doing a mistake again with the answer fresh in mind is no evidence that it is learnt.
            LocalDate day = today.get();
            people.learn(learner -> {
                LearnerRecord credited = drill.credit(learner, earned, day);
                return practised ? credited.withPracticeFinished(day) : credited;
            });
        }
        // The record is changed in the background, so it does not show this yet.
        CourseProgress after = new CourseProgress(drill.credit(before.learner(), earned, today.get()));
        return Optional.ofNullable(drill.lesson())
                .flatMap(lesson -> celebration(lesson, before, after))
                .or(() -> Optional.of(closingWords(now.round, after))
                        .filter(words -> complete && !words.isEmpty())
                        .map(words -> Message.of(Tone.SUCCESS, words)));
    }

    private String closingWords(Round round, CourseProgress after) {
        if (round instanceof Round.OfLesson taught && taught.play() == null) {
            return (WORDS.say("end.lesson") + " " + whatIsNext(after)).strip();
        }
        return round instanceof Round.OfPractice
                ? WORDS.say("end.practice")
                : round instanceof Round.OfGames ? WORDS.say("end.games") : "";
    }

    private Optional<Message> celebration(Lesson lesson, CourseProgress before, CourseProgress after) {
        Course.Chapter chapter = Course.standard().chapterOf(lesson);
        if (before.isPassed(chapter) || !after.isPassed(chapter)) {
            return Optional.empty();
        }
        boolean all = after.hasPassed(Course.standard().around(lesson));
        return Optional.of(Message.of(Tone.VICTORY, all ? WORDS.name("end.course", chapter.stage()) : whatIsNext(after))
                .headed(all ? WORDS.say("course.done") : WORDS.say("end.chapter"))
                .pictured(Picture.TROPHY));
    }

    private String whatIsNext(CourseProgress progress) {
        return lessonAfter(progress)
                .map(lesson -> WORDS.say("end.next", lesson.title()))
                .orElse("");
    }

    private CourseProgress progress() {
        return new CourseProgress(people.learning.get());
    }
}
