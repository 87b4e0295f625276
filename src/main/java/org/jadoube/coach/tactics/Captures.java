package org.jadoube.coach.tactics;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/** Captures and exchanges, counted as a learner does: a pawn is 1, a knight or bishop 3, a rook 5 and a queen 9. */
public final class Captures {
    /** The least gain that counts as winning a piece, such as a rook for a knight. */
    public static final int A_PIECE = 2;

    private Captures() {}

    public static int sum(List<Role> roles) {
        return roles.stream().mapToInt(Role::value).sum();
    }

    public static Role roleOn(Position position, Square square) {
        return position.pieceAt(square).orElseThrow().role();
    }

    /** The value of what a move takes, or 0 if it takes nothing. */
    public static int prize(Position position, Move move) {
        return position.captured(move).map(Role::value).orElse(0);
    }

    /** What a capture nets when both sides go on taking on its square, cheapest first, for as long as it pays. */
    public static int exchange(Position position, Move capture) {
        Position next = position.play(capture);
        int reply =
                recapture(next, capture.to()).map(move -> exchange(next, move)).orElse(0);
        return prize(position, capture) - Math.max(0, reply);
    }

    /** The moves of that exchange. */
    public static List<Move> exchangeLine(Position position, Move capture) {
        Position next = position.play(capture);
        Stream<Move> rest = recapture(next, capture.to()).filter(move -> exchange(next, move) > 0).stream()
                .flatMap(move -> exchangeLine(next, move).stream());
        return Stream.concat(Stream.of(capture), rest).toList();
    }

    /** The captures that net at least so much, the richest first and then by the cheapest piece. */
    public static List<Move> netting(Position position, int least) {
        return position.legalMoves().stream()
                .filter(move -> position.isCapture(move) && exchange(position, move) >= least)
                .filter(move -> move.promotion() == null || move.promotion() == Role.QUEEN)
                .sorted(Comparator.comparingInt((Move move) -> -exchange(position, move))
                        .thenComparing(move -> roleOn(position, move.from())))
                .toList();
    }

    public static boolean hasWinningCapture(Position position) {
        return !netting(position, 1).isEmpty();
    }

    /** The richest capture, if it wins a piece. */
    public static Optional<Move> winOfAPiece(Position position) {
        return netting(position, A_PIECE).stream().findFirst();
    }

    private static Optional<Move> recapture(Position position, Square square) {
        return position.legalMoves().stream()
                .filter(move -> move.to() == square && position.isCapture(move))
                .min(Comparator.comparing(move -> roleOn(position, move.from())));
    }
}
