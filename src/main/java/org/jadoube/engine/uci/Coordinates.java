package org.jadoube.engine.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** Lines of coordinate moves. Reading is strict: a promotion must name its piece. */
final class Coordinates {
    private static final int PROMOTION_LENGTH = "e7e8q".length();

    private Coordinates() {}

    static Optional<Move> read(Position position, String word) {
        return UciMove.parse(position, word)
                .filter(move -> (move.promotion() != null) == (word.length() == PROMOTION_LENGTH));
    }

    /** As far as the moves are legal. */
    static List<Move> readLine(Position start, List<String> words) {
        List<Move> moves = new ArrayList<>();
        Position position = start;
        for (String word : words) {
            Optional<Move> move = read(position, word);
            if (move.isEmpty()) {
                break;
            }
            moves.add(move.get());
            position = position.play(move.get());
        }
        return moves;
    }

    static List<String> writeLine(Position start, List<Move> moves) {
        List<String> words = new ArrayList<>();
        Position position = start;
        for (Move move : moves) {
            words.add(UciMove.write(position, move));
            position = position.play(move);
        }
        return words;
    }
}
