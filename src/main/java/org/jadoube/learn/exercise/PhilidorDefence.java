package org.jadoube.learn.exercise;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.coach.Judge;
import org.jadoube.ending.Ending;
import org.jadoube.ending.ExactResult;
import org.jadoube.ending.Tablebase;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** The moves of Philidor's method, with rook against rook and pawn. A search cannot see far enough to find it, so hints follow it. */
final class PhilidorDefence {
    /** In hundredths of a pawn. A move of the method that scores this much worse than the judge's own has a tactical flaw. */
    private static final int FLAW = 120;

    private static final int THIRD_RANK = 2;
    private static final int FAR_END = 6;
    /** From nearer than this, the other king would attack the rook as he walks out of check. */
    private static final int CHECKING_DISTANCE = 3;

    private final Position position;
    private final Side side;
    private final Square pawn;
    private final Square theirKing;

    private PhilidorDefence(Position position) {
        this.position = position;
        side = position.turn();
        pawn = position.squaresOf(side.other(), Role.PAWN).get(0);
        theirKing = position.king(side.other()).orElseThrow();
    }

    /** The method's move, or the judge's where the method does not apply. */
    static Move hint(History game, Judge judge) {
        Move own = judge.hint(game).orElseThrow().move();
        Position position = game.position();
        boolean applies = Ending.of(position).equals(Ending.of(List.of(Role.ROOK, Role.PAWN), List.of(Role.ROOK)))
                && position.squaresOf(position.turn(), Role.PAWN).isEmpty();
        if (!applies || position.isCapture(own)) {
            return own;
        }
        Optional<Move> trade = position.legalMoves().stream()
                .filter(move -> tradesIntoADraw(position, move))
                .findFirst();
        if (trade.isPresent()) {
            return trade.get();
        }
        int bar = judge.score(game.play(own)).value() + FLAW;
        return new PhilidorDefence(position)
                .moves()
                .filter(move -> judge.score(game.play(move)).value() < bar)
                .findFirst()
                .orElse(own);
    }

    private static boolean tradesIntoADraw(Position position, Move move) {
        Position after = position.play(move);
        return position.captured(move).equals(Optional.of(Role.ROOK))
                && after.legalMoves().stream()
                        .filter(after::isCapture)
                        .allMatch(back ->
                                Tablebase.THREE_MEN.result(after.play(back)).kind() == ExactResult.Kind.DRAW);
    }

    /** The best first. */
    private Stream<Move> moves() {
        if (position.isCheck()) {
            return of(Role.KING)
                    .sorted(Comparator.comparingInt(
                            move -> 2 * Math.abs(move.to().file() - pawn.file()) + rank(move.to())));
        }
        List<Move> rook = of(Role.ROOK)
                .sorted(Comparator.comparingInt(move -> -Math.abs(move.to().file() - pawn.file())))
                .toList();
        if (rank(pawn) > THIRD_RANK && rank(theirKing) > THIRD_RANK) {
            return rook.stream().filter(move -> rank(move.to()) == THIRD_RANK);
        }
        return Stream.concat(
                rook.stream()
                        .filter(move -> position.play(move).isCheck()
                                && rank(move.to()) >= rank(theirKing) + CHECKING_DISTANCE),
                rook.stream()
                        .filter(move -> rank(move.to()) >= FAR_END)
                        .sorted(Comparator.comparingInt(move -> -rank(move.to()))));
    }

    private Stream<Move> of(Role role) {
        return position.legalMoves().stream()
                .filter(move -> position.squaresOf(side, role).contains(move.from()));
    }

    /** Counted from the defender's own back rank. */
    private int rank(Square square) {
        return Math.abs(square.rank() - side.backRank());
    }
}
