package org.jadoube.print;

import java.io.IOException;
import org.jadoube.game.Game;

/** One way to put games on pages. */
interface Layout {
    void add(Game game) throws IOException;

    default void finish() throws IOException {}
}
