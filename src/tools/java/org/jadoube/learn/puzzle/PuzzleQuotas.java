package org.jadoube.learn.puzzle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.Puzzle;
import org.jadoube.coach.tactics.PuzzleGoal;
import org.jadoube.game.Material;
import org.jadoube.notation.Fen;

/** Which puzzles the shipped stock still needs, so that every level has enough and a mix. Any thread may ask. */
final class PuzzleQuotas {
    private static final int LOWEST = 400;
    private static final int BAND = 200;
    /** How many each band of ratings gets. The last is for all that are harder. */
    private static final int[] WANTED = {450, 600, 1_200, 1_200, 1_100, 800, 500, 300};
    /** Shares are taken of at least so many, so that an empty band can begin. */
    private static final int SMALLEST_BAND = 430;

    private static final int BEGINNERS_BELOW = 1_000;
    private static final String PAWN_ENDING = "pawn ending";
    private static final String SIMPLE_CAPTURE = "simple capture";
    private static final String UNNAMED = "unnamed";
    /** A kind with fewer than this is taken whatever its band holds. */
    private static final int RARE = 100;

    private final int[] sizes = new int[WANTED.length];
    private final Map<String, int[]> kinds = new HashMap<>();
    private final Set<String> boards = new HashSet<>();

    synchronized boolean wants(Puzzle puzzle) {
        int band = band(puzzle);
        List<String> its = kinds(puzzle);
        boolean fits = sizes[band] < WANTED[band]
                && its.stream()
                        .allMatch(kind -> counts(kind)[band]
                                < share(kind, puzzle.rating()) * Math.max(SMALLEST_BAND, sizes[band]));
        boolean rare = its.stream().anyMatch(kind -> IntStream.of(counts(kind)).sum() < RARE);
        return (fits || rare) && !boards.contains(board(puzzle));
    }

    synchronized void add(Puzzle puzzle) {
        boards.add(board(puzzle));
        sizes[band(puzzle)]++;
        kinds(puzzle).forEach(kind -> counts(kind)[band(puzzle)]++);
    }

    synchronized boolean areMet() {
        return IntStream.range(0, WANTED.length).allMatch(band -> sizes[band] >= WANTED[band]);
    }

    /** The most of a band that one kind may be. */
    private static double share(String kind, int rating) {
        boolean easy = rating < BEGINNERS_BELOW;
        return switch (kind) {
            case SIMPLE_CAPTURE -> easy ? 0.15 : 0;
            case "mate-in-one" -> rating < LOWEST + BAND ? 0.75 : easy ? 0.42 : 0.04;
            case "defence" -> 0.08;
            case UNNAMED -> easy ? 0.1 : 0.25;
            case PAWN_ENDING -> 0.1;
            case "ending", "mate-in-two" -> 0.5;
            default -> 0.33;
        };
    }

    private static List<String> kinds(Puzzle puzzle) {
        Combination line = puzzle.combination();
        List<String> kinds = new ArrayList<>(
                PuzzleTheme.of(puzzle).stream().map(PuzzleTheme::id).toList());
        boolean winsMaterial = PuzzleGoal.of(line) == PuzzleGoal.MATERIAL;
        if (winsMaterial && line.solverMoves() == 1) {
            kinds.add(SIMPLE_CAPTURE);
        }
        if (Material.isPawnEnding(line.start())) {
            kinds.add(PAWN_ENDING);
        } else if (winsMaterial && puzzle.motifs().isEmpty()) {
            kinds.add(UNNAMED);
        }
        return kinds;
    }

    private int[] counts(String kind) {
        return kinds.computeIfAbsent(kind, any -> new int[WANTED.length]);
    }

    private static int band(Puzzle puzzle) {
        return Math.min(WANTED.length - 1, (puzzle.rating() - LOWEST) / BAND);
    }

    private static String board(Puzzle puzzle) {
        return Fen.write(puzzle.combination().start()).split(" ", -1)[0];
    }
}
