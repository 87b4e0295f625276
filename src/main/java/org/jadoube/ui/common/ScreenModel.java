package org.jadoube.ui.common;

import java.util.Optional;
import org.jadoube.game.Game;

/** What a screen does as the user comes and goes. A screen that needs none of this overrides nothing. */
public interface ScreenModel {
    /** Its button in the rail has been pressed. This comes before it is in sight. */
    default void chosen() {}

    /** It has been entered, or left. */
    default void setInSight(boolean inSight) {}

    /** The game that its board shows, for the window to copy or to play on from. */
    default Optional<Game.At> shown() {
        return Optional.empty();
    }
}
