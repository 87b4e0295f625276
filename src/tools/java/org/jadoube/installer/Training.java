package org.jadoube.installer;

import com.sun.javafx.scene.SceneHelper;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.jadoube.Jadoube;

/** Uses the real window as a first few minutes would, so that the JVM can note the classes that those need. */
public final class Training {
    private static final long PAUSE_MILLIS = 500;
    private static final int MAX_PAUSES = 100;

    private Training() {}

    /** The argument is a file of several games. */
    public static void main(String[] args) {
        new Thread(Training::use).start();
        Jadoube.main(args);
    }

    private static void use() {
        try {
            await("the window", () -> Window.getWindows().stream().findFirst().map(window -> () -> {}));
            press("place-play");
            for (Tour.Stop stop : Tour.STOPS) {
                press(stop.control());
            }
            press("place-play");
            press("menu-new");
            press("new-start");
            // The king's move is refused.
            play("e1 e2", "e2 e4", "d7 d5", "e4 d5");
            press("menu-new");
            press("new-computer");
            press("opponent-1");
            play("e2 e3", "g1 f3");
            Platform.exit();
        } catch (InterruptedException | RuntimeException failure) {
            failure.printStackTrace();
            System.exit(1);
        }
    }

    private static void play(String... moves) throws InterruptedException {
        for (String move : moves) {
            for (String square : move.split(" ", -1)) {
                await(
                        square,
                        () -> Optional.ofNullable(scene().lookup("#" + square)).map(node -> () -> click(node)));
            }
            Thread.sleep(PAUSE_MILLIS);
        }
    }

    private static void press(String id) throws InterruptedException {
        await(id, () -> Tour.control(scene(), id));
    }

    /** Waits until there is something to do, and does it on the JavaFX thread. */
    private static void await(String what, Supplier<Optional<Runnable>> step) throws InterruptedException {
        for (int pauses = 0; pauses < MAX_PAUSES; pauses++) {
            Thread.sleep(PAUSE_MILLIS);
            CompletableFuture<Boolean> done;
            try {
                done = CompletableFuture.supplyAsync(
                        () -> {
                            Optional<Runnable> work = step.get();
                            work.ifPresent(Runnable::run);
                            return work.isPresent();
                        },
                        Platform::runLater);
            } catch (IllegalStateException stillStarting) {
                continue;
            }
            if (done.join()) {
                return;
            }
        }
        throw new IllegalStateException("Training never found " + what);
    }

    private static Scene scene() {
        return Window.getWindows().get(0).getScene();
    }

    /** The scene finds the target, as it does for a real mouse. A robot would move the builder's own pointer. */
    private static void click(Node node) {
        Bounds bounds = node.localToScene(node.getLayoutBounds());
        for (EventType<MouseEvent> type :
                List.of(MouseEvent.MOUSE_MOVED, MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
            SceneHelper.processMouseEvent(
                    scene(),
                    new MouseEvent(
                            type,
                            bounds.getCenterX(),
                            bounds.getCenterY(),
                            0,
                            0,
                            type.equals(MouseEvent.MOUSE_MOVED) ? MouseButton.NONE : MouseButton.PRIMARY,
                            1,
                            false,
                            false,
                            false,
                            false,
                            type.equals(MouseEvent.MOUSE_PRESSED),
                            false,
                            false,
                            false,
                            false,
                            false,
                            null));
        }
    }
}
