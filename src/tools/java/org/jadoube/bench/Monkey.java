package org.jadoube.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.apache.commons.io.FileUtils;
import org.assertj.core.util.Throwables;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.PgnGame;
import org.jadoube.task.Background;
import org.jadoube.ui.shell.Wiring;
import org.jadoube.voice.Voice;
import org.jadoube.voice.VoiceProgram;
import org.testfx.api.FxToolkit;

/**
 * Clicks, drags and types at random in the real window, with no display: {@code Monkey STEPS SEED [DATA]}, where DATA is a folder to start from a copy of. It reports every
 * exception, any freeze, any style that cannot be applied, and any moment when current.pgn does not hold the game on the
 * Play board. It counts the steps at which each view showed. Background work keeps its own time, so a seed repeats a run only roughly.
 */
public final class Monkey {
    private static final int FREEZE_SECONDS = 20;
    private static final int CHECK_EVERY = 10;
    private static final int STEPS_REMEMBERED = 12;
    private static final Logger STYLES = Logger.getLogger("javafx.css");

    private final Path home;
    private final AtomicLong nanos = new AtomicLong();
    private final Deque<String> recent = new ArrayDeque<>();
    private final Map<String, String> faults = new ConcurrentHashMap<>();
    private final Map<String, Integer> tally = new TreeMap<>();
    private Stage stage;
    private Wiring wiring;

    Monkey(Path home) {
        this.home = home;
    }

    public static void main(String[] args) throws Exception {
        Map.of(
                        "glass.platform",
                        "Monocle",
                        "monocle.platform",
                        "Headless",
                        "prism.order",
                        "sw",
                        "testfx.headless",
                        "true")
                .forEach(System::setProperty);
        // Drawing in software would otherwise take most of the time.
        System.setProperty("javafx.animation.pulse", "3");
        var monkey = new Monkey(Files.createTempDirectory("monkey"));
        if (args.length > 2) {
            FileUtils.copyDirectory(new File(args[2]), monkey.home.toFile());
        }
        List<String> faults = monkey.run(Integer.parseInt(args[0]), Long.parseLong(args[1]));

        System.out.println(faults.size() + " faults; " + monkey.tally + "; data in " + monkey.home);
        System.exit(faults.isEmpty() ? 0 : 1);
    }

    /** One report for each different fault. */
    List<String> run(int steps, long seed) throws Exception {
        FxToolkit.registerPrimaryStage();
        Files.writeString(
                home.resolve("settings.properties"),
                "format=1\nsound=false\nwindow=0 0 1100 740\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
        Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> report(thrown));
        STYLES.setFilter(warning -> {
            report("style", Throwables.getStackTrace(new IllegalStateException(warning.getMessage())));
            return false;
        });
        try {
            MonkeyHands hands = onFx(() -> new MonkeyHands(seed));
            onFx(this::open);
            for (int step = 1; step <= steps; step++) {
                step(hands, step);
                if (step % 5_000 == 0) {
                    System.out.println(step + " steps: " + tally);
                }
            }
            onFx(this::close);
            if (Files.exists(home.resolve("jadoube.log"))) {
                report("logged", Files.readString(home.resolve("jadoube.log")));
            }
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(usual);
            STYLES.setFilter(null);
        }
        return List.copyOf(faults.values());
    }

    private void step(MonkeyHands hands, int step) throws Exception {
        nanos.addAndGet(TimeUnit.MILLISECONDS.toNanos(700));
        try {
            remember(step + ": " + onFx(() -> stage.isShowing() ? act(hands) : close() + open()));
        } catch (ExecutionException thrown) {
            report(thrown.getCause());
        }
        if (step % CHECK_EVERY == 0 && onFx(this::isPlaying)) {
            tally.merge("checks of current.pgn", 1, Integer::sum);
            long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(FREEZE_SECONDS);
            while (onFx(() -> isPlaying() && !isSaved())) {
                if (System.nanoTime() > deadline) {
                    report(
                            "unsaved",
                            "current.pgn is not the game on the board:\n"
                                    + Files.readString(home.resolve("current.pgn"))
                                    + onFx(() -> MonkeyHands.pieces(stage)));
                    return;
                }
                Thread.sleep(10);
            }
        }
    }

    private String act(MonkeyHands hands) {
        // As the next frame would, so that everything is where it will be seen.
        Window.getWindows().stream()
                .map(each -> each.getScene().getRoot())
                .toList()
                .forEach(root -> {
                    root.applyCss();
                    root.layout();
                });
        MonkeyHands.views().forEach(view -> tally.merge(view, 1, Integer::sum));
        return hands.act(stage);
    }

    private String place() {
        return Stream.of("play", "games", "learn", "people")
                .filter(name -> ((ToggleButton) stage.getScene().lookup("#place-" + name)).isSelected())
                .findFirst()
                .orElse("none");
    }

    private boolean isPlaying() {
        return stage.isShowing() && place().equals("play") && stage.getScene().lookup("#move-field") != null;
    }

    private boolean isSaved() throws IOException {
        MonkeyHands.menuItems(stage).stream()
                .filter(item -> item.getId().equals("menu-replay-last"))
                .forEach(MenuItem::fire);
        Path file = home.resolve("current.pgn");
        List<PgnGame> games = Files.exists(file) ? Pgn.read(Files.readString(file)) : List.of();
        return games.size() == 1
                && games.get(0).ok()
                && games.get(0).game().last().position().pieces().equals(MonkeyHands.pieces(stage));
    }

    private String open() {
        stage = new Stage();
        wiring = new Wiring(
                home,
                nanos::get,
                Background.TIMER,
                new Random(tally.getOrDefault("starts", 0)),
                new Voice(VoiceProgram.local()::command),
                Locale.UK);
        wiring.show(stage);
        tally.merge("starts", 1, Integer::sum);
        return "start";
    }

    private String close() {
        wiring.close();
        List.copyOf(Window.getWindows()).forEach(Window::hide);
        return "quit, ";
    }

    private <T> T onFx(Callable<T> work) throws InterruptedException, ExecutionException {
        var task = new FutureTask<>(work);
        Platform.runLater(task);
        try {
            return task.get(FREEZE_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException frozen) {
            throw new AssertionError(
                    "Frozen after " + recent + " in "
                            + Thread.getAllStackTraces().entrySet().stream()
                                    .filter(entry -> entry.getKey().getName().startsWith("JavaFX App"))
                                    .map(entry -> Arrays.toString(entry.getValue()))
                                    .toList(),
                    frozen);
        }
    }

    /** A native file chooser cannot open without a display, which is no fault. */
    private void report(Throwable thrown) {
        if (Stream.of(thrown.getStackTrace())
                .noneMatch(frame -> frame.getClassName().equals(FileChooser.class.getName()))) {
            report(Stream.of(thrown.getStackTrace()).limit(8).toList().toString(), Throwables.getStackTrace(thrown));
        }
    }

    private synchronized void report(String kind, String details) {
        if (faults.putIfAbsent(kind, "After " + String.join("\n  ", recent) + "\n" + details) == null) {
            System.out.println(faults.get(kind));
        }
    }

    private synchronized void remember(String step) {
        recent.addLast(step);
        if (recent.size() > STEPS_REMEMBERED) {
            recent.removeFirst();
        }
    }
}
