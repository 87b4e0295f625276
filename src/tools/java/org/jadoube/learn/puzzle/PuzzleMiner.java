package org.jadoube.learn.puzzle;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/**
 * Fills a file of puzzles: {@code PuzzleMiner FILE [THREADS]}. It goes on from the last seed in the file, adds each puzzle as it
 * is proved, and ends when the quotas are met. With 0 threads it only rates the rows anew and sorts them.
 */
public final class PuzzleMiner {
    private PuzzleMiner() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        int threads = args.length > 1 ? Integer.parseInt(args[1]) : 1;
        var quotas = new PuzzleQuotas();
        List<StockPuzzle> known = Files.exists(file) ? tidy(file) : List.of();
        known.forEach(row -> quotas.add(row.puzzle()));
        var seeds =
                new AtomicLong(known.stream().mapToLong(StockPuzzle::seed).max().orElse(0));
        try (var out = new PrintStream(new FileOutputStream(file.toFile(), true), true, StandardCharsets.UTF_8)) {
            IntStream.range(0, threads).parallel().forEach(thread -> {
                while (!quotas.areMet()) {
                    long seed = seeds.incrementAndGet();
                    PuzzleMaker.play(
                            seed,
                            quotas::wants,
                            puzzle -> {
                                quotas.add(puzzle);
                                out.println(StockPuzzle.of(puzzle, seed).row());
                            },
                            () -> false);
                }
            });
        }
        tidy(file);
    }

    private static List<StockPuzzle> tidy(Path file) throws IOException {
        List<StockPuzzle> rows = Files.readAllLines(file).stream()
                .map(StockPuzzle::parse)
                .map(row -> StockPuzzle.of(row.puzzle(), row.seed()))
                .sorted(Comparator.comparingInt(StockPuzzle::rating).thenComparing(StockPuzzle::line))
                .toList();
        Files.write(file, rows.stream().map(StockPuzzle::row).toList());
        return rows;
    }
}
