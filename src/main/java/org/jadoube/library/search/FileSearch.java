package org.jadoube.library.search;

import java.io.IOException;
import java.util.BitSet;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jadoube.game.Result;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.index.GameRow;
import org.jadoube.library.index.IndexCache;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.parse.GameChecker;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.task.Progress;

/** Searches a file that is not open in the window, with the window's own search and its index. */
public final class FileSearch {

    /** A game that was found. Its number counts from 1. */
    public static final class Found {
        private final GameFile file;
        private final int index;
        private final byte[] bytes;

        private Found(GameFile file, int index, byte[] bytes) {
            this.file = file;
            this.index = index;
            this.bytes = bytes;
        }

        public int number() {
            return index + 1;
        }

        /** Its text as it is written if that stands alone as PGN, and else as it would be saved. */
        public String pgn() throws IOException {
            String written = file.encoding()
                    .decode(bytes, 0, bytes.length)
                    .replace("\r\n", "\n")
                    .strip();
            boolean standsAlone = written.startsWith("[Event \"")
                    && Stream.of(Result.values()).anyMatch(result -> written.endsWith(result.mark()))
                    && file.row(index).mark() == GameRow.Soundness.SOUND;
            if (standsAlone) {
                return written + "\n\n";
            }
            GameReading reading = file.read(index);
            return reading.complete() ? Pgn.write(reading.game()) : written + "\n\n";
        }

        public Map<String, String> tags() {
            Lexer lexer = new Lexer(bytes, bytes.length, file.encoding());
            lexer.begin(0);
            return GameChecker.tagsOf(lexer);
        }
    }

    private FileSearch() {}

    /** Hands over the games that are found, in the file's order. The file is indexed unless the cache has its index. */
    public static void run(
            GameFile file, GameSearch search, IndexCache cache, Progress progress, IOConsumer<Found> taker)
            throws IOException {
        if (!file.loadCachedIndex(cache, progress)) {
            file.readHeaders(progress);
            file.buildIndex(cache, progress);
        }
        BitSet found = new BitSet();
        IntStream.of(new GameFinder(new GameCollection(file, file.size(), Map.of()))
                        .select(GameQuery.ALL.with(search), progress))
                .forEach(found::set);
        file.forEach(found, progress, (index, bytes) -> taker.accept(new Found(file, index, bytes)));
    }
}
