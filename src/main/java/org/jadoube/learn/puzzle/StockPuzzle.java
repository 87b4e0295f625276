package org.jadoube.learn.puzzle;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.coach.tactics.Puzzle;
import org.jadoube.people.PuzzleRecord;

/**
 * A row of puzzles.tsv. It carries its themes and rating, so that choosing among thousands plays no move.
 *
 * @param line as {@link Combination#row} writes it
 * @param seed the one with which {@link PuzzleMaker} plays the game that it comes from
 */
public record StockPuzzle(String line, List<PuzzleTheme> themes, int rating, long seed) {
    private static final Map<String, PuzzleTheme> THEMES =
            PuzzleTheme.all().stream().collect(Collectors.toMap(PuzzleTheme::id, theme -> theme));

    public StockPuzzle {
        themes = List.copyOf(themes);
    }

    static StockPuzzle of(Puzzle puzzle, long seed) {
        return new StockPuzzle(puzzle.combination().row(), PuzzleTheme.of(puzzle), puzzle.rating(), seed);
    }

    static StockPuzzle parse(String row) {
        String[] fields = row.split("\t", -1);
        return new StockPuzzle(
                fields[0] + "\t" + fields[1],
                Stream.of(fields[2].split(" ", -1))
                        .filter(THEMES::containsKey)
                        .map(THEMES::get)
                        .toList(),
                Integer.parseInt(fields[3]),
                Long.parseLong(fields[4]));
    }

    String row() {
        return line + "\t" + String.join(" ", themeIds()) + "\t" + rating + "\t" + seed;
    }

    public List<MotifKind> kinds() {
        return Stream.of(MotifKind.values())
                .filter(kind -> themes.contains(new PuzzleTheme.Pattern(kind)))
                .toList();
    }

    private List<String> themeIds() {
        return themes.stream().map(PuzzleTheme::id).toList();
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
        return solver.after(id(), rating, kinds().stream().map(MotifKind::id).toList(), solved);
    }

    /** The same after a try in a streak or a rush, which leaves their rating alone. */
    public PuzzleRecord triedUnrated(PuzzleRecord solver, boolean solved) {
        return solver.afterUnrated(id(), kinds().stream().map(MotifKind::id).toList(), solved);
    }
}
