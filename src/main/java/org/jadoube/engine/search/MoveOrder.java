package org.jadoube.engine.search;

import java.util.Arrays;
import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.Moves;

/** Guesses which moves are best, so that they are searched first, and learns from the cut-offs. */
final class MoveOrder {
    static final int REMEMBERED = 4_000_000;
    static final int BAD_CAPTURE = -1_000_000;
    private static final int GOOD_CAPTURE = 2_000_000;
    private static final int KILLER = 1_000_000;
    private static final int MOST = 16_384;
    private static final int STEPS = 12 * 64;

    private final int[] killers = new int[Search.MAX_PLY + 2];

    /** By side and squares, and by whether each square is attacked. */
    private final short[] successes = new short[2 * 64 * 64 * 4];

    /** By step and victim. */
    private final short[] captures = new short[STEPS * 8];

    /** How well one step has answered another, or followed the same side's last. */
    private final short[] sequels = new short[STEPS * STEPS];

    /** The step that led to each ply, two places on, so that the root has two before it. */
    private final int[] steps = new int[Search.MAX_PLY + 3];

    static boolean isQuiet(Board board, int move) {
        return !board.isCapture(move) && Moves.promotion(move) == 0;
    }

    static int captureRank(Board board, int move) {
        int promotion = Moves.promotion(move) == Board.QUEEN ? Exchange.VALUES[Board.QUEEN] : 0;
        return 8 * (Exchange.victim(board, move) + promotion) - board.roleAt(Moves.from(move));
    }

    void clear() {
        Arrays.fill(killers, 0);
        Arrays.fill(successes, (short) 0);
        Arrays.fill(captures, (short) 0);
        Arrays.fill(sequels, (short) 0);
    }

    void forgetKiller(int ply) {
        killers[ply] = 0;
    }

    /** Notes the move being tried at a ply, which is 0 for a pass. */
    void tried(Board board, int move, int ply) {
        steps[ply + 2] = move == 0 ? 0 : step(board, move);
    }

    /** The two moves that led to a ply, as one number. */
    int lastSteps(int ply) {
        return steps[ply] * STEPS + steps[ply + 1];
    }

    void rank(Board board, MoveList list, int from, int ply) {
        list.threats = threats(board);
        for (int i = from; i < list.count; i++) {
            int move = list.moves[i];
            if (isQuiet(board, move)) {
                list.ranks[i] = move == killers[ply] ? KILLER : history(board, list.threats, move, ply);
            } else {
                int learnt = captures[capture(board, move)];
                boolean good =
                        Moves.promotion(move) % Board.QUEEN == 0 && Exchange.gains(board, move, -learnt / 64 - 20);
                list.ranks[i] = 3 * captureRank(board, move) + learnt + (good ? GOOD_CAPTURE : BAD_CAPTURE);
            }
        }
    }

    /** How well a quiet move has done, from about minus to plus three times {@link #MOST}. */
    int history(Board board, long threats, int move, int ply) {
        int step = step(board, move);
        return successes[route(board, threats, move)]
                + sequels[steps[ply + 1] * STEPS + step]
                + sequels[steps[ply] * STEPS + step];
    }

    /** Rewards the last move searched, which refuted the position, above those searched before it. */
    void learn(Board board, MoveList list, int searched, int depth, int ply) {
        int winner = list.searched[searched - 1];
        boolean quiet = isQuiet(board, winner);
        long threats = list.threats == 0 && quiet ? threats(board) : list.threats;
        killers[ply] = quiet ? winner : killers[ply];
        int bonus = Math.min(2_200, 260 * depth - 130);
        for (int i = 0; i < searched; i++) {
            int move = list.searched[i];
            int change = move == winner ? bonus : -bonus;
            if (!isQuiet(board, move)) {
                nudge(captures, capture(board, move), change);
            } else if (quiet) {
                nudge(successes, route(board, threats, move), change);
                nudge(sequels, steps[ply + 1] * STEPS + step(board, move), change);
                nudge(sequels, steps[ply] * STEPS + step(board, move), change);
            }
        }
    }

    /** Old results fade as new ones arrive, which also keeps the total within a short. */
    private static void nudge(short[] table, int at, int change) {
        table[at] = (short) (table[at] + change - table[at] * Math.abs(change) / MOST);
    }

    private static long threats(Board board) {
        long threats = BoardGeometry.pawnAttacks(board.pawns & board.them, board.turn ^ 1)
                | Attacks.king(BoardGeometry.first(board.kings & board.them));
        for (long rest = board.them & ~board.pawns & ~board.kings; rest != 0; rest &= rest - 1) {
            int square = BoardGeometry.first(rest);
            threats |= Evaluation.reach(board.roleAt(square), square, board.occupied());
        }
        return threats;
    }

    /** Which piece goes where, as one small number. */
    private static int step(Board board, int move) {
        return (board.turn * 6 + board.roleAt(Moves.from(move))) * 64 + Moves.to(move);
    }

    private static int capture(Board board, int move) {
        return step(board, move) * 8 + board.roleAt(Moves.to(move)) + 1;
    }

    private static int route(Board board, long threats, int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        return (board.turn << 12 | from << 6 | to) << 2
                | (int) (threats >>> from & 1) << 1
                | (int) (threats >>> to & 1);
    }
}
