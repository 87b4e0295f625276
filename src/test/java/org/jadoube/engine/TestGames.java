package org.jadoube.engine;

import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.notation.San;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** Short ways for tests to write games down. */
public final class TestGames {
    private TestGames() {}

    public static History at(String fen) {
        try {
            return History.from(Fen.parse(fen).toLoosePosition());
        } catch (FenException typo) {
            throw new AssertionError(fen, typo);
        }
    }

    public static History after(String moves) {
        return play(History.from(Position.standard()), moves);
    }

    public static History play(History start, String moves) {
        History game = start;
        for (String word : moves.split(" ", -1)) {
            game = word.isEmpty() ? game : game.play(move(game.position(), word));
        }
        return game;
    }

    public static Move move(Position position, String san) {
        return San.parse(position, san)
                .orElseThrow(() -> new AssertionError(san + " is not legal in " + Fen.write(position)));
    }

    public static String best(Analysis analysis) {
        return San.write(analysis.position(), analysis.bestMove().orElseThrow());
    }
}
