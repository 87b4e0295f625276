package org.jadoube.ui.common;

import org.jadoube.game.Game;
import org.jadoube.rules.Position;

/** The ways from one screen to another. */
public interface Navigator {
    /** Back to the game being played. */
    void showGame();

    void newGame();

    /** Opens New game with this start, or the editor if it is no fit one. */
    void playFrom(Position position);

    /** Asks for a PGN file and opens it in Games. */
    void chooseFile();

    /** Shows a copy of a game in Games. */
    void replay(Game game);

    /** As {@link #replay}, and starts the coach's review. */
    void review(Game game);

    void openLesson(String id);

    void showEngines();
}
