package org.jadoube.learn.puzzle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.apache.commons.io.IOUtils;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.people.PuzzleRecord;
import org.jspecify.annotations.Nullable;

/** The shipped puzzles. The first call reads their file. */
public final class PuzzleStock {
    /** Someone solves about two in three of the puzzles that are this far below their rating. */
    private static final int EASIER_BY = 100;

    private static final int NEAREST = 25;

    private static final class ShippedPuzzles {
        static final List<StockPuzzle> ALL = read();
    }

    private PuzzleStock() {}

    /** The easiest first. */
    public static List<StockPuzzle> all() {
        return ShippedPuzzles.ALL;
    }

    /** One that is near a person's rating and new to them. Once none is new, it is the one that they saw longest ago. */
    public static StockPuzzle next(PuzzleRecord solver, @Nullable MotifKind motif, RandomGenerator random) {
        Set<Integer> seen = Set.copyOf(solver.seen());
        List<StockPuzzle> fitting = all().stream()
                .filter(puzzle -> motif == null || puzzle.kinds().contains(motif))
                .toList();
        List<StockPuzzle> near = fitting.stream()
                .filter(puzzle -> !seen.contains(puzzle.id()))
                .sorted(Comparator.comparingDouble(puzzle ->
                        Math.abs(puzzle.rating() + EASIER_BY - solver.rating().value())))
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
