package org.jadoube.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.engine.Engine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.opponent.BuiltInEngine;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.text.PieceText;

/**
 * Measures what a move, a drag step and a step through a long game cost the JavaFX thread: the handler, and then the
 * whole of the next pulse. Given a large PGN file, it repeats that while the file is indexed and the engine thinks.
 */
public final class FluidityBenchmark {
    private static final int PLIES = 600;
    private static final int SAMPLES = 300;
    private static final long KEY_REPEAT_MILLIS = 33;

    private final Rig rig;
    private final History history;
    private final Path large;
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private Runnable beforeLayout = () -> {};
    private Runnable afterLayout = () -> {};

    private FluidityBenchmark(Rig rig, History history, Path large) {
        this.rig = rig;
        this.history = history;
        this.large = large;
        Rig.run(() -> {
            rig.stage.getScene().addPreLayoutPulseListener(() -> beforeLayout.run());
            rig.stage.getScene().addPostLayoutPulseListener(() -> afterLayout.run());
        });
    }

    public static void main(String[] arguments) throws Exception {
        Rig.withJavaFx(() -> {
            History history = longGame(History.from(Position.standard()), PLIES / 2);
            try (Rig rig = new Rig("", Pgn.write(annotated(history)))) {
                FluidityBenchmark benchmark = new FluidityBenchmark(rig, history, null);
                benchmark.measureAll("quiet");
                benchmark.measureReplay();
            }
            if (arguments.length > 0) {
                try (Rig rig = new Rig("", Pgn.write(annotated(history)));
                        Engine engine = BuiltInEngine.fullStrength()) {
                    var unused = engine.think(History.from(Position.standard()), SearchLimits.NONE);
                    new FluidityBenchmark(rig, history, Path.of(arguments[0])).measureAll("busy");
                }
            }
        });
    }

    /** Random moves that do not end the game, with a capture or a pawn move only now and then. */
    private static History longGame(History start, int plies) {
        Random random = new Random(7);
        History history = start;
        for (int i = 0; i < plies; i++) {
            History at = history;
            List<History> next = at.position().legalMoves().stream()
                    .filter(move -> move.promotion() == null)
                    .map(at::play)
                    .filter(after ->
                            !Arbiter.status(after).isOver() && !after.position().isCheck())
                    .toList();
            List<History> paced = next.stream()
                    .filter(after -> (after.position().halfmoves() == 0)
                            == (at.position().halfmoves() > 20))
                    .toList();
            List<History> choices = paced.isEmpty() ? next : paced;
            history = choices.get(random.nextInt(choices.size()));
        }
        return history;
    }

    private static Game annotated(History history) {
        Game game = Game.of(history);
        for (int ply = 4; ply < history.plies(); ply += 4) {
            NodePath path = NodePath.mainLine(ply);
            game = game.annotate(
                    path,
                    notes -> notes.withProse("A comment of the usual length, which wraps onto a second line.")
                            .withGlyphs(List.of(1)));
            Game.At side = new Game.At(game, path);
            for (int i = 0; i < 4; i++) {
                side = side.game()
                        .play(
                                side.path(),
                                side.game()
                                        .node(side.path())
                                        .position()
                                        .legalMoves()
                                        .get(0));
            }
            game = side.game();
        }
        return game;
    }

    private void measureAll(String condition) throws Exception {
        List<Move> moves = longGame(history, SAMPLES).moves().subList(history.plies(), history.plies() + SAMPLES);
        Point2D start = Rig.call(() -> rig.centre(moves.get(0).from()));
        measure(
                condition + ", drag step",
                SAMPLES,
                i -> {
                    if (i % 100 == 0) {
                        rig.key(KeyCode.ESCAPE);
                        rig.mouse(MouseEvent.MOUSE_PRESSED, start);
                    }
                },
                i -> rig.mouse(MouseEvent.MOUSE_DRAGGED, start.add(120 * Math.sin(i / 9.0), 120 * Math.cos(i / 7.0))));
        Rig.run(() -> rig.key(KeyCode.ESCAPE));
        measure(
                condition + ", move",
                SAMPLES,
                i -> rig.click(moves.get(i).from()),
                i -> rig.click(moves.get(i).to()));
        Rig.run(() -> rig.key(KeyCode.HOME));
        measure(condition + ", step", PLIES, i -> {}, i -> rig.key(KeyCode.RIGHT));
        requireBoard(longGame(history, SAMPLES).position());
    }

    /** The same game as a file, on the page that has the choices at each fork. */
    private void measureReplay() throws Exception {
        Rig.run(() -> rig.window.paste(Pgn.write(annotated(history))));
        Thread.sleep(3000);
        Rig.run(() -> rig.key(KeyCode.HOME));
        measure("quiet, step in a file", history.plies(), i -> {}, i -> rig.key(KeyCode.RIGHT));
        requireBoard(history.position());
    }

    private void requireBoard(Position position) {
        position.pieces().forEach((square, piece) -> {
            if (!Rig.call(() -> rig.find("#" + square).getAccessibleText()).equals(PieceText.spoken(square, piece))) {
                throw new IllegalStateException("The board did not follow the moves at " + square);
            }
        });
    }

    private void measure(String name, int samples, IntConsumer prepare, IntConsumer action) throws Exception {
        double[] wall = new double[samples];
        double[] cpu = new double[samples];
        for (int i = 0; i < samples; i++) {
            int sample = i;
            if (large != null && i % 100 == 0) {
                Rig.run(() -> {
                    rig.window.open(large);
                    rig.press("#place-play");
                });
                Thread.sleep(300);
            }
            Rig.run(() -> prepare.accept(sample));
            Thread.sleep(KEY_REPEAT_MILLIS);
            CompletableFuture<double[]> cost = new CompletableFuture<>();
            Platform.runLater(() -> time(() -> action.accept(sample), cost));
            wall[i] = cost.get(30, TimeUnit.SECONDS)[0];
            cpu[i] = cost.get()[1];
        }
        Arrays.sort(wall);
        Arrays.sort(cpu);
        System.out.printf(
                "%s: median %.1f ms, 99th percentile %.1f ms; of CPU time, %.1f and %.1f ms%n",
                name, wall[samples / 2], wall[samples * 99 / 100], cpu[samples / 2], cpu[samples * 99 / 100]);
    }

    private void time(Runnable action, CompletableFuture<double[]> cost) {
        long cpu = threads.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        action.run();
        long handler = System.nanoTime() - start;
        beforeLayout = () -> {
            long pulse = System.nanoTime();
            beforeLayout = () -> {};
            afterLayout = () -> {
                afterLayout = () -> {};
                Platform.runLater(() -> cost.complete(new double[] {
                    (handler + System.nanoTime() - pulse) / 1e6, (threads.getCurrentThreadCpuTime() - cpu) / 1e6
                }));
            };
        };
        Platform.requestNextPulse();
    }
}
