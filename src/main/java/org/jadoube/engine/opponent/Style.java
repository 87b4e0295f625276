package org.jadoube.engine.opponent;

import java.util.function.Predicate;
import org.jadoube.engine.search.BoardGeometry;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/** What a level likes to do. Each adds to the logarithm of a move's odds, so it shows where several moves would do. */
enum Style {
    /** Seldom sees a capture, and wanders into mate and not stalemate, so that a first game has an end. */
    DREAMER,
    TIMID,
    PAWN_PUSHER,
    JUMPER,
    EARLY_QUEEN,
    GRABBER,
    RUNNER,
    DEFENDER,
    CHECKER,
    TRADER,
    ATTACKER;

    private static final int OPENING_MOVES = 8;

    double liking(Position position, Move move) {
        Role role = position.pieceAt(move.from()).orElseThrow().role();
        Role victim = position.captured(move).orElse(null);
        int advance = (move.to().rank() - move.from().rank()) * position.turn().forward();
        return switch (this) {
            case DREAMER ->
                (victim != null ? -2.3 : 0)
                        + (position.moveNumber() > OPENING_MOVES && allows(position.play(move), Position::isCheckmate)
                                ? 10
                                : 0)
                        - (allows(position.play(move), Position::isStalemate) ? 8 : 0);
            case TIMID -> victim != null ? -1.5 : 0;
            case PAWN_PUSHER -> role == Role.PAWN && victim == null ? 1 : 0;
            case JUMPER -> role == Role.KNIGHT ? 1.2 : 0;
            case EARLY_QUEEN -> role == Role.QUEEN && position.moveNumber() <= OPENING_MOVES ? 2.5 : 0;
            case GRABBER -> victim != null ? 1.5 : 0;
            case RUNNER -> role == Role.KING ? 0 : 0.3 * advance;
            case DEFENDER ->
                position.isCastling(move)
                        ? 1.5
                        : victim == null
                                        && Math.abs(move.to().rank()
                                                        - position.turn().backRank())
                                                > 3
                                ? -1
                                : 0;
            case CHECKER -> position.play(move).isCheck() ? 0.8 : 0;
            case TRADER -> victim != null && role != Role.PAWN && victim.value() == role.value() ? 1.5 : 0;
            case ATTACKER ->
                role == Role.KING ? 0 : 0.4 * (toKing(position, move.from()) - toKing(position, move.to()));
        };
    }

    private static int toKing(Position position, Square square) {
        return BoardGeometry.distance(
                square.ordinal(),
                position.king(position.turn().other()).orElseThrow().ordinal());
    }

    private static boolean allows(Position after, Predicate<Position> ending) {
        return after.legalMoves().stream().anyMatch(reply -> ending.test(after.play(reply)));
    }
}
