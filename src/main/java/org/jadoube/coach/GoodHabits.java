package org.jadoube.coach;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;

/** Whether a side showed a habit and never broke it. Never going against one is no sign of it, as the chance may not have come. */
final class GoodHabits {
    private static final int PIECES_OUT = 3;
    private static final int LONG_ENOUGH = 8;

    private GoodHabits() {}

    static boolean kept(Review review, Side side, Habit habit) {
        List<PlayedMove> turns = Stream.iterate(
                        review.game(), at -> at.plies() > 0, at -> at.previous().orElseThrow())
                .flatMap(at -> PlayedMove.lastOf(at).stream())
                .filter(turn -> turn.side() == side)
                .toList();
        return !wasBroken(review, side, turns, habit) && shows(review, side, turns, habit);
    }

    /** A habit can be broken without being named, where the coach had something larger to say of the move. */
    private static boolean wasBroken(Review review, Side side, List<PlayedMove> turns, Habit habit) {
        boolean bent = turns.stream()
                .filter(turn -> review.remarkAt(turn.ply()).isPresent())
                .flatMap(turn -> Principles.bentBy(turn).stream())
                .anyMatch(principle -> principle.habit() == habit);
        List<Advice> punished =
                review.mistakes(side).stream().filter(Advice::isPunished).toList();
        return bent
                || switch (habit) {
                    case HANGING_PIECE, IGNORED_THREAT, TACTIC -> !punished.isEmpty();
                    case KING_SHELTER ->
                        punished.stream()
                                .anyMatch(advice ->
                                        advice.kind() == Habit.ALLOWED_MATE || advice.kind() == Habit.KING_ATTACK);
                    case BAD_TRADE ->
                        punished.stream().anyMatch(advice -> advice.before().isCapture(advice.move()));
                    case DEVELOPMENT -> !review.slips(side, Habit.EARLY_QUEEN).isEmpty();
                    default -> false;
                };
    }

    private static boolean shows(Review review, Side side, List<PlayedMove> turns, Habit habit) {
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
            case IGNORED_THREAT -> turns.stream().anyMatch(Praise::meetsAThreat);
            case KING_SHELTER ->
                castled.stream().anyMatch(number -> turns.get(0).number() - number >= LONG_ENOUGH);
            case BAD_TRADE ->
                turns.stream()
                        .anyMatch(turn -> turn.captures()
                                && Captures.exchange(turn.before(), turn.move()) < Captures.sum(turn.captured()));
            case HANGING_PIECE -> turns.size() >= LONG_ENOUGH;
            case TACTIC ->
                review.praise().stream()
                        .anyMatch(word -> word.side() == side && word.merit() == Praise.Merit.TACTIC_FOUND);
            case MISSED_MATE -> !turns.isEmpty() && turns.get(0).after().isCheckmate();
            case MISSED_CAPTURE ->
                review.praise().stream()
                        .anyMatch(word -> word.side() == side && word.merit() == Praise.Merit.PIECE_WON);
            case TOO_FAST, STALEMATE, ALLOWED_MATE, HANGING_PAWN, PROMOTION, KING_ATTACK, ALLOWED_DRAW -> false;
        };
    }

    private static boolean leavesAPawn(PlayedMove turn) {
        return !turn.captures()
                && turn.before().legalMoves().stream()
                        .anyMatch(move -> Principles.huntsPawn(new PlayedMove(turn.history(), move))
                                && Captures.exchange(turn.before(), move) > 0);
    }
}
