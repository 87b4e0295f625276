package org.jadoube.text;

import java.util.List;
import org.jadoube.notation.San;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;

/** How a sentence names moves: as "Nf3", or as "knight to f3" for someone who cannot read that yet. */
public enum MoveStyle {
    NOTATION,
    WORDS;

    /** In half-moves. Nobody follows more without a board. */
    static final int LONGEST_LINE = 5;

    private static final Words TEXTS = Words.of("rules");

    /** A legal move. */
    public String name(Position position, Move move) {
        if (this == NOTATION) {
            return San.write(position, move);
        }
        if (position.isCastling(move)) {
            return TEXTS.say(move.to().file() > move.from().file() ? "words.castling.short" : "words.castling.long");
        }
        String name = TEXTS.say(
                "words.move",
                PieceText.role(position.pieceAt(move.from()).orElseThrow().role()),
                move.to());
        Role promotion = move.promotion();
        return promotion == null || promotion == Role.QUEEN
                ? name
                : TEXTS.say("words.promotion", name, PieceText.role(promotion));
    }

    /** Words name only a line's first move, as a beginner cannot follow more without a board. */
    public String name(Position position, List<Move> line) {
        String first = name(position, line.get(0));
        if (line.size() == 1) {
            return first;
        }
        if (this == NOTATION) {
            return line.size() <= LONGEST_LINE ? San.line(position, line) : TEXTS.say("words.long-line", first);
        }
        return line.size() == 2 ? first : TEXTS.say("words.line", first);
    }

    /** For a sentence that may begin with a move. The case of notation carries meaning. */
    public String sentence(String text) {
        return this == WORDS ? Words.capitalised(text) : text;
    }
}
