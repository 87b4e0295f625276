package org.jadoube.engine;

import java.util.Arrays;
import org.jadoube.bitboard.Board;

/** Learns during a game by how much the evaluation misjudges positions with the same pawns, or the same pieces. */
final class ScoreCorrections {
    private static final int BITS = 13;
    private static final int GRAIN = 128;
    private static final int MOST = 60 * GRAIN;

    private final short[] byPawns = new short[1 << BITS];
    private final short[] byPieces = new short[1 << BITS];

    void clear() {
        Arrays.fill(byPawns, (short) 0);
        Arrays.fill(byPieces, (short) 0);
    }

    /** What to add to the evaluation. Endings without pawns have exact rules of their own. */
    int of(Board board) {
        return board.pawns == 0
                ? 0
                : (byPawns[slot(board, board.pawns)] + byPieces[slot(board, pieces(board))]) / GRAIN;
    }

    /** Notes that a search of this depth found the position better than it was judged, by {@code surprise}. */
    void learn(Board board, int surprise, int depth) {
        int change = surprise * Math.min(depth + 1, 12) * GRAIN / 256;
        shift(byPawns, slot(board, board.pawns), change);
        shift(byPieces, slot(board, pieces(board)), change);
    }

    private static void shift(short[] table, int at, int change) {
        table[at] = (short) Math.max(-MOST, Math.min(MOST, table[at] + change));
    }

    private static long pieces(Board board) {
        return board.kings | ((board.knights | board.diagonals) & ~board.straights);
    }

    private static int slot(Board board, long squares) {
        long key = (squares & board.us) * 0x9E3779B97F4A7C15L + board.turn;
        return (int) (((key ^ (key >>> 32) ^ squares) * 0xD6E8FEB86659FD93L) >>> (Long.SIZE - BITS));
    }
}
