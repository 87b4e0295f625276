package org.jadoube.engine.search;

import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.Moves;

/** Counts the captures on one square without playing them. It ignores pins, so it only orders and prunes. */
public final class Exchange {
    static final int[] VALUES = {100, 320, 320, 500, 950, 20_000};

    private Exchange() {}

    /** The value of what the move takes, or 0. */
    public static int victim(Board board, int move) {
        int to = Moves.to(move);
        if ((board.them >>> to & 1) != 0) {
            return VALUES[board.roleAt(to)];
        }
        return board.isEnPassant(move) ? VALUES[Board.PAWN] : 0;
    }

    /** Whether the mover gains at least {@code threshold} when both sides capture for as long as it pays. */
    public static boolean gains(Board board, int move, int threshold) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int balance = victim(board, move) - threshold;
        int atStake = VALUES[board.roleAt(from)];
        if (balance < 0 || balance >= atStake || (board.kings >>> from & 1) != 0) {
            return balance >= 0;
        }
        long occupied = (board.us | board.them) & ~(1L << from);
        for (boolean ours = false; ; ours = !ours) {
            long takers = board.attackersOf(to, occupied) & occupied & (ours ? board.us : board.them);
            balance += ours ? atStake : -atStake;
            if (takers == 0 || ours == (balance < 0)) {
                return !ours;
            }
            long taker = cheapest(board, takers);
            atStake = VALUES[board.roleAt(BoardGeometry.first(taker))];
            occupied ^= taker;
        }
    }

    private static long cheapest(Board board, long takers) {
        long found = takers & board.pawns;
        found = found != 0 ? found : takers & (board.knights | (board.diagonals & ~board.straights));
        found = found != 0 ? found : takers & board.straights & ~board.diagonals;
        found = found != 0 ? found : takers & ~board.kings;
        return Long.lowestOneBit(found != 0 ? found : takers);
    }
}
