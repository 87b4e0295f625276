package org.jadoube.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.StatusBar;
import org.jadoube.library.search.GameColumn;

/** Opens a large file in the real window and times what a user waits for. {@link FilesBenchmark} starts it. */
public final class GamesWindowBenchmark {
    private static final int SCROLLS = 200;
    private static final int TREE_STEPS = 30;
    private static final int GAMES_IN_A_ROW = 1_000;

    private final Rig rig;
    private final double check;
    private Runnable beforeLayout = () -> {};
    private Runnable afterLayout = () -> {};

    private GamesWindowBenchmark(Rig rig, double check) {
        this.rig = rig;
        this.check = check;
        Rig.run(() -> {
            rig.stage.getScene().addPreLayoutPulseListener(() -> beforeLayout.run());
            rig.stage.getScene().addPostLayoutPulseListener(() -> afterLayout.run());
        });
    }

    /** Takes the file, and the seconds that {@code check} needs for it. */
    public static void main(String[] arguments) throws Exception {
        Rig.withJavaFx(() -> {
            try (Rig rig = new Rig("animation=false\n", "")) {
                GamesWindowBenchmark benchmark = new GamesWindowBenchmark(rig, Double.parseDouble(arguments[1]));
                Thread.sleep(PagesBenchmark.IDLE_MILLIS);
                benchmark.open(Path.of(arguments[0]));
                benchmark.scroll();
                benchmark.sortAndFilter();
                benchmark.find("after 5 moves", 10);
                benchmark.find("at the end of a game", 1_000);
                benchmark.walkTree();
                benchmark.replayMany();
                benchmark.reopen(Path.of(arguments[0]));
            }
        });
    }

    private void open(Path file) throws InterruptedException {
        long start = System.nanoTime();
        Rig.run(() -> rig.window.open(file));
        double first = until(
                start, () -> rig.find("#games-table .table-row-cell") instanceof TableRow<?> row && !row.isEmpty());
        // Searching the scene at each look would be counted as the window's own work.
        StatusBar bar = (StatusBar) Rig.call(() -> rig.find("#games-status"));
        double all = until(start, () -> bar.getText().isEmpty());
        System.out.printf(
                "first rows: %.2f s%nrows, faults, openings and tree: %.2f s, %.2f times as long as check (%s)%n",
                first, all, all / check, Rig.call(this::count));
        System.out.printf(
                "live heap: %.0f MB of %d%n", liveHeap(), Runtime.getRuntime().maxMemory() >> 20);
    }

    /** Each step jumps to a far row, so that every cell changes. */
    private void scroll() {
        List<Double> millis = new ArrayList<>();
        Random random = new Random(1);
        for (int i = 0; i < SCROLLS; i++) {
            CompletableFuture<Long> cost = new CompletableFuture<>();
            Rig.run(() -> {
                long start = System.nanoTime();
                ((VirtualFlow<?>) rig.find("#games-table .virtual-flow")).setPosition(random.nextDouble());
                long[] spent = {System.nanoTime() - start};
                beforeLayout = () -> spent[0] -= System.nanoTime();
                afterLayout = () -> cost.complete(spent[0] + System.nanoTime());
                Platform.requestNextPulse();
            });
            millis.add(cost.join() / 1e6);
        }
        Collections.sort(millis);
        System.out.printf(
                "scrolling, handler and layout: median %.1f ms, 99th percentile %.1f ms%n",
                Programs.median(millis), millis.get(SCROLLS * 99 / 100 - 1));
    }

    private void sortAndFilter() throws InterruptedException {
        String all = Rig.call(this::count);
        Object firstNumber = Rig.call(() -> table().getColumns().get(0).getCellData(0));
        String name = Rig.call(() -> String.valueOf(
                table().getColumns().get(GameColumn.WHITE.ordinal()).getCellData(0)));
        long start = System.nanoTime();
        Rig.run(() -> sortBy(table(), GameColumn.WHITE.ordinal()));
        System.out.printf(
                "sort by White: %.2f s%n",
                until(start, () -> !table().getColumns().get(0).getCellData(0).equals(firstNumber)));
        Rig.run(() -> table().getSortOrder().clear());
        until(start, () -> table().getColumns().get(0).getCellData(0).equals(firstNumber));
        start = System.nanoTime();
        Rig.run(() -> ((TextField) rig.find("#games-filter")).setText(name));
        System.out.printf("filter by a name: %.2f s%n", until(start, () -> !count().equals(all)));
        Rig.run(() -> ((TextField) rig.find("#games-filter")).clear());
    }

    private static <T> void sortBy(TableView<T> table, int column) {
        table.getSortOrder().add(table.getColumns().get(column));
    }

    private void find(String what, int plies) throws InterruptedException {
        openFirstGame();
        Rig.run(() -> IntStream.range(0, plies).forEach(ply -> rig.key(KeyCode.RIGHT)));
        long start = System.nanoTime();
        Rig.run(() -> rig.choose("menu-games-find"));
        double all = until(start, () -> count().matches("[1-9].* of .*"));
        System.out.printf("find a position %s: %.2f s (%s)%n", what, all, Rig.call(this::count));
        Rig.run(() -> rig.press("#games-show-all"));
    }

    /** Along the first game, from a key press until the tree has that position's games. */
    private void walkTree() throws InterruptedException {
        openFirstGame();
        Rig.run(() -> {
            rig.key(KeyCode.HOME);
            rig.press("#tool-tree");
        });
        until(
                0,
                () -> rig.find("#tree-moves") instanceof ListView<?> moves
                        && !moves.getItems().isEmpty());
        List<Double> millis = new ArrayList<>();
        for (int step = 0; step < TREE_STEPS; step++) {
            CompletableFuture<Long> shown = new CompletableFuture<>();
            long start = System.nanoTime();
            Rig.run(() -> {
                ((ListView<?>) rig.find("#tree-moves")).getItems().subscribe(() -> {
                    shown.complete(System.nanoTime());
                });
                rig.key(KeyCode.RIGHT);
            });
            millis.add((shown.orTimeout(1, TimeUnit.MINUTES).join() - start) / 1e6);
            Thread.sleep(100);
        }
        System.out.printf(
                "a step in the tree: median %.0f ms, slowest %.0f ms%n",
                Programs.median(millis), Collections.max(millis));
        Rig.run(() -> {
            rig.press("#tool-tree");
            rig.press("#games-list");
        });
    }

    private void reopen(Path file) throws InterruptedException {
        String all = Rig.call(() -> {
            rig.press("#games-list");
            return count();
        });
        Rig.run(() -> rig.choose("menu-games-close"));
        until(0, () -> !count().equals(all));
        long start = System.nanoTime();
        Rig.run(() -> rig.window.open(file));
        System.out.printf(
                "open again, with the tree ready: %.2f s%n",
                until(start, () -> count().equals(all) && status().isEmpty()));
    }

    private void replayMany() throws InterruptedException {
        openFirstGame();
        replay(GAMES_IN_A_ROW / 10);
        double before = liveHeap();
        replay(GAMES_IN_A_ROW);
        System.out.printf(
                "live heap before and after %,d games: %.1f MB, %.1f MB%n", GAMES_IN_A_ROW, before, liveHeap());
    }

    private void replay(int games) throws InterruptedException {
        for (int game = 0; game < games; game++) {
            String place = Rig.call(() -> {
                while (!rig.find("#replay-forward").isDisabled()) {
                    rig.key(KeyCode.RIGHT);
                }
                String now = text("#game-place");
                rig.press("#games-next");
                return now;
            });
            until(0, () -> !text("#game-place").equals(place));
        }
    }

    private void openFirstGame() throws InterruptedException {
        until(0, () -> !count().contains(" of "));
        Rig.run(() -> {
            table().getSelectionModel().select(0);
            rig.press("#games-replay");
        });
        until(0, () -> rig.find("#game-place") != null);
    }

    private TableView<?> table() {
        return (TableView<?>) rig.find("#games-table");
    }

    private String count() {
        return text("#games-count");
    }

    private String text(String query) {
        return rig.find(query) instanceof Label label ? label.getText() : "";
    }

    private String status() {
        return rig.find("#games-status") instanceof StatusBar bar ? bar.getText() : "";
    }

    /** Seconds from a start until the window shows something. */
    private static double until(long start, BooleanSupplier shown) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
        while (!Rig.call(shown::getAsBoolean)) {
            if (System.nanoTime() - deadline > 0) {
                throw new IllegalStateException("The window never got there");
            }
            Thread.sleep(15);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static double liveHeap() throws InterruptedException {
        for (int i = 0; i < 2; i++) {
            ManagementFactory.getMemoryMXBean().gc();
            Thread.sleep(200);
        }
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }
}
