package org.jadoube.text;

import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;
import org.jadoube.text.Remark.Tone;

/** The two hints at a move, wherever one is asked for: first the piece, and then the whole move. */
public final class HintText {
    private static final Words WORDS = Words.of("coach");

    private HintText() {}

    /** It rings the piece to move, and says so if the move is mate. */
    public static Remark piece(Position position, Move move) {
        boolean mates = position.isLegal(move) && position.play(move).isCheckmate();
        String sentence = WORDS.sentence("hint.piece")
                .piece("piece", position, move.from())
                .with("mates", mates)
                .text();
        return Remark.of(Tone.HINT, sentence).at(move.from());
    }

    /** It draws the move, which may be one that a lesson wants to see refused. The squares are named for those who cannot see it. */
    public static Remark move(Position position, Move move) {
        Square to = position.isLegal(move) ? position.landing(move) : move.to();
        String sentence = WORDS.sentence("hint.move")
                .with("from", move.from())
                .with("square", to)
                .with("promotion", move.promotion())
                .text();
        return Remark.of(Tone.HINT, sentence).along(move.from(), to);
    }
}
