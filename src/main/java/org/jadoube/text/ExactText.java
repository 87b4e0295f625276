package org.jadoube.text;

import org.jadoube.ending.ExactResult;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/** Words for the exact result of an ending. */
public final class ExactText {
    private static final Words WORDS = Words.of("endings");

    private ExactText() {}

    /** Such as "White wins, with checkmate in 9 moves." */
    public static String result(Position position, ExactResult result) {
        if (result.kind() == ExactResult.Kind.DRAW) {
            return WORDS.say(position.isStalemate() ? "result.stalemate" : "result.draw");
        }
        return win("result.win", position, result);
    }

    /** The same in a few words, for the analysis panel. */
    public static String brief(Position position, ExactResult result) {
        return result.kind() == ExactResult.Kind.DRAW ? WORDS.say("brief.draw") : win("brief.win", position, result);
    }

    private static String win(String key, Position position, ExactResult result) {
        Side winner = result.kind() == ExactResult.Kind.WIN
                ? position.turn()
                : position.turn().other();
        return WORDS.sentence(key)
                .with("side", winner)
                .with("moves", result.moves())
                .text();
    }
}
