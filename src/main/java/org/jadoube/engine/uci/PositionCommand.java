package org.jadoube.engine.uci;

import java.util.List;
import java.util.Set;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Setup;

/** The {@code position} command, to and from a {@link History}. */
final class PositionCommand {
    private PositionCommand() {}

    /** Engines do not know null moves, so the game starts after the last one. */
    static String write(History game) {
        Position position = game.start();
        Position start = position;
        var moves = new StringBuilder();
        for (Move move : game.moves()) {
            if (move.isPass()) {
                position = position.pass();
                start = position;
                moves.setLength(0);
            } else {
                moves.append(' ').append(UciMove.write(position, move));
                position = position.play(move);
            }
        }
        return "position fen " + Fen.write(start) + (moves.isEmpty() ? "" : " moves" + moves);
    }

    /** Reads the game, or throws IllegalArgumentException naming the FEN or the move that is wrong */
    static History read(UciLine command, boolean chess960) {
        Setup setup = command.has("startpos")
                ? Position.standard().toSetup()
                : setup(command.between("fen", Set.of("moves")));
        setup = setup.withChess960(chess960 || setup.chess960());
        if (!setup.faults().stream().allMatch(fault -> fault.kind().waivable())) {
            throw new IllegalArgumentException("impossible position");
        }
        History game = History.from(setup.toLoosePosition());
        List<String> words = command.from("moves").words();
        List<Move> moves = Coordinates.readLine(game.position(), words);
        if (moves.size() < words.size()) {
            throw new IllegalArgumentException("illegal move " + words.get(moves.size()));
        }
        for (Move move : moves) {
            game = game.play(move);
        }
        return game;
    }

    private static Setup setup(String fen) {
        try {
            return Fen.parse(fen);
        } catch (FenException unreadable) {
            throw new IllegalArgumentException("unreadable FEN: " + fen, unreadable);
        }
    }
}
