package org.jadoube.bench;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the speed benchmarks one after another, each in a JVM of its own: {@code Benchmarks GAMES.pgn}. */
public final class Benchmarks {
    private static final long LARGE_BYTES = 700_000_000;

    private Benchmarks() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments.length != 1) {
            System.err.println("Usage: Benchmarks GAMES.pgn");
            System.exit(2);
        }
        String games = arguments[0];
        run(PerftBenchmark.class);
        run(RulesBenchmark.class);
        run(FilesBenchmark.class, games);
        run(MyGamesBenchmark.class);
        run(SchoolBenchmark.class);
        run(LaunchBenchmark.class);
        Path large = Files.createTempFile("jadoube-large", ".pgn");
        try (OutputStream out = Files.newOutputStream(large)) {
            for (long written = 0; written < LARGE_BYTES; ) {
                written += Files.copy(Path.of(games), out);
            }
            run(FluidityBenchmark.class, large.toString());
        } finally {
            Files.delete(large);
        }
        run(SearchBenchmark.class);
        run(LevelsBenchmark.class);
        run(PairingBenchmark.class);
        run(List.of("-Xmx512m"), EndingsBenchmark.class);
        run(WinnabilityBenchmark.class, games, "500");
        run(ReviewBenchmark.class, games, "50");
    }

    private static void run(Class<?> benchmark, String... arguments) throws Exception {
        run(List.of(), benchmark, arguments);
    }

    private static void run(List<String> options, Class<?> benchmark, String... arguments) throws Exception {
        System.out.println("== " + benchmark.getSimpleName());
        List<String> command =
                new ArrayList<>(Programs.java("-cp", System.getProperty("java.class.path"), benchmark.getName()));
        command.addAll(1, options);
        command.addAll(List.of(arguments));
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException(benchmark.getSimpleName() + " failed");
        }
    }
}
