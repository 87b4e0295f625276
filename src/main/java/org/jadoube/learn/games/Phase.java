package org.jadoube.learn.games;

import org.jadoube.rules.Position;
import org.jadoube.rules.Role;

/** The parts of a game. */
public enum Phase {
    OPENING,
    MIDDLEGAME,
    ENDGAME;

    private static final int OPENING_MOVES = 10;
    /** Kings and pawns are not counted. */
    private static final int ENDGAME_PIECES = 6;

    static Phase of(Position position) {
        if (position.pieces().values().stream()
                        .filter(piece -> piece.role() != Role.KING && piece.role() != Role.PAWN)
                        .count()
                <= ENDGAME_PIECES) {
            return ENDGAME;
        }
        return position.moveNumber() <= OPENING_MOVES ? OPENING : MIDDLEGAME;
    }
}
