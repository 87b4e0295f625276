package org.jadoube.engine.search;

import java.util.Arrays;
import java.util.List;
import org.jadoube.bitboard.Board;

/** Learns during a game by how much the evaluation misjudges positions with the same pawns, pieces or last two moves. */
final class ScoreCorrections {
    private static final int BITS = 13;
    private static final int GRAIN = 128;
    private static final int MOST = 45 * GRAIN;

    private final short[] byPawns = new short[1 << BITS];
    private final short[] byOurPieces = new short[1 << BITS];
    private final short[] byTheirPieces = new short[1 << BITS];
    private final short[] byMoves = new short[1 << BITS];

    void clear() {
        List.of(byPawns, byOurPieces, byTheirPieces, byMoves).forEach(table -> Arrays.fill(table, (short) 0));
    }

    /** What to add to the evaluation. Endings without pawns have exact rules of their own. */
    int of(Board board, int lastMoves) {
        return board.pawns == 0
                ? 0
                : (byPawns[slot(board, board.pawns & board.us, board.pawns)]
                                + byOurPieces[pieces(board, board.us)]
                                + byTheirPieces[pieces(board, board.them)]
                                + byMoves[slot(board, lastMoves, 0)])
                        / GRAIN;
    }

    /** Notes that a search of this depth found the position better than it was judged, by {@code surprise}. */
    void learn(Board board, int lastMoves, int surprise, int depth) {
        int change = Math.max(-MOST / 4, Math.min(MOST / 4, surprise * Math.min(depth + 1, 12) * GRAIN / 200));
        shift(byPawns, slot(board, board.pawns & board.us, board.pawns), change);
        shift(byOurPieces, pieces(board, board.us), change);
        shift(byTheirPieces, pieces(board, board.them), change);
        shift(byMoves, slot(board, lastMoves, 0), change);
    }

    private static void shift(short[] table, int at, int change) {
        table[at] = (short) (table[at] + change - table[at] * Math.abs(change) / MOST);
    }

    private static int pieces(Board board, long side) {
        return slot(board, side & ~board.pawns, side & board.straights);
    }

    private static int slot(Board board, long first, long second) {
        long key = first * 0x9E3779B97F4A7C15L + board.turn;
        return (int) (((key ^ (key >>> 32) ^ second) * 0xD6E8FEB86659FD93L) >>> (Long.SIZE - BITS));
    }
}
