package org.jadoube.engine.search;

import static org.jadoube.engine.search.BoardGeometry.ahead;
import static org.jadoube.engine.search.BoardGeometry.beside;
import static org.jadoube.engine.search.BoardGeometry.first;

import org.jadoube.bitboard.Board;

/** Judges the pawns and the shelter that they give. Both change rarely, so the verdicts are cached. */
final class PawnStructure {
    private static final int BITS = 13;
    private static final int FARTHEST = 4;

    private final long[] keys = new long[1 << BITS];
    private final int[] scores = new int[1 << BITS];

    /** For White, as a pair of {@link Weights}. */
    int score(long white, long black, int whiteKing, int blackKing) {
        long key = (white + whiteKing + 1) * 0x9E3779B97F4A7C15L;
        key = (key ^ (key >>> 32) ^ (black + blackKing)) * 0xD6E8FEB86659FD93L;
        int at = (int) (key >>> (64 - BITS));
        if (keys[at] != key) {
            keys[at] = key;
            scores[at] = pawns(white, black, 0)
                    - pawns(black, white, 1)
                    + shelter(whiteKing, white, black, 0)
                    - shelter(blackKing, black, white, 1);
        }
        return scores[at];
    }

    private static int pawns(long own, long enemy, int side) {
        long supported = BoardGeometry.pawnAttacks(own, side);
        long leftBehind = BoardGeometry.forward(BoardGeometry.pawnAttacks(enemy, side ^ 1), side ^ 1)
                & ~beside(own | ahead(own, side));
        long opposed = ahead(enemy, side ^ 1);
        int score = Weights.at(Weights.DOUBLED) * Long.bitCount(own & ahead(own, side));
        for (long rest = own; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            int rank = BoardGeometry.rank(square, side);
            int exposed = (int) (~opposed >>> square & 1);
            score += Weights.placement(Board.PAWN, square, side)
                    + Weights.at(Weights.SUPPORTED + rank) * (int) (supported >>> square & 1)
                    + Weights.at(Weights.SIDE_BY_SIDE + rank) * (int) (beside(own) >>> square & 1);
            if ((beside(BoardGeometry.file(square)) & own) == 0) {
                score += Weights.at(Weights.ISOLATED + exposed);
            } else if ((leftBehind >>> square & 1) != 0) {
                score += Weights.at(Weights.BACKWARD + exposed);
            }
        }
        return score;
    }

    private static int shelter(int king, long own, long enemy, int side) {
        int centre = (king & 56) + Math.max(1, Math.min(6, king & 7));
        int score = 0;
        for (int square = centre - 1; square <= centre + 1; square++) {
            int row = BoardGeometry.fromEdge(square) * (FARTHEST + 1);
            score += Weights.at(Weights.SHELTER + row + ranksTo(own, square, side))
                    + Weights.at(Weights.STORM + row + ranksTo(enemy, square, side));
        }
        return score;
    }

    private static int ranksTo(long pawns, int square, int side) {
        long inFront = pawns & (1L << square | ahead(1L << square, side));
        int nearest = side == 0 ? first(inFront) : 63 - Long.numberOfLeadingZeros(inFront);
        return inFront == 0 ? FARTHEST : Math.min(FARTHEST, BoardGeometry.distance(square, nearest));
    }
}
