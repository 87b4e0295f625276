package org.jadoube.ui.learn;

import java.time.Duration;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.learn.practice.Round;
import org.jadoube.learn.puzzle.PuzzleRun;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jspecify.annotations.Nullable;

/** The clock of a rush of puzzles. It runs only while the puzzles are in sight. */
final class RushModel {
    private static final Duration SECOND = Duration.ofSeconds(1);

    /** The time left, or null while there is no rush. */
    final ObjectProperty<@Nullable Duration> left = new SimpleObjectProperty<>();

    private final BackgroundTask ticking;
    private final Runnable whenUp;

    RushModel(Background background, Runnable whenUp) {
        ticking = background.task();
        this.whenUp = whenUp;
    }

    /** Winds the clock up for a rush, and takes it away for any other round. */
    void setFor(Round round) {
        ticking.cancel();
        left.set(
                round instanceof Round.OfPuzzles puzzles && puzzles.run() == PuzzleRun.RUSH
                        ? PuzzleRun.RUSH_TIME
                        : null);
    }

    void setRunning(boolean running) {
        Duration now = left.get();
        if (!running || now == null || now.isZero()) {
            ticking.cancel();
        } else if (!ticking.isRunning()) {
            ticking.after(SECOND, () -> tick(now.minus(SECOND)));
        }
    }

    private void tick(Duration rest) {
        left.set(rest);
        if (rest.isZero()) {
            whenUp.run();
        } else {
            setRunning(true);
        }
    }
}
