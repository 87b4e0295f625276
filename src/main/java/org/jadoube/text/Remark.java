package org.jadoube.text;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jadoube.coach.Audience.MoveStyle;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.game.Shape;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/**
 * Something that is said beside a board, and what the board points at meanwhile.
 *
 * @param spoken the same for a voice, with any move in words
 * @param proof the moves that show it, where they are worth playing out
 */
public record Remark(
        Tone tone,
        String sentence,
        String spoken,
        List<Square> squares,
        List<Shape> arrows,
        @Nullable Combination proof) {
    public static final Remark NONE = of(Tone.PLAIN, "");

    public enum Tone {
        PLAIN,
        /** A move was refused, or an answer is wrong. */
        REFUSAL,
        HINT,
        ADVICE,
        SUCCESS,
        ENDING,
        VICTORY
    }

    public Remark {
        squares = List.copyOf(squares);
        arrows = List.copyOf(arrows);
    }

    public static Remark of(Tone tone, String sentence) {
        return of(tone, style -> sentence, MoveStyle.WORDS);
    }

    /** For a sentence that names a move. It is shown in this style, and spoken in words. */
    public static Remark of(Tone tone, Function<MoveStyle, String> wording, MoveStyle style) {
        return new Remark(tone, wording.apply(style), wording.apply(MoveStyle.WORDS), List.of(), List.of(), null);
    }

    public static Remark refusal(String sentence) {
        return of(Tone.REFUSAL, sentence);
    }

    public Remark in(Tone other) {
        return new Remark(other, sentence, spoken, squares, arrows, proof);
    }

    /** Other words that point at the same things. */
    public Remark saying(String other) {
        return new Remark(tone, other, other, squares, arrows, proof);
    }

    public Remark at(Square square) {
        return pointing(List.of(square), arrows);
    }

    /** With one arrow, which is blue for a hint and otherwise red. */
    public Remark along(Square from, Square to) {
        return pointing(
                squares, List.of(new Shape(tone == Tone.HINT ? Shape.Colour.BLUE : Shape.Colour.RED, from, to)));
    }

    public Remark pointing(List<Square> marked, List<Shape> drawn) {
        return new Remark(tone, sentence, spoken, marked, drawn, proof);
    }

    public Remark provedBy(@Nullable Combination line) {
        return new Remark(tone, sentence, spoken, squares, arrows, line);
    }

    /** This remark followed by another, in this one's tone. */
    public Remark then(Remark next) {
        return new Remark(
                tone,
                Words.sentences(sentence, next.sentence),
                Words.sentences(spoken, next.spoken),
                Stream.concat(squares.stream(), next.squares.stream()).toList(),
                Stream.concat(arrows.stream(), next.arrows.stream()).toList(),
                proof == null ? next.proof : proof);
    }

    public Remark then(String next) {
        return then(of(tone, next));
    }

    /** Its marks as shapes: a ring of this colour round each square, and then the arrows. */
    public List<Shape> shapes(Shape.Colour rings) {
        return Stream.concat(squares.stream().map(square -> new Shape(rings, square, square)), arrows.stream())
                .toList();
    }

    static Shape arrow(Square from, Square to) {
        return new Shape(Shape.Colour.RED, from, to);
    }
}
