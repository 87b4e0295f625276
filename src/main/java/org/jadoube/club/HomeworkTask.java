package org.jadoube.club;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.game.Game;
import org.jadoube.game.Tags;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.exercise.Study;
import org.jadoube.learn.practice.Drill;
import org.jadoube.learn.practice.Retries;
import org.jadoube.learn.puzzle.PuzzleStock;
import org.jadoube.learn.puzzle.StockPuzzle;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.PgnGame;
import org.jspecify.annotations.Nullable;

/**
 * One position of some homework, in the form in which it is stored and sent. The names of the kinds are stored too.
 *
 * @param source a lesson's id, a puzzle as {@link Combination#row} writes it, or a game as PGN
 * @param exercise which of a lesson's exercises it is
 */
public record HomeworkTask(Kind kind, String source, int exercise) {
    public enum Kind {
        LESSON,
        PUZZLE,
        GAME
    }

    public HomeworkTask {
        Objects.requireNonNull(kind);
        Objects.requireNonNull(source);
    }

    /** Every exercise of some lessons. */
    public static List<HomeworkTask> ofLessons(List<Lesson> lessons) {
        return lessons.stream()
                .flatMap(lesson -> IntStream.range(0, lesson.exercises().size())
                        .mapToObj(index -> new HomeworkTask(Kind.LESSON, lesson.id(), index)))
                .toList();
    }

    /** Shipped puzzles of one motif or of all, near a rating and the easiest first. There may be fewer than are asked for. */
    public static List<HomeworkTask> ofPuzzles(@Nullable MotifKind motif, int rating, int count, Random random) {
        List<StockPuzzle> near = new ArrayList<>(PuzzleStock.all().stream()
                .filter(puzzle -> motif == null || puzzle.kinds().contains(motif))
                .sorted(Comparator.comparingInt(puzzle -> Math.abs(puzzle.rating() - rating)))
                .limit(3L * count)
                .toList());
        Collections.shuffle(near, random);
        return near.stream()
                .limit(count)
                .sorted(Comparator.comparingInt(StockPuzzle::rating))
                .map(puzzle -> new HomeworkTask(Kind.PUZZLE, puzzle.line(), 0))
                .toList();
    }

    /** The tags are left out, as they may name pupils. */
    static HomeworkTask ofGame(Game game) {
        return new HomeworkTask(Kind.GAME, Pgn.write(game.withTags(Tags.NONE)), 0);
    }

    /** Empty if this release does not have its lesson, or cannot read it. */
    public Optional<Drill> drill() {
        return switch (kind) {
            case LESSON ->
                Course.standard()
                        .lesson(source)
                        .filter(lesson ->
                                exercise >= 0 && exercise < lesson.exercises().size())
                        .map(lesson -> Drill.ofCard(lesson).get(exercise));
            case PUZZLE -> puzzle();
            case GAME ->
                Pgn.read(source).stream()
                        .filter(PgnGame::ok)
                        .map(read -> Study.of(read.game()))
                        .filter(Study::hasMoves)
                        .findFirst()
                        .map(study -> new Drill(study.captionedExercise(), null, 0, null));
        };
    }

    private Optional<Drill> puzzle() {
        try {
            return Optional.of(Retries.ofPuzzle(Combination.parse(source)));
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }
}
