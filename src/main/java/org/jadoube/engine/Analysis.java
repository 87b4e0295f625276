package org.jadoube.engine;

import java.util.List;
import java.util.Optional;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/**
 * What an engine thinks of a position.
 *
 * @param lines best first; empty only when there is no legal move
 */
public record Analysis(Position position, int depth, long nodes, long millis, List<ScoredLine> lines) {
    public Analysis {
        lines = List.copyOf(lines);
    }

    public Optional<Move> bestMove() {
        return lines.stream().findFirst().map(ScoredLine::first);
    }

    /** The expected play, or nothing when the game is over. */
    public List<Move> bestLine() {
        return lines.isEmpty() ? List.of() : lines.get(0).moves();
    }

    /** For the side to move. */
    public Score score() {
        if (lines.isEmpty()) {
            return position.isCheck() ? Score.MATED : Score.EVEN;
        }
        return lines.get(0).score();
    }
}
