package org.jadoube.learn.puzzle;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jadoube.coach.PuzzleFinder;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.coach.tactics.Puzzle;

/**
 * Reads lines as {@link PuzzleMiner} prints them, proves those of kinds that are still wanted, and prints rows for
 * puzzles.tsv. With {@code --rate}, it only gives each line its motifs and rating anew.
 */
public final class PuzzleChooser {
    private static final int OF_EACH_KIND = 200;

    /** Twice as many of these are wanted. */
    private static final Set<String> FOR_BEGINNERS = Set.of("mate in 1", "mate in 2", "fork", "hanging-piece");

    private static final int RECENT = 12;

    private PuzzleChooser() {}

    public static void main(String[] args) throws IOException {
        boolean proves = !List.of(args).contains("--rate");
        var finder = new PuzzleFinder(() -> false);
        Map<String, Integer> chosen = new HashMap<>();
        Deque<Combination> seen = new ArrayDeque<>();
        var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String row = in.readLine(); row != null; row = in.readLine()) {
            Puzzle sketch = Puzzle.of(Combination.parse(row));
            if (!proves) {
                System.out.println(StockPuzzle.of(sketch).row());
            } else if (kinds(sketch).stream()
                            .anyMatch(kind -> chosen.getOrDefault(kind, 0)
                                    < (FOR_BEGINNERS.contains(kind) ? 2 : 1) * OF_EACH_KIND)
                    && isNew(sketch.combination(), seen)) {
                finder.prove(sketch.combination()).map(Puzzle::of).ifPresent(puzzle -> {
                    kinds(puzzle).forEach(kind -> chosen.merge(kind, 1, Integer::sum));
                    System.out.println(StockPuzzle.of(puzzle).row());
                });
            }
        }
    }

    /** A line with no motif is a kind by its aim and its length. */
    private static List<String> kinds(Puzzle puzzle) {
        Combination line = puzzle.combination();
        return puzzle.motifs().isEmpty()
                ? List.of(line.endsInMate() ? "mate in " + Math.min(3, line.solverMoves()) : "material")
                : puzzle.kinds().stream().map(MotifKind::id).toList();
    }

    private static boolean isNew(Combination sketch, Deque<Combination> seen) {
        if (seen.stream().anyMatch(old -> old.startsLike(sketch) || old.start().repeats(sketch.start()))) {
            return false;
        }
        seen.addLast(sketch);
        if (seen.size() > RECENT) {
            seen.removeFirst();
        }
        return true;
    }
}
