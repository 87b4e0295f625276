package org.jadoube.learn.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jspecify.annotations.Nullable;

/**
 * All that there is to show of an attempt at one moment.
 *
 * @param targets squares still to be collected
 * @param marks squares that the question is about, or that have been found
 * @param prompt a word to show large, such as the square to find; may be empty
 * @param tally moves made or time left; may be empty
 * @param help the hint or the answer, once it has been asked for or earned by misses
 * @param revealed the answer, if that is what the help shows
 * @param faultless whether there has been no wrong try and no hint
 * @param wrongMoves the legal moves that were judged wrong, in standard notation
 * @param stars from 1 to 3 once solved, else 0
 * @param waitsOnTime whether {@link Attempt#proceed} has something to do
 * @param study how far a game of a file has been followed, if that is the exercise
 */
public record AttemptSnapshot(
        History game,
        AttemptState state,
        AnswerKind input,
        List<Square> targets,
        List<Square> marks,
        List<Shape> arrows,
        List<String> options,
        String prompt,
        String tally,
        @Nullable Remark remark,
        @Nullable Remark help,
        @Nullable Answer revealed,
        int stars,
        boolean faultless,
        List<String> wrongMoves,
        boolean waitsOnTime,
        Study.@Nullable Progress study) {

    public enum AttemptState {
        /** Waiting for an answer. */
        OPEN,
        /** The computer is about to move. */
        REPLYING,
        /** Gone wrong, and waiting to be tried again. */
        MISSED,
        SOLVED
    }

    /** What to draw besides a fault's own marks: the exercise's arrows and rings, and those of any hint. */
    public List<Shape> shapes() {
        List<Shape> shapes = new ArrayList<>(arrows);
        marks.forEach(square -> shapes.add(new Shape(Shape.Colour.GREEN, square, square)));
        Stream.of(remark, help)
                .filter(said -> said != null && said.tone() == Tone.HINT)
                .forEach(hint -> shapes.addAll(hint.shapes(Shape.Colour.BLUE)));
        return shapes;
    }

    /** The game up to the move to show: where the other side stands still, that is the one before its pass. */
    public History moved() {
        return game.lastMove()
                .filter(Move::isPass)
                .flatMap(pass -> game.previous())
                .orElse(game);
    }

    /** Whether a small game has ended in a win. */
    public boolean isWon() {
        return state == AttemptState.SOLVED && remark != null && remark.tone() == Remark.Tone.SUCCESS;
    }
}
