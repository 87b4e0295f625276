package org.jadoube.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Window;
import org.jadoube.Jadoube;

/** Opens a file, plays a move and visits each place, so that the JVM can list the classes that a first minute needs. */
public final class Training {
    private static final long PAUSE_MILLIS = 1500;

    private Training() {}

    /** The argument is a scratch file. */
    public static void main(String[] args) throws IOException {
        Files.writeString(Path.of(args[0]), "[Event \"Training\"]\n\n1. e4 {A comment} e5 (1... c5) *\n\n".repeat(3));
        new Thread(Training::visit).start();
        Jadoube.main(args);
    }

    private static void visit() {
        try {
            while (!isOpen()) {
                Thread.sleep(PAUSE_MILLIS);
            }
            for (String query : List.of("#place-play", "#e2", "#e4", "#place-learn", "#place-people")) {
                Thread.sleep(PAUSE_MILLIS);
                CompletableFuture.runAsync(() -> click(query), Platform::runLater)
                        .join();
            }
            Thread.sleep(PAUSE_MILLIS);
            Platform.exit();
        } catch (InterruptedException | RuntimeException failure) {
            failure.printStackTrace();
            System.exit(1);
        }
    }

    private static boolean isOpen() {
        try {
            return CompletableFuture.supplyAsync(() -> !Window.getWindows().isEmpty(), Platform::runLater)
                    .join();
        } catch (IllegalStateException stillStarting) {
            return false;
        }
    }

    private static void click(String query) {
        Node node = Window.getWindows().get(0).getScene().lookup(query);
        Bounds bounds = node.localToScreen(node.getLayoutBounds());
        Robot robot = new Robot();
        robot.mouseMove(bounds.getCenterX(), bounds.getCenterY());
        robot.mouseClick(MouseButton.PRIMARY);
    }
}
