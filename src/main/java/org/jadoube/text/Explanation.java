package org.jadoube.text;

import java.util.List;
import org.jadoube.game.Shape;
import org.jadoube.rules.Square;

/** A sentence, and what the board should point at while it is shown. */
public record Explanation(String sentence, List<Square> squares, List<Shape> arrows) {

    public Explanation {
        squares = List.copyOf(squares);
        arrows = List.copyOf(arrows);
    }

    public static Explanation of(String sentence) {
        return new Explanation(sentence, List.of(), List.of());
    }

    static Shape arrow(Square from, Square to) {
        return new Shape(Shape.Colour.RED, from, to);
    }
}
