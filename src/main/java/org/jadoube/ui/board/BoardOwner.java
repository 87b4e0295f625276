package org.jadoube.ui.board;

import java.util.List;
import org.jadoube.game.Shape;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Square;

/** Hears what the user does on a board. */
public interface BoardOwner {
    /** Every attempt, legal or not, as it was made; Position.normalise gives the move that is meant. */
    void attempted(Move attempt);

    /** A square chosen in the modes POINT and EDIT. */
    default void pointed(Square square) {}

    /** A piece dragged off the board, right-clicked or deleted. */
    default void removed(Square square) {}

    /** A piece dragged from the palette and put down on a square. */
    default void placed(Square square, Piece piece) {}

    /** An empty square chosen with no piece in hand, where pieces are picked up. */
    default void choseEmpty(Square square) {}

    /** A piece picked up. */
    default void touched(Square square) {}

    /** The drawings as they should now be. Returns whether the board is to show them by itself. */
    default boolean drew(List<Shape> shapes) {
        return true;
    }
}
