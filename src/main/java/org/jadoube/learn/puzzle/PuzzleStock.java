package org.jadoube.learn.puzzle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.people.PuzzleRecord;
import org.jspecify.annotations.Nullable;

/** The shipped puzzles. The first call reads their file. */
public final class PuzzleStock {
    private static final int NEAREST = 25;

    private static final class ShippedPuzzles {
        static final List<StockPuzzle> ALL = read();
    }

    private PuzzleStock() {}

    /** The easiest first. */
    public static List<StockPuzzle> all() {
        return ShippedPuzzles.ALL;
    }

    /**
     * One that suits a run, and in a set is new to its solver. Once none is new, it is the one that they saw longest ago. Unless a
     * motif is asked for, it is of another kind than the last two.
     *
     * @param dealt the run's puzzles so far
     */
    public static StockPuzzle next(
            PuzzleRecord solver,
            @Nullable MotifKind motif,
            PuzzleRun run,
            List<StockPuzzle> dealt,
            RandomGenerator random) {
        Set<Integer> seen = Stream.concat(
                        solver.seen().stream().filter(any -> run == PuzzleRun.SET),
                        dealt.stream().map(StockPuzzle::id))
                .collect(Collectors.toSet());
        Set<MotifKind> lately = dealt.stream()
                .skip(Math.max(0, dealt.size() - 2))
                .flatMap(puzzle -> puzzle.kinds().stream())
                .collect(Collectors.toSet());
        double aim = run.aim(solver, dealt.size());
        List<StockPuzzle> fitting = all().stream()
                .filter(puzzle -> motif == null
                        ? Collections.disjoint(lately, puzzle.kinds())
                        : puzzle.kinds().contains(motif))
                .toList();
        List<StockPuzzle> near = fitting.stream()
                .filter(puzzle -> !seen.contains(puzzle.id()))
                .sorted(Comparator.comparingDouble(puzzle -> Math.abs(puzzle.rating() - aim)))
                .limit(motif == null ? NEAREST : NEAREST / 5)
                .toList();
        return near.isEmpty()
                ? Collections.min(
                        fitting, Comparator.comparingInt(puzzle -> solver.seen().indexOf(puzzle.id())))
                : near.get(random.nextInt(near.size()));
    }

    private static List<StockPuzzle> read() {
        try {
            return IOUtils.resourceToString("/org/jadoube/learn/puzzle/puzzles.tsv", StandardCharsets.UTF_8)
                    .lines()
                    .map(StockPuzzle::parse)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
