package org.jadoube.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import org.jadoube.rules.Square;
import org.jadoube.task.Background;
import org.jadoube.ui.shell.WindowModel;
import org.jadoube.ui.shell.Wiring;
import org.jadoube.voice.Voice;
import org.jadoube.voice.VoiceProgram;

/** The real window on a scratch folder, worked from another thread by firing events at its controls. */
final class Rig implements AutoCloseable {
    final Stage stage;
    final WindowModel window;
    private final Wiring wiring;

    interface Trial {
        void run() throws Exception;
    }

    static void withJavaFx(Trial trial) throws Exception {
        // Outside the try: after a failed start, Platform.exit waits for ever.
        Platform.startup(() -> Platform.setImplicitExit(false));
        try {
            trial.run();
        } finally {
            Platform.exit();
        }
    }

    Rig(String settings, String currentGame) throws Exception {
        this(Files.createTempDirectory("jadoube-rig"), settings, currentGame);
    }

    Rig(Path home, String settings, String currentGame) throws Exception {
        Files.writeString(home.resolve("settings.properties"), "format=1\nsound=false\n" + settings);
        if (!currentGame.isEmpty()) {
            Files.writeString(home.resolve("current.pgn"), currentGame);
        }
        wiring = new Wiring(
                home,
                System::nanoTime,
                Background.TIMER,
                new Random(1),
                new Voice(VoiceProgram.local()::command),
                Locale.UK);
        stage = call(Stage::new);
        window = call(() -> wiring.show(stage));
        run(wiring::prepareWhileIdle);
        Thread.sleep(1500);
    }

    static <T> T call(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    static void run(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater).join();
    }

    // What follows is for the JavaFX thread.

    Node find(String query) {
        return stage.getScene().lookup(query);
    }

    void press(String query) {
        ((ButtonBase) find(query)).fire();
    }

    void choose(String menuItem) {
        MonkeyHands.menuItems(stage).stream()
                .filter(item -> item.getId().equals(menuItem))
                .findFirst()
                .orElseThrow()
                .fire();
    }

    void key(KeyCode code) {
        Event.fireEvent(field(), new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, false, false, false, false));
    }

    /** Searching the scene for it at each key would be counted as the window's own work. */
    private Node field() {
        Node focused = stage.getScene().getFocusOwner();
        return focused != null && "move-field".equals(focused.getId()) ? focused : find("#move-field");
    }

    Point2D centre(Square square) {
        Node tile = find("#" + square);
        Bounds bounds = tile.localToScene(tile.getLayoutBounds());
        return new Point2D(bounds.getCenterX(), bounds.getCenterY());
    }

    void mouse(EventType<MouseEvent> type, Point2D at) {
        Event.fireEvent(
                find(".board"),
                new MouseEvent(
                        type,
                        at.getX(),
                        at.getY(),
                        0,
                        0,
                        MouseButton.PRIMARY,
                        1,
                        false,
                        false,
                        false,
                        false,
                        type != MouseEvent.MOUSE_RELEASED,
                        false,
                        false,
                        false,
                        false,
                        false,
                        null));
    }

    void click(Square square) {
        mouse(MouseEvent.MOUSE_PRESSED, centre(square));
        mouse(MouseEvent.MOUSE_RELEASED, centre(square));
    }

    @Override
    public void close() {
        run(() -> {
            wiring.close();
            stage.close();
        });
    }
}
