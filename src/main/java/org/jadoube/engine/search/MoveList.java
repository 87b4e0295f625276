package org.jadoube.engine.search;

import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.MoveGenerator;
import org.jadoube.bitboard.Moves;

/** One position's moves while they are being searched, each with a rank that says how soon to try it. */
final class MoveList {
    final int[] moves = new int[Moves.MAX + 1];
    final int[] ranks = new int[Moves.MAX + 1];

    /** Those that were searched and not pruned, in order. */
    final int[] searched = new int[Moves.MAX];

    int count;

    /** The squares that the other side attacks. Known once the moves have been ranked, and 0 until then. */
    long threats;

    private boolean quietOnesDropped;

    /** Starts with one move, or with none for 0. */
    void begin(int first) {
        moves[0] = first;
        ranks[0] = MoveOrder.REMEMBERED;
        count = first == 0 ? 0 : 1;
        threats = 0;
        quietOnesDropped = false;
    }

    void add(int[] others, int except) {
        for (int move : others) {
            moves[count] = move;
            count += move == except ? 0 : 1;
        }
    }

    void addLegal(Board board, int except) {
        int from = count;
        count = MoveGenerator.generate(board, moves, from);
        for (int i = from; except != 0 && i < count; i++) {
            if (moves[i] == except) {
                moves[i] = moves[--count];
            }
        }
    }

    /** The ways out of check, or else the captures and promotions, if any are wanted. */
    void forcing(Board board, boolean wanted, int remembered) {
        count = !wanted
                ? 0
                : board.checkers != 0
                        ? MoveGenerator.generate(board, moves, 0)
                        : MoveGenerator.generateNoisy(board, moves, 0);
        for (int i = 0; i < count; i++) {
            ranks[i] = moves[i] == remembered ? MoveOrder.REMEMBERED : MoveOrder.captureRank(board, moves[i]);
        }
    }

    /** Brings the most promising of the untried moves to {@code index}; most positions never need them all sorted. */
    int pick(int index) {
        // With the index packed under the rank, the search for the best needs no branch.
        int packed = Integer.MIN_VALUE;
        for (int i = index; i < count; i++) {
            packed = Math.max(packed, ranks[i] * Moves.MAX + (Moves.MAX - 1 - i));
        }
        int best = ~packed & (Moves.MAX - 1);
        int bestRank = ranks[best];
        int move = moves[best];
        moves[best] = moves[index];
        ranks[best] = ranks[index];
        moves[index] = move;
        ranks[index] = bestRank;
        return move;
    }

    /** Of the moves from an index on, keeps only captures, promotions and checks. */
    void dropQuietOnes(Board board, int from) {
        if (quietOnesDropped) {
            return;
        }
        int kept = from;
        for (int i = from; i < count; i++) {
            if (!MoveOrder.isQuiet(board, moves[i]) || checks(board, moves[i])) {
                moves[kept] = moves[i];
                ranks[kept++] = ranks[i];
            }
        }
        count = kept;
        quietOnesDropped = true;
    }

    boolean isLosing(int index) {
        return ranks[index] < MoveOrder.BAD_CAPTURE / 2;
    }

    void noteSearched(int index, int move) {
        searched[index] = move;
    }

    /** Whether the piece that moves gives check itself. A discovered check is not seen. */
    static boolean checks(Board board, int move) {
        int king = BoardGeometry.first(board.kings & board.them);
        int role = board.roleAt(Moves.from(move));
        long from = role == Board.KING
                ? 0
                : role == Board.PAWN
                        ? Attacks.pawn(board.turn ^ 1, king)
                        : Evaluation.reach(role, king, board.occupied());
        return (from >>> Moves.to(move) & 1) != 0;
    }
}
