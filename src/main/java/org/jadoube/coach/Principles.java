package org.jadoube.coach;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.coach.Advice.Severity;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.game.Material;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/** The patterns of moves that bend a principle. They need no search. */
public final class Principles {
    static final List<Square> CENTRE = List.of(Square.D4, Square.E4, Square.D5, Square.E5);
    static final int CASTLE_BY = 10;
    private static final int LAST_CASTLING_REMINDER = 15;

    /** Of two that one move bends, the earlier says more. */
    private static final List<Principle> ALL = List.of(
            new Principle(
                    Topic.PAWN_HUNT,
                    Habit.PAWN_GRAB,
                    Principles::huntsPawn,
                    Principles::target,
                    turn -> turn.role() != Role.QUEEN),
            new Principle(
                    Topic.EARLY_QUEEN,
                    Habit.EARLY_QUEEN,
                    Principles::bringsQueenOutEarly,
                    Principles::target,
                    turn -> turn.number() > 4),
            new Principle(
                    Topic.KING_SHELTER,
                    Habit.KING_SHELTER,
                    Principles::opensShelter,
                    turn -> List.of(turn.move().from(), turn.king()),
                    Principles::isModestPush),
            new Principle(
                    Topic.CASTLING_GIVEN_UP,
                    Habit.CASTLE_LATE,
                    Principles::givesUpCastling,
                    Principles::target,
                    turn -> false),
            new Principle(
                    Topic.SAME_PIECE_TWICE,
                    Habit.SAME_PIECE_TWICE,
                    Principles::movesPieceAgain,
                    Principles::target,
                    turn -> turn.rank(turn.move().to()) > 3),
            new Principle(
                    Topic.EARLY_ROOK,
                    Habit.DEVELOPMENT,
                    Principles::bringsRookOutEarly,
                    PlayedMove::undeveloped,
                    turn -> false),
            new Principle(
                    Topic.TOO_MANY_PAWN_MOVES,
                    Habit.DEVELOPMENT,
                    Principles::pushesYetAnotherPawn,
                    PlayedMove::undeveloped,
                    turn -> false),
            new Principle(
                    Topic.BISHOPS_PAWN, Habit.CENTRE, Principles::stepsBishopsPawn, Principles::target, turn -> false),
            new Principle(Topic.WING_PAWN, Habit.CENTRE, Principles::pushesWingPawn, turn -> CENTRE, turn -> false),
            new Principle(
                    Topic.KNIGHT_ON_THE_RIM,
                    Habit.CENTRE,
                    Principles::putsKnightOnTheRim,
                    Principles::target,
                    turn -> turn.number() > 3),
            new Principle(
                    Topic.NOT_CASTLED,
                    Habit.CASTLE_LATE,
                    Principles::firstDelaysCastling,
                    turn -> List.of(turn.king()),
                    turn -> false),
            new Principle(
                    Topic.TRADE_WHEN_BEHIND,
                    Habit.BAD_TRADE,
                    Principles::tradesWhenBehind,
                    Principles::target,
                    turn -> true));

    /** @param isOftenFine whether good players often bend it with such a move */
    record Principle(
            Topic topic,
            Habit habit,
            Predicate<PlayedMove> isBent,
            Function<PlayedMove, List<Square>> squares,
            Predicate<PlayedMove> isOftenFine) {}

    private Principles() {}

    /** The first principle that a legal move bends, whatever its reasons. It is for lessons that ask for a principle to be kept. */
    public static Optional<Advice> firstBentBy(History game, Move move) {
        var turn = new PlayedMove(game, move);
        return bentBy(turn).stream()
                .findFirst()
                .map(bent -> new Advice(
                        game, move, bent.topic, bent.habit, Severity.TIP, bent.squares.apply(turn), null, null));
    }

    static List<Principle> bentBy(PlayedMove turn) {
        if (turn.recaptures() || turn.before().isCheck() || turn.before().isCastling(turn.move())) {
            return List.of();
        }
        return ALL.stream()
                .filter(principle -> principle.isBent.test(turn) && !turn.escapes())
                .toList();
    }

    /** The step that opens a diagonal to the king, and takes the knight's best square. */
    private static boolean stepsBishopsPawn(PlayedMove turn) {
        Square to = turn.move().to();
        boolean knightWaits = turn.before()
                .squaresOf(turn.side(), Role.KNIGHT)
                .contains(Square.of(6, turn.side().backRank()));
        return to.file() == 5
                && turn.rank(to) == 2
                && turn.number() <= 2
                && turn.king().file() == 4
                && knightWaits
                && isIdlePawnMove(turn);
    }

    private static boolean pushesWingPawn(PlayedMove turn) {
        int file = turn.move().to().file();
        boolean lunge = turn.rank(turn.move().to()) > 2;
        boolean wing = file == 0 || file == 7 || ((file == 1 || file == 6) && lunge);
        boolean holdsCentre = turn.before().squaresOf(turn.side(), Role.PAWN).stream()
                .anyMatch(pawn -> turn.rank(pawn) > 1 && Math.abs(2 * pawn.file() - 7) <= 3);
        return wing && isIdlePawnMove(turn) && turn.number() <= (holdsCentre ? 3 : 6);
    }

    private static boolean putsKnightOnTheRim(PlayedMove turn) {
        int file = turn.move().to().file();
        return isQuietOpeningMove(turn, Role.KNIGHT) && turn.rank(turn.move().from()) == 0 && (file == 0 || file == 7);
    }

    private static boolean pushesYetAnotherPawn(PlayedMove turn) {
        int file = turn.move().from().file();
        boolean freesBishop = (file == 3 || file == 4) && turn.rank(turn.move().from()) == 1;
        int waiting = turn.undeveloped().size();
        return isIdlePawnMove(turn)
                && !freesBishop
                && waiting >= 2
                && turn.earlier().stream().filter(Principles::isIdlePawnMove).count() + waiting >= 7;
    }

    private static boolean bringsRookOutEarly(PlayedMove turn) {
        return isQuietOpeningMove(turn, Role.ROOK)
                && turn.undeveloped().size() >= 2
                && (turn.hasCastlingRight() || turn.rank(turn.move().to()) > 0);
    }

    private static boolean bringsQueenOutEarly(PlayedMove turn) {
        int advance = turn.rank(turn.move().to());
        boolean checksToWinBack = turn.after().isCheck() && Material.lead(turn.side(), turn.before()) < 0;
        return isQuietOpeningMove(turn, Role.QUEEN)
                && turn.rank(turn.move().from()) <= 1
                && !checksToWinBack
                && turn.number() <= 7
                && turn.undeveloped().size() >= (advance > 2 ? 2 : 3)
                && advance >= (turn.number() <= 3 ? 1 : 2);
    }

    private static boolean movesPieceAgain(PlayedMove turn) {
        return (isQuietOpeningMove(turn, Role.KNIGHT)
                        || isQuietOpeningMove(turn, Role.BISHOP)
                        || isQuietOpeningMove(turn, Role.QUEEN))
                && turn.number() <= CASTLE_BY
                && turn.undeveloped().size() >= 2
                && turn.earlier().stream()
                        .anyMatch(earlier -> earlier.move().to() == turn.move().from());
    }

    /** Taking a pawn with a piece, other than to win one back, while the rest of the army is at home. */
    static boolean huntsPawn(PlayedMove turn) {
        return turn.captured().contains(Role.PAWN)
                && turn.role() != Role.PAWN
                && turn.isOpening()
                && (turn.undeveloped().size() >= 2 || turn.hasCastlingRight())
                && Material.lead(turn.side(), turn.before()) >= 0;
    }

    private static boolean givesUpCastling(PlayedMove turn) {
        return isQuietOpeningMove(turn, Role.KING) && turn.hasCastlingRight() && turn.facesQueen();
    }

    /** Said once a game. */
    private static boolean firstDelaysCastling(PlayedMove turn) {
        return delaysCastling(turn) && turn.earlier().stream().noneMatch(Principles::delaysCastling);
    }

    private static boolean delaysCastling(PlayedMove turn) {
        return turn.number() >= CASTLE_BY
                && turn.number() <= LAST_CASTLING_REMINDER
                && turn.role() != Role.KING
                && turn.facesQueen()
                && turn.isBoardFull()
                && !turn.captures()
                && !turn.escapes()
                && turn.before().legalMoves().stream().anyMatch(turn.before()::isCastling);
    }

    private static boolean opensShelter(PlayedMove turn) {
        Square king = turn.king();
        int file = turn.move().from().file();
        boolean inFront = (king.file() >= 6 && file >= 5) || (king.file() <= 2 && file <= 2);
        boolean makesAir = (file == 0 || file == 7) && turn.rank(turn.move().to()) == 2;
        return turn.role() == Role.PAWN
                && inFront
                && !makesAir
                && !turn.captures()
                && turn.rank(king) == 0
                && turn.rank(turn.move().from()) <= 2
                && !turn.hasCastlingRight()
                && turn.facesQueen()
                && facesArmy(turn);
    }

    private static boolean facesArmy(PlayedMove turn) {
        return turn.before().pieces().values().stream()
                        .filter(piece -> piece.side() != turn.side() && piece.role() != Role.PAWN)
                        .count()
                >= 4;
    }

    /** One step, a push that gains time, or the bishop's pawn: all have their uses. */
    private static boolean isModestPush(PlayedMove turn) {
        int file = turn.move().to().file();
        return turn.rank(turn.move().to()) == 2 || turn.chases() || file == 2 || file == 5;
    }

    private static boolean tradesWhenBehind(PlayedMove turn) {
        return turn.captures()
                && turn.role() != Role.PAWN
                && Captures.sum(turn.captured()) == turn.role().value()
                && Material.lead(turn.side(), turn.before()) <= -2
                && Captures.exchange(turn.before(), turn.move()) == 0;
    }

    private static boolean isIdlePawnMove(PlayedMove turn) {
        return isQuietOpeningMove(turn, Role.PAWN) && !turn.chases();
    }

    private static boolean isQuietOpeningMove(PlayedMove turn, Role role) {
        return turn.role() == role && !turn.captures() && turn.isOpening();
    }

    private static List<Square> target(PlayedMove turn) {
        return List.of(turn.move().to());
    }
}
