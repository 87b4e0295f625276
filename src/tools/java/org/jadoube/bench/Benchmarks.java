package org.jadoube.bench;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the speed benchmarks one after another, each in a JVM of its own: {@code Benchmarks GAMES.pgn [NAME...]}. */
public final class Benchmarks {
    private static final long LARGE_BYTES = 700_000_000;

    /** Those to run, or none for all of them. */
    private final List<String> wanted;

    private Benchmarks(List<String> wanted) {
        this.wanted = wanted;
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 0) {
            System.err.println("Usage: Benchmarks GAMES.pgn [NAME...]");
            System.exit(2);
        }
        new Benchmarks(List.of(arguments).subList(1, arguments.length)).runAll(arguments[0]);
    }

    private void runAll(String games) throws Exception {
        run(PerftBenchmark.class);
        run(RulesBenchmark.class);
        run(FilesBenchmark.class, games);
        run(MyGamesBenchmark.class);
        runInWindow(SchoolBenchmark.class);
        run(LaunchBenchmark.class);
        runInWindow(PagesBenchmark.class);
        if (isWanted(FluidityBenchmark.class)) {
            Path large = Files.createTempFile("jadoube-large", ".pgn");
            try (OutputStream out = Files.newOutputStream(large)) {
                for (long written = 0; written < LARGE_BYTES; ) {
                    written += Files.copy(Path.of(games), out);
                }
                runInWindow(FluidityBenchmark.class, large.toString());
            } finally {
                Files.delete(large);
            }
        }
        run(SearchBenchmark.class);
        run(LevelsBenchmark.class);
        run(PairingBenchmark.class);
        run(List.of("-Xmx512m"), EndingsBenchmark.class);
        run(WinnabilityBenchmark.class, games, "500");
        run(ReviewBenchmark.class, games, "50");
    }

    private boolean isWanted(Class<?> benchmark) {
        return wanted.isEmpty() || wanted.contains(benchmark.getSimpleName());
    }

    private void run(Class<?> benchmark, String... arguments) throws Exception {
        run(List.of(), benchmark, arguments);
    }

    private void run(List<String> options, Class<?> benchmark, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(Programs.java(
                "-Dinstalled=" + Programs.INSTALLED,
                "-cp",
                System.getProperty("java.class.path"),
                benchmark.getName()));
        command.addAll(1, options);
        command.addAll(List.of(arguments));
        start(benchmark, command);
    }

    private void runInWindow(Class<?> benchmark, String... arguments) throws Exception {
        start(benchmark, Programs.window(List.of(), benchmark, arguments));
    }

    private void start(Class<?> benchmark, List<String> command) throws Exception {
        if (isWanted(benchmark)) {
            System.out.println("== " + benchmark.getSimpleName());
            if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
                throw new IllegalStateException(benchmark.getSimpleName() + " failed");
            }
        }
    }
}
