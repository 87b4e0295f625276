package org.jadoube.engine.search;

import org.jadoube.bitboard.Attacks;

/** Small pieces of board geometry that search and evaluation share. Side 0 is White. */
public final class BoardGeometry {
    static final long DARK = ~Attacks.LIGHT_SQUARES;

    private BoardGeometry() {}

    static long forward(long squares, int side) {
        return side == 0 ? squares << 8 : squares >>> 8;
    }

    static long beside(long squares) {
        return ((squares & ~Attacks.FILE_A) >>> 1) | ((squares & ~Attacks.FILE_H) << 1);
    }

    static long pawnAttacks(long pawns, int side) {
        return beside(forward(pawns, side));
    }

    /** Every square in front of these, on their files. */
    static long ahead(long squares, int side) {
        long span = forward(squares, side);
        span |= side == 0 ? span << 8 : span >>> 8;
        span |= side == 0 ? span << 16 : span >>> 16;
        return span | (side == 0 ? span << 32 : span >>> 32);
    }

    static long file(int square) {
        return Attacks.FILE_A << (square & 7);
    }

    static int rank(int square, int side) {
        return (square >> 3) ^ (side * 7);
    }

    /** From 0 on the a- and h-files to 3 on the d- and e-files. */
    static int fromEdge(int square) {
        return Math.min(square & 7, ~square & 7);
    }

    public static int distance(int a, int b) {
        return Math.max(Math.abs((a & 7) - (b & 7)), Math.abs((a >> 3) - (b >> 3)));
    }

    static int first(long squares) {
        return Long.numberOfTrailingZeros(squares);
    }
}
