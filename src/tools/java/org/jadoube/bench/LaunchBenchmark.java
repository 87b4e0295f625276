package org.jadoube.bench;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;

/** Times the launch against a JavaFX window with one label, and measures an idle window. Needs X and xdotool. */
public final class LaunchBenchmark {
    private static final int RUNS = 11;
    private static final int IDLE_SECONDS = 30;

    /** Seconds from the start of a process. */
    private record Times(double visible, double answered) {}

    private LaunchBenchmark() {}

    /** The yardstick. It answers a click as the board does, with a file. It has a launcher of its own, as JavaFX is on the class path. */
    public static final class OneLabel {
        private OneLabel() {}

        public static void main(String[] arguments) {
            Platform.startup(() -> {
                Stage stage = new Stage();
                stage.setX(0);
                stage.setY(0);
                stage.setWidth(1120);
                stage.setHeight(760);
                stage.setScene(new Scene(new Label("Jadoube"), 1120, 760));
                stage.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
                    try {
                        Files.writeString(Path.of(System.getenv("JADOUBE_HOME"), "current.pgn"), "1. e4");
                    } catch (IOException unwritten) {
                        throw new UncheckedIOException(unwritten);
                    }
                });
                stage.setTitle("Not Jadoube");
                stage.show();
            });
        }
    }

    public static void main(String[] arguments) throws Exception {
        Path home = Files.createTempDirectory("jadoube-launch");
        List<String> command = Programs.jadoube();
        List<String> label = Programs.java(
                "-cp", "target/jadoube.jar" + File.pathSeparator + "target/test-classes", OneLabel.class.getName());
        List<Times> bare = new ArrayList<>();
        List<Times> ours = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            bare.add(time(label, home));
            ours.add(time(command, home));
        }
        report("visible", ours, bare, Times::visible);
        report("first move played and saved", ours, bare, Times::answered);
        idle(Programs.open(command, home));
    }

    private static void report(String what, List<Times> ours, List<Times> bare, Function<Times, Double> part) {
        double our = Programs.median(ours.stream().map(part).toList());
        double their = Programs.median(bare.stream().map(part).toList());
        System.out.printf("launch, %s: %.2f s; one label %.2f s; %.2f times as long%n", what, our, their, our / their);
    }

    /** Clicks e2 and e4 as soon as the window is visible, and waits for the move to reach the disk. */
    private static Times time(List<String> command, Path home) throws Exception {
        Path saved = home.resolve("current.pgn");
        Files.deleteIfExists(saved);
        Files.writeString(home.resolve("settings.properties"), "format=1\nwindow=0 0 1120 760\n");
        long start = System.nanoTime();
        Process process = Programs.open(command, home);
        try {
            double visible = (System.nanoTime() - start) / 1e9;
            Programs.xdotool(
                    "mousemove 430 595 mousedown 1 mouseup 1 mousemove 430 445 mousedown 1 mouseup 1".split(" "));
            while (!Files.exists(saved) || !Files.readString(saved).contains("1. e4")) {
                if (System.nanoTime() - start > 20e9) {
                    throw new IOException("The move was not taken");
                }
                Thread.sleep(5);
            }
            return new Times(visible, (System.nanoTime() - start) / 1e9);
        } finally {
            process.destroyForcibly().waitFor();
            Thread.sleep(300);
        }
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
