package org.jadoube.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;

/** Article 4: what the pieces that a player has touched oblige that player to do. */
final class TouchMove {
    private final List<Square> touched = new ArrayList<>();
    private boolean adjusting;

    TouchMove() {}

    void reset() {
        touched.clear();
        adjusting = false;
    }

    /** Says "j'adoube" (Article 4.2.1), which frees the next touch. It is too late, and false, once bound. */
    boolean adjust(Position position) {
        adjusting = binding(position).isEmpty();
        return adjusting;
    }

    void touch(Square square) {
        if (!adjusting) {
            touched.add(square);
        }
        adjusting = false;
    }

    boolean hasTouched() {
        return !touched.isEmpty();
    }

    /** The squares that the next move must involve: none, one piece, or a piece and the one that it must take. */
    List<Square> binding(Position position) {
        // Article 4.3.3: of pieces of both colours, the first of the player's own must take the first enemy, if it can.
        List<Square> pair = Stream.of(position.turn(), position.turn().other())
                .flatMap(side -> touched.stream()
                        .filter(square -> position.pieceAt(square)
                                .filter(piece -> piece.side() == side)
                                .isPresent())
                        .limit(1))
                .toList();
        return Stream.concat(
                        Stream.of(pair).filter(both -> both.size() == 2),
                        touched.stream().map(List::of))
                .filter(squares -> position.legalMoves().stream().anyMatch(move -> involves(position, move, squares)))
                .findFirst()
                .orElse(List.of());
    }

    boolean allows(Position position, Move move) {
        return involves(position, move, binding(position));
    }

    private static boolean involves(Position position, Move move, List<Square> squares) {
        Square taken = position.isEnPassant(move)
                ? Square.of(move.to().file(), move.from().rank())
                : move.to();
        return squares.stream()
                .allMatch(square -> move.from() == square || (position.isCapture(move) && taken == square));
    }
}
