package org.jadoube.learn.exercise;

import java.util.List;
import org.jadoube.game.Shape;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;

/** The squares that a piece can reach are found like any others, but a wrong one gets the rule that forbids it. */
final class ReachAttempt extends FindAttempt {
    private final Square from;

    ReachAttempt(Exercise exercise, Challenge.Reach reach) {
        super(exercise, new Challenge.Find(exercise.start().position().targets(reach.from()), null));
        from = reach.from();
    }

    @Override
    void missed(Square square) {
        if (square != from) {
            game.refusal(new Move(from, square)).ifPresent(this::refused);
        }
    }

    @Override
    List<Shape> arrows() {
        return List.of(new Shape(Shape.Colour.YELLOW, from, from));
    }
}
