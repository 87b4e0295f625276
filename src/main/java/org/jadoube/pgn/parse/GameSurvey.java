package org.jadoube.pgn.parse;

import org.jadoube.bitboard.Board;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.pgn.scan.Scan;

/** What replaying a game adds to its tags: its opening, if it has a known one, and whether it has errors. */
public record GameSurvey(String opening, boolean faulty) {
    public static Scan.GameJob<GameSurvey> job() {
        var namer = new ReplayListener() {
            String opening = "";

            @Override
            public void begin() {
                opening = "";
            }

            @Override
            public boolean move(int move, Board after, int depth) {
                Opening named = depth == 0 && after.ply <= Openings.LONGEST_LINE + 4 ? Openings.at(after) : null;
                opening = named == null ? opening : named.name();
                return true;
            }
        };
        GameReplay replay = new GameReplay(namer);
        return (lexer, locator) -> {
            replay.read(lexer);
            return new GameSurvey(namer.opening, replay.hasErrors());
        };
    }
}
