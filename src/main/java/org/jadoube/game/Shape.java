package org.jadoube.game;

import java.util.List;
import java.util.stream.Stream;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;

/** An arrow drawn on the board, or a circle when both squares are the same. */
public record Shape(Colour colour, Square from, Square to) {
    public enum Colour {
        GREEN,
        RED,
        BLUE,
        YELLOW
    }

    /** The arrow of a legal move. Castling is drawn as the king's move, unless the king stays where it is. */
    public static Shape of(Colour colour, Position position, Move move) {
        Square landing = position.landing(move);
        return new Shape(colour, move.from(), landing == move.from() ? move.to() : landing);
    }

    public boolean isCircle() {
        return from == to;
    }

    /** The shapes after drawing this one: drawing it again erases it, and another colour replaces it. */
    public List<Shape> drawnOn(List<Shape> shapes) {
        Stream<Shape> others = shapes.stream().filter(shape -> shape.from != from || shape.to != to);
        return (shapes.contains(this) ? others : Stream.concat(others, Stream.of(this))).toList();
    }
}
