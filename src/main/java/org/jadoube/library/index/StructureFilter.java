package org.jadoube.library.index;

import java.util.Arrays;
import org.jadoube.bitboard.Board;
import org.jadoube.pgn.parse.MainLineReader;

/**
 * A Bloom filter of the pawn structures and piece counts that a game went through. It rules out about 97 in 100 of the
 * games that miss a position, so that those need no replaying.
 */
final class StructureFilter implements MainLineReader.Follower {
    /** A structure sets one bit in each. */
    static final int WORDS = 4;

    private final long[] bits = new long[WORDS];
    private boolean begun;

    @Override
    public void begin() {
        Arrays.fill(bits, 0);
        begun = false;
    }

    @Override
    public void reached(Board board) {
        // Only a capture or a pawn move changes the structure.
        if (board.halfmoves == 0 || !begun) {
            begun = true;
            long hash = (board.pawns * 0x9E3779B97F4A7C15L + Long.bitCount(board.occupied()))
                    ^ (board.pawns & board.side(Board.WHITE)) >>> 3;
            hash = (hash ^ hash >>> 32) * 0xBF58476D1CE4E5B9L;
            hash = (hash ^ hash >>> 29) * 0x94D049BB133111EBL;
            for (int word = 0; word < WORDS; word++) {
                bits[word] |= 1L << (hash >>> (58 - 6 * word));
            }
        }
    }

    long[] bits() {
        return bits.clone();
    }
}
