package org.jadoube.arbiter;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.MoveGenerator;
import org.jadoube.bitboard.Moves;

/** Visits every position that legal moves can reach, skipping those from which mate is already ruled out. */
final class HelpmateSearch {
    /** Reasoning about walls takes about as long as visiting this many positions. */
    private static final int REASONING_COST = 25;

    private final int winner;
    private final KeySet seen = new KeySet();
    /** Structures that reasoning has left open once, and would most likely leave open wherever the pieces stand. */
    private final Set<Long> undecided = new HashSet<>();

    private final Deque<Board> pending = new ArrayDeque<>();
    private final int[] moves = new int[Moves.MAX];
    private int budget;

    HelpmateSearch(int winner, int budget) {
        this.winner = winner;
        this.budget = budget;
    }

    /** True only if every reachable position was accounted for within the budget, and none is the winner's mate. */
    boolean provesNoMate(Board start) {
        seen.add(start.key());
        pending.push(start);
        Board next = new Board();
        while (!pending.isEmpty()) {
            Board board = pending.pop();
            int count = MoveGenerator.generate(board, moves, 0);
            if (budget < 0 || (count == 0 && board.checkers != 0 && board.turn != winner)) {
                return false;
            }
            for (int i = 0; i < count; i++) {
                board.playInto(next, moves[i]);
                if (seen.add(next.key()) && !isRuledOut(board, next, board == start)) {
                    pending.push(next);
                    next = new Board();
                }
            }
        }
        return true;
    }

    /** Reasons afresh only where something has changed for good. A king may never return to a square of check. */
    private boolean isRuledOut(Board before, Board after, boolean firstMove) {
        budget--;
        boolean changed = after.halfmoves == 0
                || after.castlingRooks != before.castlingRooks
                || before.enPassant != Board.NO_SQUARE
                || (before.checkers != 0 && (firstMove || before.halfmoves == 0));
        if (!changed || undecided.contains(structure(after))) {
            return false;
        }
        budget -= REASONING_COST;
        if (Winnability.isRuledOut(after, winner)) {
            return true;
        }
        if (after.checkers == 0 && PieceRanges.appliesTo(after)) {
            undecided.add(structure(after));
        }
        return false;
    }

    /** A hash of the pawns and the number of pieces. A clash only skips some reasoning, and so is harmless. */
    private static long structure(Board board) {
        return board.pawns * 31 + (board.pawns & board.side(Board.WHITE)) * 1021 + Long.bitCount(board.occupied());
    }
}
