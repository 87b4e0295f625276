package org.jadoube.arbiter;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/**
 * Proves that a side cannot mate by any series of legal moves (Articles 5.1.2, 5.2.2 and 6.9). Effort is counted in
 * positions, never in time, so a position always gets the same answer. Safe to call from any thread.
 */
public final class Winnability {
    private static final int SEARCH_BUDGET = 200_000;

    private Winnability() {}

    /** The sides proved unable to mate. A side that is left out may be able to, or may merely be unproved. */
    public static Set<Side> cannotMate(Position position) {
        Set<Side> sides = EnumSet.noneOf(Side.class);
        for (Side side : Side.values()) {
            if (cannotMate(position, side)) {
                sides.add(side);
            }
        }
        return Collections.unmodifiableSet(sides);
    }

    /** Whether this one side is proved unable to mate. */
    public static boolean cannotMate(Position position, Side side) {
        Board board = position.toBoard();
        int winner = side.ordinal();
        if (isRuledOut(board, winner)) {
            return true;
        }
        return !new Playouts(winner).findMate(board) && new HelpmateSearch(winner, SEARCH_BUDGET).provesNoMate(board);
    }

    /** Whether mate can be ruled out without trying any moves. */
    static boolean isRuledOut(Board board, int winner) {
        return lacksMaterial(board, winner)
                || (PieceRanges.appliesTo(board) && !MatingNet.isConceivable(new PieceRanges(board), winner));
    }

    private static boolean lacksMaterial(Board board, int winner) {
        long attackers = board.side(winner) & ~board.kings;
        long defenders = board.side(winner ^ 1) & ~board.kings;
        if (attackers == 0) {
            return true;
        }
        if (Long.bitCount(attackers) == 1 && (attackers & board.knights) != 0) {
            // A queen that hems her king in can always take the knight.
            return (defenders & ~board.pieces(Board.QUEEN)) == 0;
        }
        // Against bishops of one colour, a rook or queen that hems its king in can always block or capture.
        long bishops = board.pieces(Board.BISHOP);
        boolean oneColour = (bishops & Attacks.LIGHT_SQUARES) == 0 || (bishops & ~Attacks.LIGHT_SQUARES) == 0;
        return (attackers & ~bishops) == 0 && oneColour && (board.pawns | board.knights) == 0;
    }
}
