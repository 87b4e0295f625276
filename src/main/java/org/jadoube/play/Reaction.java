package org.jadoube.play;

import org.jadoube.game.Result;
import org.jadoube.rules.History;
import org.jadoube.rules.Side;

/** What one of our opponents has to say about the last thing that happened in its game against a person. */
public enum Reaction {
    GREETING,
    TOOK,
    LOST_A_PIECE,
    GAVE_CHECK,
    IN_CHECK,
    WON,
    LOST,
    DREW,
    /** The game is over, and the person has not won it. */
    FINISHED,
    NOTHING;

    public static Reaction to(Match match, Side own) {
        if (match.isOver()) {
            Result result = match.game().result();
            return result == Result.winFor(own) ? WON : result == Result.winFor(own.other()) ? LOST : DREW;
        }
        return to(match.history(), own);
    }

    /** The opponent's own move counts first. After a quiet reply, it still remarks on the person's move. */
    public static Reaction to(History game, Side own) {
        Reaction last = toLastMove(game, own);
        Reaction latest = last == NOTHING && game.position().turn() != own
                ? game.previous().map(earlier -> toLastMove(earlier, own)).orElse(NOTHING)
                : last;
        return latest == NOTHING && game.plies() < 3 ? GREETING : latest;
    }

    private static Reaction toLastMove(History game, Side own) {
        boolean ours = game.position().turn() != own;
        if (game.plies() == 0) {
            return NOTHING;
        }
        if (game.position().isCheck()) {
            return ours ? GAVE_CHECK : IN_CHECK;
        }
        boolean capture = game.previous()
                .orElseThrow()
                .position()
                .isCapture(game.lastMove().orElseThrow());
        return !capture ? NOTHING : ours ? TOOK : LOST_A_PIECE;
    }
}
