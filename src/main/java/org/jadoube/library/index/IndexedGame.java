package org.jadoube.library.index;

import java.util.Optional;
import org.jadoube.game.Result;
import org.jadoube.pgn.parse.MainLineReader;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.rules.Position;
import org.jspecify.annotations.Nullable;

/** All that an index keeps of a game: its row, its main line, and the pawn structures that it went through. */
@SuppressWarnings("ArrayRecordComponent") // These are packed, and never compared.
record IndexedGame(GameRow row, Result result, @Nullable Position start, short[] moves, long[] structures) {
    /** Makes one of each game, and none of text that is no game. */
    static Scan.GameJob<Optional<IndexedGame>> job() {
        RowReader rows = new RowReader();
        StructureFilter structures = new StructureFilter();
        MainLineReader line = new MainLineReader(structures);
        return (lexer, locator) -> {
            rows.readTags(lexer);
            line.read(lexer);
            short[] moves = line.moves();
            return rows.finish(lexer, locator)
                    .map(row -> new IndexedGame(
                            row.indexed(GameRow.Play.of(
                                    line.hasErrors(),
                                    moves.length,
                                    line.isAnnotated(),
                                    row.fen().isEmpty() ? "" : line.firstComment(),
                                    line.opening(),
                                    line.eco())),
                            line.result(),
                            line.start(),
                            moves,
                            structures.bits()));
        };
    }
}
