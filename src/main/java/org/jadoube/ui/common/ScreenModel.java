package org.jadoube.ui.common;

import java.util.Optional;
import java.util.function.Consumer;
import org.jadoube.game.Game;
import org.jadoube.manual.ManualLink;
import org.jadoube.pgn.Pgn;

/** What a screen does as the user comes and goes, and where the manual explains it. */
public interface ScreenModel {
    /** Where Help opens the manual while this screen shows. */
    ManualLink manualPage();

    /** Its button in the rail has been pressed. This comes before it is in sight. */
    default void chosen() {}

    /** It has been entered, or left. */
    default void setInSight(boolean inSight) {}

    /** The window has opened on it, because it was showing when the program last ran. */
    default void resumed() {
        chosen();
    }

    /** Is offered text that was pasted outside any field, and returns whether it took it. */
    default boolean takesPasted(String text) {
        return false;
    }

    /** Hands over the PGN of what it shows, at once or when that has been read. Returns whether it has any. */
    default boolean copy(Consumer<String> clipboard) {
        Optional<Game.At> at = shown();
        at.map(Game.At::game).map(Pgn::write).ifPresent(clipboard);
        return at.isPresent();
    }

    /** The game that its board shows, for the window to copy or to play on from. */
    default Optional<Game.At> shown() {
        return Optional.empty();
    }
}
