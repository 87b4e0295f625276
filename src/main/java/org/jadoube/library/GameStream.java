package org.jadoube.library;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.PgnGame;
import org.jspecify.annotations.Nullable;

/** The games of a file as it is on the disk, for going through once without opening it. */
public interface GameStream {
    /** Hands over each game in turn. It blocks. */
    void forEach(Consumer<PgnGame> each) throws IOException;

    /** Reads a file in an encoding, which is detected if it is null. */
    static GameStream of(Path file, @Nullable Charset encoding) {
        return encoding == null ? each -> Pgn.read(file, each) : each -> Pgn.read(file, encoding, each);
    }
}
