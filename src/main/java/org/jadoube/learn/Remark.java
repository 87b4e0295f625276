package org.jadoube.learn;

import java.util.List;
import org.jadoube.game.Shape;
import org.jadoube.rules.Refusal;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/** What the teacher says, and points at while saying it. */
public record Remark(
        RemarkKind tone,
        String text,
        List<Square> squares,
        List<Shape> arrows,
        @Nullable Refusal refusal) {
    public enum RemarkKind {
        RIGHT,
        WRONG,
        HINT
    }

    static Remark of(RemarkKind tone, String text) {
        return new Remark(tone, text, List.of(), List.of(), null);
    }

    static Remark wrong(String key, Object... arguments) {
        return of(RemarkKind.WRONG, Attempt.WORDS.say(key, arguments));
    }

    Remark at(Square square) {
        return new Remark(tone, text, List.of(square), arrows, refusal);
    }

    Remark along(Square from, Square to) {
        return new Remark(
                tone,
                text,
                squares,
                List.of(new Shape(tone == RemarkKind.HINT ? Shape.Colour.BLUE : Shape.Colour.RED, from, to)),
                refusal);
    }

    Remark saying(String other) {
        return new Remark(tone, other, squares, arrows, refusal);
    }
}
