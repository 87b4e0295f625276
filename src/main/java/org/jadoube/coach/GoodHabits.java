package org.jadoube.coach;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;

/** Whether a side showed a habit. Never going against one is no sign of it, as the chance may not have come. */
final class GoodHabits {
    private static final int PIECES_OUT = 3;
    private static final int LONG_ENOUGH = 8;

    private GoodHabits() {}

    static boolean shows(Review review, Side side, Advice.Habit habit) {
        List<PlayedMove> turns = Stream.iterate(
                        review.game(), at -> at.plies() > 0, at -> at.previous().orElseThrow())
                .flatMap(at -> PlayedMove.lastOf(at).stream())
                .filter(turn -> turn.side() == side)
                .toList();
        List<PlayedMove> opening = turns.stream().filter(PlayedMove::isOpening).toList();
        long developed = opening.stream()
                .filter(turn -> turn.undeveloped().contains(turn.move().from()))
                .count();
        OptionalInt castled = turns.stream()
                .filter(turn -> turn.before().isCastling(turn.move()))
                .mapToInt(PlayedMove::number)
                .findFirst();
        return switch (habit) {
            case CENTRE ->
                opening.stream()
                        .anyMatch(turn -> turn.role() == Role.PAWN
                                && Principles.CENTRE.contains(turn.move().to()));
            case DEVELOPMENT, SAME_PIECE_TWICE, EARLY_QUEEN -> developed >= PIECES_OUT;
            case CASTLE_LATE -> castled.stream().anyMatch(number -> number <= Principles.CASTLE_BY);
            case PAWN_GRAB -> opening.stream().anyMatch(GoodHabits::leavesAPawn);
            case IGNORED_THREAT ->
                turns.stream().anyMatch(turn -> Praise.defence(turn).isPresent());
            case KING_SHELTER ->
                castled.stream().anyMatch(number -> turns.get(0).number() - number >= LONG_ENOUGH);
            case BAD_TRADE ->
                turns.stream()
                        .anyMatch(turn -> turn.captures()
                                && Captures.exchange(turn.before(), turn.move()) < Captures.sum(turn.captured()));
            case HANGING_PIECE -> turns.size() >= LONG_ENOUGH;
            case TACTIC -> review.praise().stream().anyMatch(word -> word.side() == side && word.motif() != null);
            case MISSED_MATE -> !turns.isEmpty() && turns.get(0).after().isCheckmate();
            case MISSED_CAPTURE ->
                review.praise().stream()
                        .anyMatch(word -> word.side() == side && word.merit() == Praise.Merit.PIECE_WON);
            case TOO_FAST, STALEMATE, ALLOWED_MATE, HANGING_PAWN, PROMOTION, KING_ATTACK -> false;
        };
    }

    private static boolean leavesAPawn(PlayedMove turn) {
        return !turn.captures()
                && turn.before().legalMoves().stream()
                        .anyMatch(move -> Principles.huntsPawn(new PlayedMove(turn.history(), move))
                                && Captures.exchange(turn.before(), move) > 0);
    }
}
