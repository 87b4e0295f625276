package org.jadoube.pgn.file;

import java.util.Optional;
import org.jadoube.game.Result;
import org.jadoube.pgn.parse.MainLineReader;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.rules.Position;
import org.jspecify.annotations.Nullable;

/** All that an index keeps of a game: its row, its main line, and the pawn structures that it went through. */
@SuppressWarnings("ArrayRecordComponent") // Surveys are packed, never compared.
record GameSurvey(GameRow row, Result result, @Nullable Position start, short[] moves, long[] structures) {
    /** Text that is no game gets no survey. */
    static Scan.GameJob<Optional<GameSurvey>> job() {
        RowReader rows = new RowReader();
        StructureFilter structures = new StructureFilter();
        MainLineReader line = new MainLineReader(structures);
        return (lexer, locator) -> {
            rows.readTags(lexer);
            line.read(lexer);
            return rows.finish(lexer, locator)
                    .map(row -> new GameSurvey(
                            row.surveyed(line.opening(), line.hasErrors()),
                            line.result(),
                            line.start(),
                            line.moves(),
                            structures.bits()));
        };
    }
}
