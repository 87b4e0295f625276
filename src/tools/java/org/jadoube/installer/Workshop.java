package org.jadoube.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The folder in which packages are put together, and the way to run a program there. */
final class Workshop {
    static final Path SOURCES = Path.of("src", "installer");
    static final Path TARGET = Path.of("target").toAbsolutePath();
    static final Path WORK = TARGET.resolve("installer");
    static final Path APP = WORK.resolve("app");

    static final Path JAR = APP.resolve("jadoube.jar");
    static final Path RUNTIME = WORK.resolve("runtime");
    static final Path JDK = Path.of(System.getProperty("java.home"));

    private Workshop() {}

    static Path tool(Path javaHome, String name) {
        return javaHome.resolve("bin").resolve(name);
    }

    /** The JVM's options in one of the files of src/installer, without its comments. */
    static List<String> options(String file) throws IOException {
        return Files.readAllLines(SOURCES.resolve(file)).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }

    /** A list among the words stands for its members. The program never sees the builder's own data folder. */
    static void run(Object... words) throws IOException, InterruptedException {
        runIn(Path.of("."), words);
    }

    static void runIn(Path folder, Object... words) throws IOException, InterruptedException {
        List<String> command = Stream.of(words)
                .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
                .map(Object::toString)
                .toList();
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).inheritIO();
        builder.environment().put("JADOUBE_HOME", WORK.resolve("training-home").toString());
        Process process = builder.start();
        if (!process.waitFor(15, TimeUnit.MINUTES) || process.exitValue() != 0) {
            process.destroyForcibly();
            throw new IOException("This failed: " + String.join(" ", command));
        }
    }
}
