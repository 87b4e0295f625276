package org.jadoube.learn.exercise;

import java.util.List;
import org.jadoube.game.Shape;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/** What the teacher says, and points at while saying it. */
public record Remark(
        Kind tone,
        String text,
        List<Square> squares,
        List<Shape> arrows,
        @Nullable Refusal refusal) {
    public enum Kind {
        RIGHT,
        WRONG,
        HINT
    }

    static Remark of(Kind tone, String text) {
        return new Remark(tone, text, List.of(), List.of(), null);
    }

    static Remark wrong(String key, Object... arguments) {
        return of(Kind.WRONG, Attempt.WORDS.say(key, arguments));
    }

    Remark at(Square square) {
        return new Remark(tone, text, List.of(square), arrows, refusal);
    }

    Remark along(Square from, Square to) {
        return new Remark(
                tone,
                text,
                squares,
                List.of(new Shape(tone == Kind.HINT ? Shape.Colour.BLUE : Shape.Colour.RED, from, to)),
                refusal);
    }

    Remark saying(String other) {
        return new Remark(tone, other, squares, arrows, refusal);
    }
}
