package org.jadoube.learn.games;

import org.jadoube.game.Material;
import org.jadoube.rules.Position;

/** The parts of a game. */
public enum Phase {
    OPENING,
    MIDDLEGAME,
    ENDGAME;

    private static final int OPENING_MOVES = 10;
    /** Kings and pawns are not counted. */
    private static final int ENDGAME_PIECES = 6;

    static Phase of(Position position) {
        if (Material.officers(position) <= ENDGAME_PIECES) {
            return ENDGAME;
        }
        return position.moveNumber() <= OPENING_MOVES ? OPENING : MIDDLEGAME;
    }
}
