package org.jadoube.ui.controls;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;

/** Waits for the window to be drawn. */
public final class Frames {
    private Frames() {}

    /** Animations run at the start of a pulse, so what one of them queues comes after that pulse's layout. */
    public static void afterNext(Runnable work) {
        PauseTransition pulse = new PauseTransition(Duration.ONE);
        pulse.setOnFinished(event -> Platform.runLater(work));
        pulse.play();
    }
}
