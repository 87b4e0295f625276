package org.jadoube.learn.puzzle;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.coach.tactics.Puzzle;
import org.jadoube.people.PuzzleRecord;

/**
 * A row of puzzles.tsv. It carries its motifs and rating, so that choosing among thousands plays no move.
 *
 * @param line as {@link Combination#row} writes it
 */
public record StockPuzzle(String line, List<MotifKind> kinds, int rating) {
    public StockPuzzle {
        kinds = List.copyOf(kinds);
    }

    static StockPuzzle of(Puzzle puzzle) {
        return new StockPuzzle(puzzle.combination().row(), puzzle.kinds(), puzzle.rating());
    }

    static StockPuzzle parse(String row) {
        String[] fields = row.split("\t", -1);
        return new StockPuzzle(
                fields[0] + "\t" + fields[1],
                Stream.of(fields[2].split(" ", -1))
                        .flatMap(id -> MotifKind.withId(id).stream())
                        .toList(),
                Integer.parseInt(fields[3]));
    }

    String row() {
        return line + "\t" + kinds.stream().map(MotifKind::id).collect(Collectors.joining(" ")) + "\t" + rating;
    }

    public Combination combination() {
        return Combination.parse(line);
    }

    public Puzzle puzzle() {
        return Puzzle.of(combination());
    }

    /** Stands for it in people's records. The hash of a string is the same in every Java. */
    int id() {
        return line.hashCode();
    }

    /** A person's record after their first try at it. */
    public PuzzleRecord tried(PuzzleRecord solver, boolean solved) {
        return solver.after(id(), rating, kinds.stream().map(MotifKind::id).toList(), solved);
    }

    /** The same after a try in a streak or a rush, which leaves their rating alone. */
    public PuzzleRecord triedUnrated(PuzzleRecord solver, boolean solved) {
        return solver.afterUnrated(id(), kinds.stream().map(MotifKind::id).toList(), solved);
    }
}
