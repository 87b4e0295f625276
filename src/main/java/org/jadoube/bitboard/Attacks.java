package org.jadoube.bitboard;

/** The squares that each piece attacks. Bit 0 is a1, bit 7 is h1 and bit 63 is h8. */
public final class Attacks {
    public static final long FILE_A = 0x0101010101010101L;
    public static final long FILE_H = FILE_A << 7;
    public static final long RANK_1 = 0xFFL;
    public static final long RANK_8 = RANK_1 << 56;
    public static final long BACK_RANKS = RANK_1 | RANK_8;
    public static final long LIGHT_SQUARES = 0x55AA55AA55AA55AAL;

    // The first four directions climb the bit numbers; direction + 4 is the opposite one.
    private static final int[] FILE_STEP = {1, 0, 1, -1, -1, 0, -1, 1};
    private static final int[] RANK_STEP = {0, 1, 1, 1, 0, -1, -1, -1};

    private static final long[] RAYS = new long[8 * 64];
    private static final long[] KNIGHT = new long[64];
    private static final long[] KING = new long[64];
    private static final long[] PAWN = new long[2 * 64];
    private static final long[] RISING = new long[64];
    private static final long[] FALLING = new long[64];
    private static final long[] DIAGONAL = new long[64];
    private static final long[] STRAIGHT = new long[64];
    private static final long[] BETWEEN = new long[64 * 64];
    private static final long[] LINE = new long[64 * 64];
    private static final long[] ROOK_MASK = new long[64];
    private static final long[] BISHOP_MASK = new long[64];
    private static final long[] ROOK = new long[64 << 12];
    private static final long[] BISHOP = new long[64 << 9];

    static {
        for (int square = 0; square < 64; square++) {
            fillSteps(square);
        }
        for (int square = 0; square < 64; square++) {
            fillLines(square);
            ROOK_MASK[square] = fillSlider(square, 0, Magics.ROOK[square], 12, ROOK);
            BISHOP_MASK[square] = fillSlider(square, 2, Magics.BISHOP[square], 9, BISHOP);
        }
    }

    private Attacks() {}

    // Masking the index lets the compiler drop the bounds check.
    public static long knight(int square) {
        return KNIGHT[square & 63];
    }

    public static long king(int square) {
        return KING[square & 63];
    }

    /** The squares attacked by a pawn of that side: 0 for White, 1 for Black. */
    public static long pawn(int side, int square) {
        return PAWN[(side << 6 | square) & 127];
    }

    public static long rook(int square, long occupied) {
        int s = square & 63;
        return ROOK[(s << 12 | (int) (((occupied & ROOK_MASK[s]) * Magics.ROOK[s]) >>> 52)) & 0x3FFFF];
    }

    public static long bishop(int square, long occupied) {
        int s = square & 63;
        return BISHOP[(s << 9 | (int) (((occupied & BISHOP_MASK[s]) * Magics.BISHOP[s]) >>> 55)) & 0x7FFF];
    }

    /** The squares strictly between two squares, or none unless they share a line. */
    public static long between(int a, int b) {
        return BETWEEN[(a << 6 | b) & 4095];
    }

    /** The whole rank, file or diagonal through two squares, or none. */
    public static long line(int a, int b) {
        return LINE[(a << 6 | b) & 4095];
    }

    /** The diagonal through a square that runs like a1-h8, without the square. */
    static long rising(int square) {
        return RISING[square & 63];
    }

    /** The diagonal through a square that runs like a8-h1, without the square. */
    static long falling(int square) {
        return FALLING[square & 63];
    }

    /** The rank and file through a square, without the square. */
    static long straight(int square) {
        return STRAIGHT[square & 63];
    }

    private static long step(int square, int files, int ranks) {
        int file = (square & 7) + files;
        int rank = (square >> 3) + ranks;
        return file < 0 || file > 7 || rank < 0 || rank > 7 ? 0 : 1L << (rank * 8 + file);
    }

    /** Both diagonals through a square. */
    static long diagonal(int square) {
        return DIAGONAL[square & 63];
    }

    private static void fillSteps(int square) {
        for (int direction = 0; direction < 8; direction++) {
            int files = FILE_STEP[direction];
            int ranks = RANK_STEP[direction];
            KING[square] |= step(square, files, ranks);
            if (files != 0 && ranks != 0) {
                KNIGHT[square] |= step(square, 2 * files, ranks) | step(square, files, 2 * ranks);
                PAWN[(ranks > 0 ? 0 : 64) + square] |= step(square, files, ranks);
            }
            for (int distance = 1; distance < 8; distance++) {
                RAYS[direction * 64 + square] |= step(square, files * distance, ranks * distance);
            }
        }
    }

    private static void fillLines(int square) {
        STRAIGHT[square] = slide(square, 0, 0) | slide(square, 1, 0);
        RISING[square] = slide(square, 2, 0);
        FALLING[square] = slide(square, 3, 0);
        DIAGONAL[square] = RISING[square] | FALLING[square];
        for (int direction = 0; direction < 8; direction++) {
            long ray = RAYS[direction * 64 + square];
            for (long rest = ray; rest != 0; rest &= rest - 1) {
                int other = Long.numberOfTrailingZeros(rest);
                BETWEEN[square * 64 + other] = ray & RAYS[(direction ^ 4) * 64 + other];
                LINE[square * 64 + other] =
                        ray | RAYS[(direction ^ 4) * 64 + other] | RAYS[(direction ^ 4) * 64 + square];
            }
        }
    }

    /** Fills a square's part of a table for the two axes from {@code axis} on, and returns its blocker mask. */
    private static long fillSlider(int square, int axis, long magic, int bits, long[] table) {
        long edges = (BACK_RANKS & ~(RANK_1 << (square & 56))) | ((FILE_A | FILE_H) & ~(FILE_A << (square & 7)));
        long first = slide(square, axis, 0) & ~edges;
        long second = slide(square, axis + 1, 0) & ~edges;
        // The axes do not affect each other, so each is walked once: this runs before the first window shows.
        long[] secondAttacks = new long[1 << Long.bitCount(second)];
        long blockers = 0;
        for (int i = 0; i < secondAttacks.length; i++, blockers = (blockers - second) & second) {
            secondAttacks[i] = slide(square, axis + 1, blockers);
        }
        long outer = 0;
        do {
            long firstAttacks = slide(square, axis, outer);
            for (long attacks : secondAttacks) {
                table[square << bits | (int) (((outer | blockers) * magic) >>> (64 - bits))] = firstAttacks | attacks;
                blockers = (blockers - second) & second;
            }
            outer = (outer - first) & first;
        } while (outer != 0);
        return first | second;
    }

    private static long slide(int square, int axis, long occupied) {
        long up = RAYS[axis * 64 + square];
        long down = RAYS[(axis + 4) * 64 + square];
        long above = Long.lowestOneBit(up & occupied);
        long below = Long.highestOneBit((down & occupied) | 1);
        return (up & ((above << 1) - 1)) | (down & -below);
    }
}
