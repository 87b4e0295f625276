package org.jadoube.engine;

import java.util.List;
import org.jadoube.rules.Move;

/** At least one move of expected play, and its score for the side that starts it. */
public record ScoredLine(Score score, List<Move> moves) {
    public ScoredLine {
        if (moves.isEmpty()) {
            throw new IllegalArgumentException("a line needs a move");
        }
        moves = List.copyOf(moves);
    }

    public Move first() {
        return moves.get(0);
    }
}
