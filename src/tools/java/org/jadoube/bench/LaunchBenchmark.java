package org.jadoube.bench;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.stage.Stage;

/** Times the launch against a JavaFX window with one label, and measures an idle window. Needs X and xdotool. */
public final class LaunchBenchmark {
    private static final int RUNS = 7;
    private static final int IDLE_SECONDS = 30;

    private LaunchBenchmark() {}

    /** The yardstick. It has a launcher of its own, as JavaFX is on the class path. */
    public static final class OneLabel {
        private OneLabel() {}

        public static void main(String[] arguments) {
            Platform.startup(() -> {
                Stage stage = new Stage();
                stage.setScene(new Scene(new Label("Jadoube"), 1120, 760));
                stage.setTitle("Not Jadoube");
                stage.show();
            });
        }
    }

    /** The arguments, if any, are the command to measure in place of the jar. */
    public static void main(String[] arguments) throws Exception {
        Path home = Files.createTempDirectory("jadoube-launch");
        List<String> command = arguments.length > 0 ? List.of(arguments) : Programs.jadoube();
        List<Double> bare = new ArrayList<>();
        List<Double> ours = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            bare.add(seconds(
                    Programs.java(
                            "-cp",
                            "target/jadoube.jar" + File.pathSeparator + "target/test-classes",
                            OneLabel.class.getName()),
                    home));
            ours.add(seconds(command, home));
        }
        System.out.printf(
                "launch: %.2f s; one label %.2f s; %.2f times as long%n",
                Programs.median(ours), Programs.median(bare), Programs.median(ours) / Programs.median(bare));
        idle(Programs.open(command, home));
    }

    private static double seconds(List<String> command, Path home) throws Exception {
        long start = System.nanoTime();
        Process process = Programs.open(command, home);
        double seconds = (System.nanoTime() - start) / 1e9;
        process.destroyForcibly().waitFor();
        Thread.sleep(300);
        return seconds;
    }

    private static void idle(Process process) throws Exception {
        try {
            Thread.sleep(10_000);
            Duration before = process.info().totalCpuDuration().orElseThrow();
            Thread.sleep(IDLE_SECONDS * 1000L);
            Duration used = process.info().totalCpuDuration().orElseThrow().minus(before);
            String resident = Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmRSS"))
                    .findFirst()
                    .orElseThrow();
            System.out.printf(
                    "idle: %.2f%% of a core, %d MB resident%n",
                    used.toMillis() / 10.0 / IDLE_SECONDS, Long.parseLong(resident.replaceAll("\\D", "")) / 1024);
        } finally {
            process.destroyForcibly().waitFor();
        }
    }
}
