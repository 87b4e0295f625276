package org.jadoube.learn.puzzle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.people.PuzzleRecord;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.DataFolder;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** The shipped puzzles, and those that were made on this computer because somebody's level ran low. Its methods block. */
public final class PuzzleSupply {
    private static final int NEAREST = 25;

    /** A solver's level is the ratings within this of what they are set. */
    private static final int NEAR_ENOUGH = 100;
    /** Where a theme has few there, the level is widened to hold so many shipped puzzles. */
    private static final int LEVEL_SIZE = 100;
    /** A level is topped up to so many new puzzles. */
    private static final int ENOUGH = 30;
    /** A rare theme may not turn up at all, so one call plays no more games than this. */
    private static final int MAX_GAMES = 300;

    private final Path file;
    private @Nullable List<StockPuzzle> made;

    public PuzzleSupply(Path dataFolder) {
        file = DataFolder.cacheOf(dataFolder).resolve("puzzles.tsv");
    }

    /**
     * One that suits a run, and in a set is new to its solver. Once none is new, it is the one that they saw longest ago. Unless a
     * theme is asked for, it is of another kind than the last two.
     *
     * @param dealt the run's puzzles so far
     */
    public StockPuzzle next(
            PuzzleRecord solver,
            @Nullable PuzzleTheme theme,
            PuzzleRun run,
            List<StockPuzzle> dealt,
            RandomGenerator random) {
        Set<Integer> seen = Stream.concat(
                        solver.seen().stream().filter(any -> run == PuzzleRun.SET),
                        dealt.stream().map(StockPuzzle::id))
                .collect(Collectors.toSet());
        Set<PuzzleTheme> lately = dealt.stream()
                .skip(Math.max(0, dealt.size() - 2))
                .flatMap(puzzle -> puzzle.themes().stream())
                .collect(Collectors.toSet());
        double aim = run.aim(solver, dealt.size());
        List<StockPuzzle> fitting = all().stream()
                .filter(puzzle -> theme == null
                        ? Collections.disjoint(lately, puzzle.themes())
                        : puzzle.themes().contains(theme))
                .toList();
        List<StockPuzzle> near = fitting.stream()
                .filter(puzzle -> !seen.contains(puzzle.id()))
                .sorted(Comparator.comparingDouble(puzzle -> Math.abs(puzzle.rating() - aim)))
                .limit(theme == null ? NEAREST : NEAREST / 5)
                .toList();
        return near.isEmpty()
                ? Collections.min(
                        fitting, Comparator.comparingInt(puzzle -> solver.seen().indexOf(puzzle.id())))
                : near.get(random.nextInt(near.size()));
    }

    /** Makes more puzzles if a solver has tried most of those at their level, and has few left. Returns how many it made. */
    public int topUp(PuzzleRecord solver, @Nullable PuzzleTheme theme, RandomGenerator random, Progress progress) {
        Predicate<StockPuzzle> fits = level(solver, theme);
        Set<Integer> seen = Set.copyOf(solver.seen());
        Map<Boolean, Long> tried = all().stream()
                .filter(fits)
                .collect(Collectors.partitioningBy(puzzle -> seen.contains(puzzle.id()), Collectors.counting()));
        long left = tried.getOrDefault(false, 0L);
        long wanted = Math.min(ENOUGH, tried.getOrDefault(true, 0L)) - left;
        var found = new AtomicInteger();
        for (int games = 0; games < MAX_GAMES && found.get() < wanted; games++) {
            long seed = random.nextLong();
            PuzzleMaker.play(
                    seed,
                    puzzle -> fits.test(StockPuzzle.of(puzzle, seed)),
                    puzzle -> {
                        add(StockPuzzle.of(puzzle, seed));
                        found.incrementAndGet();
                    },
                    progress::isCancelled);
        }
        return found.get();
    }

    private static Predicate<StockPuzzle> level(PuzzleRecord solver, @Nullable PuzzleTheme theme) {
        Predicate<StockPuzzle> ofTheme =
                puzzle -> theme == null || puzzle.themes().contains(theme);
        double aim = PuzzleRun.SET.aim(solver, 0);
        IntSummaryStatistics ratings = PuzzleStock.all().stream()
                .filter(ofTheme)
                .sorted(Comparator.comparingDouble(puzzle -> Math.abs(puzzle.rating() - aim)))
                .limit(LEVEL_SIZE)
                .mapToInt(StockPuzzle::rating)
                .summaryStatistics();
        int lowest = Math.min(ratings.getMin(), (int) aim - NEAR_ENOUGH);
        int highest = Math.max(ratings.getMax(), (int) aim + NEAR_ENOUGH);
        return ofTheme.and(puzzle -> puzzle.rating() >= lowest && puzzle.rating() <= highest);
    }

    private List<StockPuzzle> all() {
        return Stream.concat(PuzzleStock.all().stream(), made().stream()).toList();
    }

    private synchronized List<StockPuzzle> made() {
        if (made == null) {
            try {
                List<StockPuzzle> rows = Files.readAllLines(file).stream()
                        .map(StockPuzzle::parse)
                        .toList();
                rows.forEach(StockPuzzle::combination);
                made = rows;
            } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException missingOrDamaged) {
                made = List.of();
            }
        }
        return made;
    }

    private synchronized void add(StockPuzzle puzzle) {
        List<StockPuzzle> more =
                Stream.concat(made().stream(), Stream.of(puzzle)).toList();
        made = more;
        try {
            Files.createDirectories(file.resolveSibling("."));
            AtomicFile.write(file, more.stream().map(row -> row.row() + "\n").collect(Collectors.joining()));
        } catch (IOException unwritable) {
            // They still serve from memory.
        }
    }
}
