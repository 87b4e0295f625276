package org.jadoube.coach;

import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.ending.ExactResult;
import org.jadoube.ending.Tablebase;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** The two ideas that decide king and pawn against king. Each is named only where the tables show that it decides. */
final class PawnEnding {
    private PawnEnding() {}

    /** Whether the kings face each other, and the side to move would get a better result if it could pass. */
    static boolean holdsOpposition(Tablebase tables, Position position) {
        if (pawn(position).isEmpty() || position.isCheck() || position.isStalemate()) {
            return false;
        }
        Square white = position.king(Side.WHITE).orElseThrow();
        Square black = position.king(Side.BLACK).orElseThrow();
        int files = Math.abs(white.file() - black.file());
        int ranks = Math.abs(white.rank() - black.rank());
        return files + ranks == 2
                && files != ranks
                && tables.result(position.pass())
                                .beforeTheMove()
                                .kind()
                                .compareTo(tables.result(position).kind())
                        > 0;
    }

    /** Whether the pawn wins by simply running, as the lone king cannot step into its square. */
    static boolean outrunsKing(Tablebase tables, Position position) {
        Square pawn = pawn(position).orElse(null);
        if (pawn == null || tables.result(position).kind() == ExactResult.Kind.DRAW) {
            return false;
        }
        Side side = position.pieceAt(pawn).orElseThrow().side();
        Square own = position.king(side).orElseThrow();
        boolean blocked = own.file() == pawn.file() && (own.rank() - pawn.rank()) * side.forward() > 0;
        return !blocked && !reachesSquare(position);
    }

    /** Whether the lone king is in the pawn's square, or has the move and can step into it. */
    static boolean reachesSquare(Position position) {
        Square pawn = pawn(position).orElse(null);
        if (pawn == null) {
            return false;
        }
        Side side = position.pieceAt(pawn).orElseThrow().side();
        Square lone = position.king(side.other()).orElseThrow();
        int last = side.other().backRank();
        // The double step saves a move.
        int steps = Math.min(5, Math.abs(last - pawn.rank()));
        int distance = Math.max(Math.abs(lone.file() - pawn.file()), Math.abs(lone.rank() - last));
        return distance <= steps + (position.turn() == side ? 0 : 1);
    }

    /** The pawn's square, if the position is king and pawn against king. */
    private static Optional<Square> pawn(Position position) {
        return Stream.of(Side.values())
                .flatMap(side -> position.squaresOf(side, Role.PAWN).stream())
                .findFirst()
                .filter(any -> position.pieces().size() == 3);
    }
}
