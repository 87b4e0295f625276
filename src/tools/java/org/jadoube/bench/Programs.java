package org.jadoube.bench;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Runs whole programs for the benchmarks. */
final class Programs {
    /** With {@code -Dinstalled=true}, the installed .deb is measured in place of the jar. */
    static final boolean INSTALLED = Boolean.getBoolean("installed");

    private static final String PACKAGE = "/opt/jadoube/lib";

    private Programs() {}

    static List<String> java(String... arguments) {
        return Stream.concat(
                        Stream.of(Path.of(System.getProperty("java.home"), "bin", "java")
                                .toString()),
                        Stream.of(arguments))
                .toList();
    }

    /** The jar, or the installed launcher. */
    static List<String> jadoube(String... arguments) {
        List<String> program = INSTALLED ? List.of("/usr/bin/jadoube") : java("-jar", "target/jadoube.jar");
        return Stream.concat(program.stream(), Stream.of(arguments)).toList();
    }

    /** The same, with a setting of the environment such as {@code JAVA_TOOL_OPTIONS=-Xmx256m}. */
    static List<String> jadoubeWith(List<String> environment, String... arguments) {
        return Stream.of(List.of("env"), environment, jadoube(arguments))
                .flatMap(List::stream)
                .toList();
    }

    /** A benchmark that opens the window in its own process, on this JDK or on the installed package's runtime and cache. */
    static List<String> window(List<String> options, Class<?> benchmark, String... arguments) throws IOException {
        List<String> start = INSTALLED
                ? List.of(
                        PACKAGE + "/runtime/bin/java", "@" + PACKAGE + "/app/window.options", "-cp", packageWithTools())
                : java("-cp", System.getProperty("java.class.path"));
        return Stream.of(start, options, List.of(benchmark.getName()), List.of(arguments))
                .flatMap(List::stream)
                .toList();
    }

    /** The JVM uses the package's cache with a longer class path only if all of it lies in one folder. */
    private static String packageWithTools() throws IOException {
        Path folder = Path.of("target", "installed").toAbsolutePath();
        FileUtils.deleteDirectory(folder.toFile());
        FileUtils.copyDirectory(
                new File("target/test-classes/org/jadoube/bench"),
                folder.resolve("tools/org/jadoube/bench").toFile());
        return Files.copy(
                        Path.of(PACKAGE, "app", "jadoube.jar"),
                        folder.resolve("jadoube.jar"),
                        StandardCopyOption.COPY_ATTRIBUTES)
                + ":" + folder.resolve("tools");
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
