package org.jadoube.learn.puzzle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.engine.Engine;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.uci.EngineSpec;
import org.jadoube.engine.uci.UciEngine;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;

/**
 * Takes out of a file the puzzles with which a stronger engine disagrees: {@code PuzzleVetter FILE ENGINE [FIRST_SEED]}. Rows from
 * before that seed have been vetted already, and stay.
 */
public final class PuzzleVetter {
    private static final SearchLimits LIMITS =
            SearchLimits.NONE.withNodes(200_000).withLines(2);
    /** In winning chance, out of 100. */
    private static final double ONLY_MOVE = 18;

    private PuzzleVetter() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        long firstSeed = args.length > 2 ? Long.parseLong(args[2]) : 0;
        List<StockPuzzle> rows =
                Files.readAllLines(file).stream().map(StockPuzzle::parse).toList();
        Queue<StockPuzzle> waiting = rows.stream()
                .filter(row -> row.seed() >= firstSeed)
                .collect(Collectors.toCollection(ConcurrentLinkedQueue::new));
        Set<StockPuzzle> doubtful = ConcurrentHashMap.newKeySet();
        int vetted = waiting.size();
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(thread -> {
                    try (Engine engine = new UciEngine(EngineSpec.of(Path.of(args[1])), UciEngine.EngineRole.ANALYST)) {
                        for (StockPuzzle row = waiting.poll(); row != null; row = waiting.poll()) {
                            if (!isUpheld(row.combination(), engine)) {
                                doubtful.add(row);
                            }
                        }
                    }
                });
        Files.write(
                file,
                rows.stream()
                        .filter(row -> !doubtful.contains(row))
                        .map(StockPuzzle::row)
                        .toList());
        System.out.println("Took out " + doubtful.size() + " of " + vetted);
    }

    /** Each of the solver's moves must be the engine's own, and well ahead of its second choice. A mate in one needs no search. */
    private static boolean isUpheld(Combination puzzle, Engine engine) {
        History at = puzzle.setting();
        for (Move move : puzzle.line()) {
            if (at.position().turn() == puzzle.solver()
                    && !at.position().play(move).isCheckmate()) {
                List<ScoredLine> lines = engine.think(at, LIMITS).join().lines();
                double best = lines.get(0).score().winningChance();
                if (!lines.get(0).first().equals(move)
                        || lines.stream()
                                .skip(1)
                                .anyMatch(other -> best - other.score().winningChance() < ONLY_MOVE)) {
                    return false;
                }
            }
            at = at.play(move);
        }
        return true;
    }
}
