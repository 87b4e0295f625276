package org.jadoube.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;
import org.jadoube.game.Game;
import org.jadoube.task.Progress;

/** Something other than PGN that is written to a file that the user names, such as pages or a picture. */
public interface Document {
    /** Writes the file atomically, and returns anything that the user should know of it. It may be called again. */
    Optional<String> writeTo(Path target, Progress progress) throws IOException;

    /** Makes a document of some games. */
    interface OfGames {
        Document of(int count, IOFunction<Integer, Game> games);
    }
}
