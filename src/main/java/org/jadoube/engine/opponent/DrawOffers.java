package org.jadoube.engine.opponent;

import org.jadoube.bitboard.Board;
import org.jadoube.engine.Score;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.search.Searcher;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/** How the computer answers the offer of a draw. */
public final class DrawOffers {
    private static final int NODES = 30_000;
    private static final int CLEARLY_WORSE = -150;
    private static final int NO_BETTER = 25;
    private static final int LONG_GAME = 30;
    private static final int FEW_PIECES = 4;

    private DrawOffers() {}

    /**
     * Yes when clearly worse, or when level with little left to play for. Blocks for a short search, so call it off
     * the window's thread.
     */
    public static boolean accepts(History game, Side computer) {
        Position position = game.position();
        Score score =
                new Searcher(1).search(game, SearchLimits.NONE.withNodes(NODES)).score();
        int advantage = position.turn() == computer ? score.value() : -score.value();
        Board board = position.toBoard();
        boolean playedOut = position.moveNumber() >= LONG_GAME
                || Long.bitCount(board.knights | board.diagonals | board.straights) <= FEW_PIECES;
        return advantage <= (playedOut ? NO_BETTER : CLEARLY_WORSE);
    }
}
