package org.jadoube.coach.tactics;

import java.util.List;
import java.util.Optional;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/** Captures and exchanges, counted as a learner does: a pawn is 1, a knight or bishop 3, a rook 5 and a queen 9. */
public final class Captures {
    private Captures() {}

    public static int sum(List<Role> roles) {
        return roles.stream().mapToInt(Role::value).sum();
    }

    public static Role roleOn(Position position, Square square) {
        return position.pieceAt(square).orElseThrow().role();
    }

    /** What a capture takes; its target is empty only for en passant. */
    public static Role victim(Position position, Move capture) {
        return position.pieceAt(capture.to()).map(Piece::role).orElse(Role.PAWN);
    }

    /** What a capture nets when both sides go on taking on its square, cheapest first, for as long as it pays. */
    public static int exchange(Position position, Move capture) {
        Position next = position.play(capture);
        int reply = next.legalMoves().stream()
                .filter(move -> move.to() == capture.to() && next.isCapture(move))
                .min((a, b) -> roleOn(next, a.from()).compareTo(roleOn(next, b.from())))
                .map(move -> exchange(next, move))
                .orElse(0);
        return victim(position, capture).value() - Math.max(0, reply);
    }

    public static boolean hasWinningCapture(Position position) {
        return netting(position, 1).isPresent();
    }

    /** A capture that nets at least two pawns' worth. */
    public static Optional<Move> winOfAPiece(Position position) {
        return netting(position, 2);
    }

    private static Optional<Move> netting(Position position, int least) {
        return position.legalMoves().stream()
                .filter(move -> position.isCapture(move) && exchange(position, move) >= least)
                .findFirst();
    }

    /** Attacked by a lesser piece, or more often than it is guarded. Wider than {@link Sight#canBeWon}, as it only excuses a move. */
    public static boolean isInDanger(Position position, Square square) {
        Piece piece = position.pieceAt(square).orElseThrow();
        List<Square> attackers = position.attackers(square, piece.side().other());
        return attackers.size() > position.attackers(square, piece.side()).size()
                || attackers.stream()
                        .map(attacker -> roleOn(position, attacker))
                        .anyMatch(role ->
                                role != Role.KING && role.value() < piece.role().value());
    }
}
