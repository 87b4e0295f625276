package org.jadoube.ui.games.replay;

import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.coach.Review;
import org.jadoube.coach.Timeline;
import org.jadoube.game.Game;
import org.jadoube.store.Setting;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jspecify.annotations.Nullable;

/** The evaluations and clock times that the file gives for the game on the board. */
final class GraphsModel {
    static final Setting<Boolean> SHOWN = Setting.flag("graphs", true);

    final ObjectProperty<Timeline> timeline = new SimpleObjectProperty<>(Timeline.NONE);

    /** Where the board stands in the main line, or -1 off it. */
    final IntegerProperty ply = new SimpleIntegerProperty();

    private final BackgroundTask reading;
    private @Nullable Game game;

    GraphsModel(Background background) {
        reading = background.task();
    }

    void show(Game shown, int at) {
        ply.set(at);
        if (!shown.equals(game)) {
            // The old graphs stay until the new ones are ready, unless the main line has changed.
            if (game == null || !Review.isSamePlay(game, shown)) {
                timeline.set(Timeline.NONE);
            }
            game = shown;
            reading.run(progress -> Timeline.of(shown), timeline::set);
        }
    }
}
