package org.jadoube.library.file;

import java.io.IOException;
import org.jadoube.pgn.scan.PgnLimits;

/** A game's own bytes, with the white space after them, somewhere outside the file that they are to be written to. */
record GameBytes(FileText text, long offset, long length) {
    /** Returns the game alone, or as much of it as a game may hold. */
    byte[] trimmed() throws IOException {
        return GameFile.trim(text.slice(offset, (int) Math.min(length, PgnLimits.GAME_BYTES)));
    }
}
