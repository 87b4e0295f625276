package org.jadoube.ui.shell;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;

/** Does work on the JavaFX thread in short steps, and only while nobody is using the window. */
final class IdleWork {
    /** How long the mouse and the keys must have been still. */
    private static final Duration STILL = Duration.ofMillis(400);

    /** Between two steps, so that a frame can be drawn and a click can be noticed. */
    private static final Duration BREATH = Duration.ofMillis(30);

    private final BackgroundTask waiting;
    private final BooleanSupplier allowed;
    private final BooleanSupplier step;

    /**
     * Makes the work, which waits for {@link #start}.
     *
     * @param allowed says whether a step may be taken just now
     * @param step takes one, and returns whether there may be more
     */
    IdleWork(Background background, BooleanSupplier allowed, BooleanSupplier step) {
        this.allowed = allowed;
        this.step = step;
        waiting = background.task();
    }

    void start() {
        waitFor(STILL);
    }

    /** Somebody has moved the mouse or pressed a key. */
    void postpone() {
        if (waiting.isRunning()) {
            waitFor(STILL);
        }
    }

    void stop() {
        waiting.cancel();
    }

    private void waitFor(Duration delay) {
        waiting.after(delay, () -> {
            if (!allowed.getAsBoolean()) {
                waitFor(STILL);
            } else if (step.getAsBoolean()) {
                waitFor(BREATH);
            }
        });
    }
}
