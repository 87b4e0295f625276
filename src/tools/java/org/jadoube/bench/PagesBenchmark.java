package org.jadoube.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.application.Platform;
import org.jadoube.installer.Tour;

/** Opens each page for the first time, and times the longest while for which the JavaFX thread answers nothing. */
public final class PagesBenchmark {
    /** As long as someone might look at the first screen before choosing. */
    static final long IDLE_MILLIS = 5_000;

    private static final long WATCH_NANOS = 1_200_000_000;
    private static final String GAME = "[White \"Ada\"]\n[Black \"Ben\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0\n\n";

    private PagesBenchmark() {}

    /** The argument, if any, is how many milliseconds the window is left alone first. */
    public static void main(String[] arguments) throws Exception {
        Path home = folderWithGames();
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Rig.withJavaFx(() -> {
            try (Rig rig = new Rig(home, "", "")) {
                Thread.sleep(arguments.length > 0 ? Long.parseLong(arguments[0]) : IDLE_MILLIS);
                for (Tour.Stop stop : Tour.STOPS) {
                    Runnable press = Rig.call(() -> Tour.control(rig.stage.getScene(), stop.control()))
                            .orElseThrow(() -> new IllegalStateException("There is no " + stop.control()));
                    long cpu = Rig.call(threads::getCurrentThreadCpuTime);
                    long[] longest = {0, 0};
                    long start = System.nanoTime();
                    Platform.runLater(press);
                    for (long before = start; before - start < WATCH_NANOS; ) {
                        long used = Rig.call(threads::getCurrentThreadCpuTime);
                        long now = System.nanoTime();
                        longest[0] = Math.max(longest[0], now - before);
                        longest[1] = Math.max(longest[1], used - cpu);
                        cpu = used;
                        Thread.sleep(2);
                        before = System.nanoTime();
                    }
                    System.out.printf(
                            "%s: %.0f ms, of which %.0f ms of CPU time%n",
                            stop.page(), longest[0] / 1e6, longest[1] / 1e6);
                }
            }
        });
    }

    static Path folderWithGames() throws IOException {
        Path home = Files.createTempDirectory("jadoube-pages");
        Files.writeString(home.resolve("games.pgn"), GAME.repeat(40));
        return home;
    }
}
