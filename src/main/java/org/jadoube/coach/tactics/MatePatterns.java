package org.jadoube.coach.tactics;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.bitboard.Attacks;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;

/** Mates that need no search to see. */
public final class MatePatterns {
    private MatePatterns() {}

    public static Optional<Move> inOne(Position position) {
        return position.legalMoves().stream()
                .filter(move -> position.play(move).isCheckmate())
                .findFirst();
    }

    /** A knight mates a king who has his own pieces on every square around him. */
    static Optional<Motif> smothered(LineMove move) {
        Position end = move.after();
        return matedKing(end)
                .filter(king -> around(king).allMatch(square -> isOwn(end, square)))
                .map(king -> mate(MotifKind.SMOTHERED_MATE, move, end.checkers().get(0), king));
    }

    /** A rook or queen mates along the back rank, and the king's own pieces close the squares in front of him. */
    static Optional<Motif> backRank(LineMove move) {
        Position end = move.after();
        int rank = end.turn().backRank();
        return matedKing(end)
                .filter(king -> king.rank() == rank
                        && around(king).filter(square -> square.rank() != rank).allMatch(square -> isOwn(end, square)))
                .flatMap(king -> end.checkers().stream()
                        .filter(checker -> checker.rank() == rank)
                        .findFirst()
                        .map(checker -> mate(MotifKind.BACK_RANK_MATE, move, checker, king)));
    }

    private static Motif mate(MotifKind kind, LineMove move, Square checker, Square king) {
        return move.showsAfter(kind, List.of(checker, king), List.of(Motif.attack(checker, king)));
    }

    private static Optional<Square> matedKing(Position position) {
        return position.isCheckmate() ? position.king(position.turn()) : Optional.empty();
    }

    private static Stream<Square> around(Square king) {
        return Square.in(Attacks.king(king.ordinal())).stream();
    }

    private static boolean isOwn(Position position, Square square) {
        return position.pieceAt(square)
                .filter(piece -> piece.side() == position.turn())
                .isPresent();
    }
}
