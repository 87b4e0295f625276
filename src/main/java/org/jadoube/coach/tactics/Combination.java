package org.jadoube.coach.tactics;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/**
 * A legal line of play, seen by the side that starts it: the solver.
 *
 * @param setting the position to solve, with the opponent's move that led to it if there was one
 */
public record Combination(History setting, List<Move> line) {
    public Combination {
        line = List.copyOf(line);
    }

    /** From moves that start with the opponent's; throws IllegalArgumentException unless they are legal. */
    public static Combination of(Position start, List<Move> moves) {
        return new Combination(History.from(start).play(moves.get(0)), moves.subList(1, moves.size()));
    }

    public Side solver() {
        return setting.position().turn();
    }

    /** The position before the opponent's move. */
    public Position start() {
        return setting.previous().orElse(setting).position();
    }

    /** The opponent's move, then the line. */
    public List<Move> moves() {
        return Stream.concat(setting.lastMove().stream(), line.stream()).toList();
    }

    /** The moves in coordinates. */
    public List<String> written() {
        List<String> words = new ArrayList<>();
        History at = History.from(start());
        for (Move move : moves()) {
            words.add(UciMove.write(at.position(), move));
            at = at.play(move);
        }
        return List.copyOf(words);
    }

    /** A FEN, a tab and the moves, as {@link #parse} reads them. */
    public String row() {
        return Fen.write(start()) + "\t" + String.join(" ", written());
    }

    /** Throws IllegalArgumentException unless the row starts with a legal position and line. */
    public static Combination parse(String row) {
        String[] fields = (row + "\t").split("\t", -1);
        History at;
        try {
            at = History.from(Fen.parse(fields[0]).toPosition());
        } catch (FenException e) {
            throw new IllegalArgumentException(row, e);
        }
        for (String word : fields[1].split(" ", -1)) {
            at = at.play(UciMove.parse(at.position(), word)
                    .orElseThrow(() -> new IllegalArgumentException(word + " is not legal in " + row)));
        }
        return of(at.start(), at.moves());
    }

    public int solverMoves() {
        return (line.size() + 1) / 2;
    }

    /** The setting with the whole line played. */
    public History end() {
        History at = setting;
        for (Move move : line) {
            at = at.play(move);
        }
        return at;
    }

    public boolean endsInMate() {
        return line.size() % 2 == 1 && end().position().isCheckmate();
    }

    /** One game often offers the same trick for several moves running. */
    public boolean startsLike(Combination other) {
        return line.get(0).equals(other.line.get(0));
    }
}
