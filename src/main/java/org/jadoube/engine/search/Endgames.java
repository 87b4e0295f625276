package org.jadoube.engine.search;

import static java.lang.Long.bitCount;
import static org.jadoube.engine.search.BoardGeometry.first;

import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;

/** What counting material gets wrong: how to corner a bare king, and which advantages do not win. */
final class Endgames {
    static final int FULL_SCALE = 16;

    private static final int[] CENTRALITY = {0, 2, 3, 4, 4, 3, 2, 0};

    private Endgames() {}

    /** The score of the side {@code strong}, which has no pawns, against a bare king. */
    static int againstBareKing(Board board, long strong) {
        long bishops = board.diagonals & ~board.straights;
        boolean bothColours = (bishops & BoardGeometry.DARK) != 0 && (bishops & ~BoardGeometry.DARK) != 0;
        boolean bishopAndKnight = bishops != 0 && board.knights != 0;
        if (board.straights == 0 && !bothColours && !bishopAndKnight && bitCount(board.knights) < 3) {
            return 0;
        }
        int hunter = first(board.kings & strong);
        int hunted = first(board.kings & ~strong);
        int apart = Math.abs((hunter & 7) - (hunted & 7)) + Math.abs((hunter >> 3) - (hunted >> 3));
        int score =
                700 + 110 * force(board, strong) - 22 * (CENTRALITY[hunted & 7] + CENTRALITY[hunted >> 3]) - 12 * apart;
        if (board.straights == 0 && !bothColours && bishopAndKnight) {
            // Mate can be forced only in a corner of the bishop's colour.
            int mirrored = (bishops & BoardGeometry.DARK) != 0 ? hunted : hunted ^ 7;
            score += 40 * Math.abs(7 - (mirrored & 7) - (mirrored >> 3)) - 140;
        }
        return score;
    }

    /** How much of the advantage of {@code strong} is real, out of {@link #FULL_SCALE}. */
    static int scale(Board board, long strong, long weak) {
        int pawns = bitCount(board.pawns & strong);
        if (pawns == 0) {
            int force = force(board, strong);
            if (force <= 3) {
                return 0;
            }
            boolean twoKnights = force == 6 && bitCount(board.knights & strong) == 2;
            return twoKnights || force - force(board, weak) <= 3 ? 2 : FULL_SCALE;
        }
        if ((board.knights | board.straights) != 0) {
            return Math.min(FULL_SCALE, 11 + 2 * pawns);
        }
        if (isRookPawnHeld(board, strong, weak)) {
            return 1;
        }
        boolean oppositeBishops = bitCount(board.diagonals) == 2
                && bitCount(board.diagonals & strong) == 1
                && bitCount(board.diagonals & BoardGeometry.DARK) == 1;
        return oppositeBishops ? Math.min(FULL_SCALE, 5 + pawns) : FULL_SCALE;
    }

    /** A king cannot be driven from the corner in front of rook's pawns without a bishop of the corner's colour. */
    private static boolean isRookPawnHeld(Board board, long strong, long weak) {
        long pawns = board.pawns & strong;
        if ((pawns & ~Attacks.FILE_A) != 0 && (pawns & ~Attacks.FILE_H) != 0) {
            return false;
        }
        boolean white = strong == board.side(Board.WHITE);
        int corner = (first(pawns) & 7) + (white ? 56 : 0);
        long colour = (BoardGeometry.DARK >>> corner & 1) != 0 ? BoardGeometry.DARK : ~BoardGeometry.DARK;
        return (board.diagonals & strong & colour) == 0
                && BoardGeometry.distance(first(board.kings & weak), corner) <= 1;
    }

    private static int force(Board board, long side) {
        return 3 * bitCount((board.knights | board.diagonals) & side)
                + 5 * bitCount(board.straights & side)
                + bitCount(board.diagonals & board.straights & side);
    }
}
