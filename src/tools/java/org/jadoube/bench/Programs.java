package org.jadoube.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs whole programs for the benchmarks. */
final class Programs {
    private Programs() {}

    static List<String> java(String... arguments) {
        return Stream.concat(
                        Stream.of(Path.of(System.getProperty("java.home"), "bin", "java")
                                .toString()),
                        Stream.of(arguments))
                .toList();
    }

    static List<String> jadoube(String... arguments) {
        return java(Stream.concat(Stream.of("-jar", "target/jadoube.jar"), Stream.of(arguments))
                .toArray(String[]::new));
    }

    /** What a program prints for some input. */
    static String run(List<String> command, String input) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(StandardCharsets.UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return output;
    }

    static String xdotool(String... arguments) throws IOException, InterruptedException {
        return run(Stream.concat(Stream.of("xdotool"), Stream.of(arguments)).toList(), "");
    }

    /** Starts a program on a data folder, and returns once its window is on screen. */
    static Process open(List<String> command, Path home) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("JADOUBE_HOME", home.toString());
        Process process = builder.start();
        while (xdotool("search", "--onlyvisible", "--name", "Jadoube$").isBlank()) {
            if (process.waitFor(25, TimeUnit.MILLISECONDS)) {
                throw new IOException("No window came up. Is there a display, and has the jar been built?");
            }
        }
        return process;
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
