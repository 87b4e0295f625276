package org.jadoube.play;

import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** The traditional handicaps: what the stronger player leaves off the board. */
public enum Odds {
    PAWN(5, 1),
    KNIGHT(1, 0),
    ROOK(0, 0),
    QUEEN(3, 0);

    private final int file;
    private final int ranksForward;

    Odds(int file, int ranksForward) {
        this.file = file;
        this.ranksForward = ranksForward;
    }

    public Position givenBy(Side side) {
        Square square = Square.of(file, side.backRank() + ranksForward * side.forward());
        return Position.standard().toSetup().withPiece(square, null).toLoosePosition();
    }

    static boolean isStart(Position start) {
        return !afterSwap(start).equals(start);
    }

    /** The same start once the players have changed colours: odds follow their giver. */
    static Position afterSwap(Position start) {
        for (Odds odds : values()) {
            for (Side side : Side.values()) {
                if (odds.givenBy(side).equals(start)) {
                    return odds.givenBy(side.other());
                }
            }
        }
        return start;
    }
}
