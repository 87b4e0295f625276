package org.jadoube.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.engine.ScoredLine;
import org.jadoube.game.Material;
import org.jadoube.game.opening.Book;
import org.jadoube.rules.Move;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/** Gentle tips for moves that bend a principle with no reason. The patterns find them; the engine can excuse them. */
final class Principles {
    static final List<Square> CENTRE = List.of(Square.D4, Square.E4, Square.D5, Square.E5);
    static final int CASTLE_BY = 10;
    private static final int LAST_CASTLING_REMINDER = 15;

    /** A move that beats every principled one by this much, in hundredths of a pawn, has a reason. */
    private static final int CLEARLY_BEST = 60;

    /** With a principle that good players often bend, the move must also be this much worse than keeping it. */
    private static final int A_LITTLE_WORSE = 25;

    private static final List<Principle> ALL = List.of(
            new Principle(Topic.WING_PAWN, Principles::pushesWingPawn, turn -> CENTRE, turn -> false),
            new Principle(
                    Topic.KNIGHT_ON_THE_RIM,
                    Principles::putsKnightOnTheRim,
                    Principles::target,
                    turn -> turn.number() > 3),
            new Principle(
                    Topic.TOO_MANY_PAWN_MOVES,
                    Principles::pushesYetAnotherPawn,
                    PlayedMove::undeveloped,
                    turn -> false),
            new Principle(Topic.EARLY_ROOK, Principles::bringsRookOutEarly, PlayedMove::undeveloped, turn -> false),
            new Principle(
                    Topic.EARLY_QUEEN, Principles::bringsQueenOutEarly, Principles::target, turn -> turn.number() > 4),
            new Principle(
                    Topic.SAME_PIECE_TWICE,
                    Principles::movesPieceAgain,
                    Principles::target,
                    turn -> turn.rank(turn.move().to()) > 3),
            new Principle(
                    Topic.PAWN_HUNT, Principles::huntsPawn, Principles::target, turn -> turn.role() != Role.QUEEN),
            new Principle(Topic.CASTLING_GIVEN_UP, Principles::givesUpCastling, Principles::target, turn -> false),
            new Principle(
                    Topic.NOT_CASTLED, Principles::firstDelaysCastling, turn -> List.of(turn.king()), turn -> false),
            new Principle(
                    Topic.KING_SHELTER,
                    Principles::opensShelter,
                    turn -> List.of(turn.move().from(), turn.king()),
                    Principles::isModestPush),
            new Principle(Topic.TRADE_WHEN_BEHIND, Principles::tradesWhenBehind, Principles::target, turn -> true));

    private record Principle(
            Topic topic,
            Predicate<PlayedMove> isBent,
            Function<PlayedMove, List<Square>> squares,
            Predicate<PlayedMove> isOftenFine) {}

    private Principles() {}

    static List<Advice> tips(PlayedMove turn, Analyst analyst) {
        List<Principle> bent = bentBy(turn);
        if (bent.isEmpty() || Book.has(turn.before(), turn.move())) {
            return List.of();
        }
        List<Move> principled = turn.before().legalMoves().stream()
                .filter(move -> bentBy(new PlayedMove(turn.history(), move)).isEmpty())
                .toList();
        if (principled.isEmpty()) {
            return List.of();
        }
        ScoredLine instead = analyst.glanceAt(turn.history(), principled);
        if (instead.score().isMate()) {
            return List.of();
        }
        int cost = instead.score().value()
                - analyst.glanceAt(turn.history(), List.of(turn.move())).score().value();
        List<Advice> tips = new ArrayList<>();
        for (Principle principle : bent) {
            if (cost >= (principle.isOftenFine.test(turn) ? A_LITTLE_WORSE : -CLEARLY_BEST)) {
                Optional<Move> better = example(principle.topic, turn, principled, instead, analyst);
                tips.add(Advice.tip(turn, principle.topic, principle.squares.apply(turn), better.orElse(null)));
            }
        }
        return tips;
    }

    /** A move that shows the principle at work, if a sound one does. */
    private static Optional<Move> example(
            Topic topic, PlayedMove turn, List<Move> principled, ScoredLine best, Analyst analyst) {
        Predicate<Move> shows = switch (topic) {
            case WING_PAWN -> move -> CENTRE.contains(move.to());
            case NOT_CASTLED, CASTLING_GIVEN_UP -> turn.before()::isCastling;
            case KING_SHELTER -> move -> Captures.roleOn(turn.before(), move.from()) != Role.PAWN;
            case TRADE_WHEN_BEHIND -> move -> !turn.before().isCapture(move);
            case PAWN_HUNT ->
                move -> turn.undeveloped().contains(move.from())
                        || turn.before().isCastling(move);
            default -> move -> turn.undeveloped().contains(move.from());
        };
        return Optional.of(principled.stream().filter(shows).toList())
                .filter(moves -> !moves.isEmpty())
                .map(moves -> moves.contains(best.first()) ? best : analyst.glanceAt(turn.history(), moves))
                .filter(line -> line.score().value() > best.score().value() - CLEARLY_BEST)
                .map(ScoredLine::first);
    }

    static Stream<Topic> topicsBentBy(PlayedMove turn) {
        return bentBy(turn).stream().map(Principle::topic);
    }

    private static List<Principle> bentBy(PlayedMove turn) {
        if (turn.recaptures() || turn.before().isCheck() || turn.before().isCastling(turn.move())) {
            return List.of();
        }
        return ALL.stream()
                .filter(principle -> principle.isBent.test(turn) && !turn.escapes())
                .toList();
    }

    private static boolean pushesWingPawn(PlayedMove turn) {
        int file = turn.move().to().file();
        boolean lunge = turn.rank(turn.move().to()) > 2;
        boolean wing = file == 0
                || file == 7
                || ((file == 1 || file == 6) && lunge)
                || (file == 5 && !lunge && turn.number() <= 2);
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
        if (turn.number() < CASTLE_BY || turn.number() > LAST_CASTLING_REMINDER || turn.role() == Role.KING) {
            return false;
        }
        boolean clearsTheWay = turn.rank(turn.move().from()) == 0
                && turn.role() != Role.ROOK
                && turn.before().legalMoves().stream().noneMatch(turn.before()::isCastling);
        return turn.hasCastlingRight()
                && turn.facesQueen()
                && turn.isBoardFull()
                && !turn.captures()
                && !turn.escapes()
                && !clearsTheWay;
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
