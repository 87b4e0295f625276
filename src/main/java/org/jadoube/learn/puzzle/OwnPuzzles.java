package org.jadoube.learn.puzzle;

import java.util.List;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.notation.Fen;
import org.jadoube.people.PuzzleRecord;
import org.jadoube.rules.Move;

/** Puzzles from a file or from someone's games. They count in a person's record, but have no rating. */
public final class OwnPuzzles {
    /** A position in a file may be followed by a whole game, of which only the start is the puzzle. */
    private static final int LONGEST = 7;

    private OwnPuzzles() {}

    /** A person's record after a try. Only the first try at each position counts. */
    public static PuzzleRecord tried(PuzzleRecord solver, Combination puzzle, boolean solved) {
        List<Move> line =
                puzzle.line().subList(0, Math.min(LONGEST, puzzle.line().size()));
        List<String> motifs = Motif.in(new Combination(puzzle.setting(), line)).stream()
                .map(motif -> motif.kind().id())
                .toList();
        return solver.afterUnrated(Fen.write(puzzle.setting().position()).hashCode(), motifs, solved);
    }
}
