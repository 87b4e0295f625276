package org.jadoube.installer;

import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Window;
import org.jadoube.Jadoube;

/** Opens the window and closes it again, so that the JVM can list the classes that a start needs. */
public final class Training {
    private Training() {}

    public static void main(String[] args) {
        var unused = Executors.newSingleThreadScheduledExecutor()
                .scheduleWithFixedDelay(Training::leaveOnceOpen, 3, 2, TimeUnit.SECONDS);
        Jadoube.main(args);
    }

    private static void leaveOnceOpen() {
        try {
            Platform.runLater(() -> {
                if (!Window.getWindows().isEmpty()) {
                    Platform.exit();
                }
            });
        } catch (IllegalStateException stillStarting) {
            // The next round finds the toolkit running.
        }
    }
}
