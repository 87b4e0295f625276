package org.jadoube.ending;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;
import org.jadoube.rules.Role;

/**
 * Numbers the positions of one ending. From the highest bit down, a number holds the side to move, the white king, and then six
 * bits for each other man. The board is mirrored to bring the white king to the queen's side and, with no pawns, to White's
 * half. A pawn that can be taken en passant is numbered as if it stood on its own back rank.
 */
final class Numbering {
    static final int SHARES = 8;
    private static final int SQUARE_BITS = 6;
    /** The distance from a pawn's back rank to where its double step ends. */
    static final int TO_FOURTH_RANK = 24;

    /** By man: the white king, the black king, and then the pieces. */
    final int[] roles;

    final int[] sides;
    /** The bit that is set when Black is to move. */
    final int blackToMove;

    /** How many numbers in a row have the same side to move and the same kings. */
    final int sameKings;
    /** Whether each side has a pawn. */
    final boolean allowsEnPassant;

    private final boolean hasPawn;
    private final int kingShift;
    /** Multiplying by this repeats a mirror for every man but the white king. */
    private final int everyOtherMan;

    Numbering(Ending ending) {
        roles = Stream.of(List.of(Role.KING, Role.KING), ending.stronger(), ending.weaker())
                .flatMap(List::stream)
                .mapToInt(Role::ordinal)
                .toArray();
        sides = IntStream.range(0, roles.length)
                .map(man -> man == 1 || man >= 2 + ending.stronger().size() ? Board.BLACK : Board.WHITE)
                .toArray();
        hasPawn = ending.hasPawn();
        allowsEnPassant =
                ending.stronger().contains(Role.PAWN) && ending.weaker().contains(Role.PAWN);
        kingShift = shift(0);
        sameKings = 1 << shift(1);
        blackToMove = (hasPawn ? 32 : 16) << kingShift;
        everyOtherMan = ((1 << kingShift) - 1) / 63;
    }

    int size() {
        return 2 * blackToMove;
    }

    int turn(int number) {
        return (number & blackToMove) == 0 ? Board.WHITE : Board.BLACK;
    }

    int square(int number, int man) {
        if (man > 0) {
            return number >> shift(man) & 63;
        }
        int king = (number & ~blackToMove) >> kingShift;
        return (king >> 2) * 8 + (king & 3);
    }

    /**
     * Divides the positions by the side to move, and by how far its king is from the nearest edge file. Neither the last move nor a
     * mirror has changed that, so no two shares have an earlier position in common, and threads can take one each.
     */
    int share(int number) {
        int file = square(number, turn(number)) & 7;
        return 4 * turn(number) + Math.min(file, 7 - file);
    }

    /** The number with one man on another square. */
    int moved(int number, int man, int from, int to) {
        if (man > 0) {
            return number ^ (from ^ to) << shift(man);
        }
        return (number & blackToMove) | withKing(to, number & ((1 << kingShift) - 1));
    }

    /** The number of a board that has this ending's men, for either colour. */
    int of(Board board) {
        int white = holds(board, Board.WHITE) ? Board.WHITE : Board.BLACK;
        int flip = white == Board.WHITE ? 0 : 56;
        int passed = board.enPassant == Board.NO_SQUARE ? Board.NO_SQUARE : board.enPassant ^ 8;
        long left = board.occupied();
        int others = 0;
        for (int man = 1; man < roles.length; man++) {
            int square = Long.numberOfTrailingZeros(left & board.pieces(roles[man]) & board.side(sides[man] ^ white));
            left ^= 1L << square;
            others = others << SQUARE_BITS | (square == passed ? square ^ TO_FOURTH_RANK : square) ^ flip;
        }
        return (board.turn == white ? 0 : blackToMove) | withKing(Long.numberOfTrailingZeros(left) ^ flip, others);
    }

    /** Sets a board to a number's position, and returns false if there is no such position. */
    boolean setUp(Board board, int number) {
        board.us = board.them = board.pawns = board.knights = board.diagonals = board.straights = board.kings = 0;
        board.turn = turn(number);
        int passedOver = Board.NO_SQUARE;
        for (int man = 0; man < roles.length; man++) {
            int square = square(number, man);
            if (roles[man] == Board.PAWN && (Attacks.BACK_RANKS >>> square & 1) != 0) {
                if (sides[man] == board.turn || square / 8 != 7 * sides[man] || passedOver != Board.NO_SQUARE) {
                    return false;
                }
                square ^= TO_FOURTH_RANK;
                passedOver = square ^ 8;
            }
            board.put(sides[man], roles[man], square);
        }
        long occupied = board.occupied();
        long doubleStep = passedOver == Board.NO_SQUARE ? 0 : 1L << passedOver | 1L << (passedOver ^ TO_FOURTH_RANK);
        if (Long.bitCount(occupied) < roles.length
                || (occupied & doubleStep) != 0
                || (board.attackersOf(Long.numberOfTrailingZeros(board.kings & board.them), occupied) & board.us)
                        != 0) {
            return false;
        }
        board.enPassant = passedOver;
        board.settle();
        return board.enPassant == passedOver;
    }

    /** Whether a side of the board has the stronger side's pieces. */
    private boolean holds(Board board, int side) {
        return (board.pieces(roles[2]) & board.side(side)) != 0;
    }

    private int withKing(int king, int others) {
        int mirror = ((king & 4) == 0 ? 0 : 7) | (hasPawn || king < 32 ? 0 : 56);
        int mirrored = king ^ mirror;
        return ((mirrored >> 3) * 4 + (mirrored & 3)) << kingShift | (others ^ mirror * everyOtherMan);
    }

    private int shift(int man) {
        return SQUARE_BITS * (roles.length - 1 - man);
    }
}
