package org.jadoube.engine;

import static org.jadoube.engine.Score.MATE;
import static org.jadoube.engine.Score.MATE_BOUND;

import java.util.Arrays;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.MoveGenerator;
import org.jadoube.bitboard.Moves;

/** Principal-variation search with quiescence. It allocates nothing: each ply has a frame, and boards are copied. */
final class Search {
    static final int MAX_PLY = 100;
    static final int INFINITE = MATE + 1;

    static final int FIFTY_MOVES = 100;
    private static final int[] REDUCTIONS = new int[64 * 64];

    static {
        for (int i = 0; i < REDUCTIONS.length; i++) {
            REDUCTIONS[i] = (int) (0.6 + Math.log(Math.max(1, i >> 6)) * Math.log(Math.max(1, i & 63)) / 2.3);
        }
    }

    private static final class Frame {
        final Board board = new Board();
        final int[] moves = new int[Moves.MAX];
        final int[] ranks = new int[Moves.MAX];
        final int[] line = new int[MAX_PLY + 1];
        int lineLength;
        int standing;
        boolean afterPass;
    }

    private final Frame[] frames = new Frame[MAX_PLY + 1];
    private final TranspositionTable table;
    private final Evaluation evaluation = new Evaluation();
    private final MoveOrder order = new MoveOrder();
    private final ScoreCorrections corrections = new ScoreCorrections();

    /** The positions of the game since its last capture or pawn move, then those of the line being searched. */
    private long[] keys = new long[0];

    private int rootIndex;
    private int[] rootMoves = new int[0];
    private Handicap handicap = Handicap.NONE;
    private TimeBudget budget = new TimeBudget(SearchLimits.NONE, () -> false);
    private long nodes;
    private boolean mayAbort;
    private boolean aborted;

    Search(int megabytes) {
        table = new TranspositionTable(megabytes);
        Arrays.setAll(frames, ply -> new Frame());
    }

    void forget() {
        table.clear();
        order.clear();
        corrections.clear();
    }

    void begin(Board root, long[] earlierKeys, Handicap handicap, TimeBudget budget) {
        frames[0].board.copyFrom(root);
        rootIndex = earlierKeys.length;
        keys = Arrays.copyOf(earlierKeys, rootIndex + MAX_PLY + 1);
        this.handicap = handicap;
        this.budget = budget;
        nodes = 0;
        aborted = false;
        table.startSearch();
    }

    /** Searches the given first moves. Depth 1 is never aborted for want of nodes, so that there is always a move. */
    int root(int[] moves, int depth, int alpha, int beta) {
        rootMoves = moves;
        mayAbort = depth > 1;
        return search(0, depth, alpha, beta);
    }

    /** The best line of the last call of {@link #root}; empty if no move was shown to beat its alpha. */
    int[] line() {
        return Arrays.copyOf(frames[0].line, frames[0].lineLength);
    }

    long nodes() {
        return nodes;
    }

    boolean isAborted() {
        return aborted;
    }

    private int search(int ply, int depth, int alpha, int beta) {
        Frame frame = frames[ply];
        Board board = frame.board;
        frame.lineLength = 0;
        long key = board.key();
        keys[rootIndex + ply] = key;
        if (ply > 0 && isDrawn(frame, ply)) {
            return 0;
        }
        if (depth <= 0 || ply >= MAX_PLY) {
            return quiesce(ply, alpha, beta, 0);
        }
        if (visit()) {
            return 0;
        }
        if (ply > 0 && (alpha >= MATE - ply - 1 || beta <= ply - MATE)) {
            return alpha >= MATE - ply - 1 ? alpha : beta; // A shorter mate is already known.
        }
        boolean principal = beta - alpha > 1;
        long entry = table.find(key ^ handicap.salt());
        if (entry != 0 && !principal && TranspositionTable.depth(entry) >= depth && board.halfmoves < 90) {
            int score = TranspositionTable.score(entry, ply);
            if (TranspositionTable.settles(entry, score, alpha, beta)) {
                return score;
            }
        }
        frame.standing = board.checkers != 0 ? -INFINITE : judge(board);
        if (!principal && board.checkers == 0 && Math.abs(beta) < MATE_BOUND) {
            int estimate = TranspositionTable.refine(entry, frame.standing);
            if (isSafelyAbove(ply, depth, beta, estimate)) {
                return estimate < MATE_BOUND ? (estimate + beta) / 2 : beta;
            }
        }
        int remembered = TranspositionTable.move(entry);
        return tryMoves(ply, remembered == 0 && depth >= 4 && ply > 0 ? depth - 1 : depth, alpha, beta, remembered);
    }

    /** Whether the side to move stands so well that it holds beta with a margin, or even after passing. */
    private boolean isSafelyAbove(int ply, int depth, int beta, int estimate) {
        Frame frame = frames[ply];
        Board board = frame.board;
        // With pawns alone, having to move may be the whole problem.
        if (estimate < beta || (board.us & ~board.pawns & ~board.kings) == 0) {
            return false;
        }
        if (depth <= 6 && estimate - 75 * depth + (isImproving(ply) ? 55 : 0) >= beta) {
            return true;
        }
        if (depth < 3 || frame.afterPass) {
            return false;
        }
        Frame next = frames[ply + 1];
        board.passInto(next.board);
        next.board.halfmoves = 0; // No repetition reaches back across a pass.
        next.afterPass = true;
        order.tried(board, 0, ply);
        int reduction = 3 + depth / 4 + Math.min(2, (estimate - beta) / 200);
        return -search(ply + 1, depth - 1 - reduction, -beta, 1 - beta) >= beta;
    }

    private int tryMoves(int ply, int depth, int alpha, int beta, int remembered) {
        Frame frame = frames[ply];
        Board board = frame.board;
        // The remembered move usually settles the matter, so the others are listed only once it has failed.
        boolean listed = ply == 0
                || remembered == 0
                || !MoveGenerator.isLegal(board, remembered)
                || handicap.overlooks(board, remembered);
        frame.moves[0] = remembered;
        int count = listed ? listMoves(ply, ply == 0 ? rootMoves[0] : 0) : 1;
        if (count == 0) {
            return board.checkers != 0 ? ply - MATE : 0;
        }
        int patience = (4 + depth * depth) * (isImproving(ply) ? 3 : 2) / 3 + (beta - alpha > 1 ? 3 : 0);
        int best = -INFINITE;
        int bestMove = 0;
        for (int i = 0; i < count && best < beta; i++) {
            int move = i == 0 ? frame.moves[0] : MoveOrder.pick(frame.moves, frame.ranks, i, count);
            boolean quiet = MoveOrder.isQuiet(board, move);
            boolean mayPrune = ply > 0 && best > -MATE_BOUND && board.checkers == 0;

            if (ply > 0
                    && board.checkers == 0
                    && (i < count - 1 || best > -MATE_BOUND)
                    && handicap.overlooks(board, move)) {
                continue;
            }
            boolean checks = play(ply, move);
            if (mayPrune && !checks && isFutile(frame, move, quiet, depth, alpha, i >= patience)) {
                continue;
            }
            int reduction = quiet && depth >= 3 && i >= 2 ? reduction(ply, depth, i, checks, beta - alpha > 1) : 0;
            int nextDepth = checks && Exchange.gains(board, move, 0) ? depth : depth - 1;
            int score = searchMove(ply, nextDepth, reduction, alpha, beta, best == -INFINITE);
            if (aborted) {
                return best;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                extendLine(frame, move, frames[ply + 1]);
                if (score >= beta && quiet) {
                    order.learn(board, frame.moves, i, depth, ply);
                }
            }
            if (!listed && i == 0 && best < beta) {
                count = listMoves(ply, remembered);
            }
        }
        if (ply > 0) { // The root may have had only some of its moves.
            remember(ply, depth, best, bestMove, best >= beta);
        }
        return best;
    }

    private void remember(int ply, int depth, int best, int bestMove, boolean refuted) {
        Board board = frames[ply].board;
        int bound = refuted
                ? TranspositionTable.AT_LEAST
                : bestMove != 0 ? TranspositionTable.EXACT : TranspositionTable.AT_MOST;
        table.store(keys[rootIndex + ply] ^ handicap.salt(), bestMove, best, depth, bound, ply);
        int surprise = best - frames[ply].standing;
        // A bound shows a misjudgement in one direction only, and a capture shows none.
        boolean proved = (bound & (surprise > 0 ? TranspositionTable.AT_LEAST : TranspositionTable.AT_MOST)) != 0;
        if (proved
                && board.checkers == 0
                && Math.abs(best) < MATE_BOUND
                && (bestMove == 0 || MoveOrder.isQuiet(board, bestMove))) {
            corrections.learn(board, surprise, depth);
        }
    }

    /** Lists and ranks the moves, with the best guess in front. */
    private int listMoves(int ply, int first) {
        Frame frame = frames[ply];
        int count = ply == 0 ? copyRootMoves() : MoveGenerator.generate(frame.board, frame.moves, 0);
        order.rank(frame.board, frame.moves, frame.ranks, count, first, ply);
        if (count > 0) {
            MoveOrder.pick(frame.moves, frame.ranks, 0, count);
        }
        return count;
    }

    /** Later moves need only be shown to be no better, which a narrow and shallow search usually does. */
    private int searchMove(int ply, int depth, int reduction, int alpha, int beta, boolean first) {
        if (!first) {
            int score = -search(ply + 1, depth - reduction, -alpha - 1, -alpha);
            if (score > alpha && reduction > 0) {
                score = -search(ply + 1, depth, -alpha - 1, -alpha);
            }
            if (score <= alpha || beta - alpha == 1) {
                return score;
            }
        }
        return -search(ply + 1, depth, -beta, -alpha);
    }

    private static boolean isFutile(Frame frame, int move, boolean quiet, int depth, int alpha, boolean late) {
        if (depth > 6) {
            return false;
        }
        if (quiet && (late || frame.standing + 90 + 90 * depth <= alpha)) {
            return true;
        }
        return !Exchange.gains(frame.board, move, (quiet ? -60 : -110) * depth);
    }

    private int reduction(int ply, int depth, int index, boolean checks, boolean principal) {
        int reduction = REDUCTIONS[Math.min(depth, 63) << 6 | Math.min(index, 63)]
                - (principal ? 1 : 0)
                - (checks ? 1 : 0)
                + (isImproving(ply) ? 0 : 1)
                - Math.min(1, frames[ply].ranks[index] / 7_000);
        return Math.max(0, Math.min(depth - 2, reduction));
    }

    /** Plays out the captures, so that no position is judged in the middle of an exchange. */
    private int quiesce(int ply, int alpha, int beta, int captures) {
        Frame frame = frames[ply];
        Board board = frame.board;
        if (visit() || ply >= MAX_PLY) {
            return 0;
        }
        boolean inCheck = board.checkers != 0;
        int standing = inCheck ? ply - MATE : judge(board);
        if (!inCheck && (board.us & ~board.kings & ~board.pawns) == 0 && MoveGenerator.count(board) == 0) {
            return 0;
        }
        if (standing >= beta) {
            return standing;
        }
        int count = forcingMoves(frame, captures);
        int best = standing;
        for (int i = 0; i < count && best < beta; i++) {
            int move = MoveOrder.pick(frame.moves, frame.ranks, i, count);
            int atBest = standing + frame.ranks[i] / 8 + 200;
            if (!inCheck && atBest <= alpha) {
                return Math.max(best, atBest); // The moves that remain take even less.
            }
            boolean skipped = inCheck
                    ? best > -MATE_BOUND && MoveOrder.isQuiet(board, move)
                    : !Exchange.gains(board, move, 0) || handicap.overlooks(board, move);
            if (!skipped) {
                board.playInto(frames[ply + 1].board, move);
                best = Math.max(best, -quiesce(ply + 1, -beta, -Math.max(alpha, best), captures + 1));
            }
        }
        return best;
    }

    private static int forcingMoves(Frame frame, int captures) {
        Board board = frame.board;
        // A board full of queens has endless exchanges; past a point, they are left uncounted.
        int count = board.checkers != 0
                ? MoveGenerator.generate(board, frame.moves, 0)
                : captures < 8 ? MoveGenerator.generateNoisy(board, frame.moves, 0) : 0;
        for (int i = 0; i < count; i++) {
            frame.ranks[i] = MoveOrder.captureRank(board, frame.moves[i]);
        }
        return count;
    }

    /** Plays into the next frame, and tells whether the move gives check. */
    private boolean play(int ply, int move) {
        Board board = frames[ply].board;
        Frame next = frames[ply + 1];
        board.playInto(next.board, move);
        next.afterPass = false;
        order.tried(board, move, ply);
        return next.board.checkers != 0;
    }

    /** One repetition within the search is as good as three, since whoever chose it can choose it again. */
    private boolean isDrawn(Frame frame, int ply) {
        Board board = frame.board;
        if (board.halfmoves >= FIFTY_MOVES) {
            return board.checkers == 0 || MoveGenerator.count(board) > 0;
        }
        int now = rootIndex + ply;
        boolean seen = false;
        for (int i = now - 4; i >= Math.max(0, now - board.halfmoves); i -= 2) {
            if (keys[i] == keys[now]) {
                if (seen || i >= rootIndex) {
                    return true;
                }
                seen = true;
            }
        }
        return false;
    }

    private boolean isImproving(int ply) {
        return ply < 2 || frames[ply].standing > frames[ply - 2].standing;
    }

    private int judge(Board board) {
        // Fading towards the fifty-move draw makes the better side get on with it.
        int score =
                (evaluation.of(board) + corrections.of(board)) * (256 - Math.min(board.halfmoves, FIFTY_MOVES)) / 256;
        return handicap.misjudgement() == 0 ? score : score + handicap.error(board.key());
    }

    private boolean visit() {
        nodes++;
        aborted |= mayAbort && budget.isSpent(nodes);
        return aborted;
    }

    private int copyRootMoves() {
        System.arraycopy(rootMoves, 0, frames[0].moves, 0, rootMoves.length);
        return rootMoves.length;
    }

    private static void extendLine(Frame frame, int move, Frame next) {
        frame.line[0] = move;
        System.arraycopy(next.line, 0, frame.line, 1, next.lineLength);
        frame.lineLength = next.lineLength + 1;
    }
}
