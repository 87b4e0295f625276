package org.jadoube.engine.search;

import static org.jadoube.engine.Score.MATE;
import static org.jadoube.engine.Score.MATE_BOUND;

import java.util.Arrays;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.MoveGenerator;
import org.jadoube.bitboard.Moves;
import org.jadoube.engine.SearchLimits;

/** Principal-variation search with quiescence. It allocates nothing: each ply has a frame, and boards are copied. */
final class Search {
    static final int MAX_PLY = 100;
    static final int INFINITE = MATE + 1;
    static final int FIFTY_MOVES = 100;

    /** No limit stops a search sooner, so that its move is never a blind one. */
    private static final int FEWEST_NODES = 100;

    private static final int MAX_DOUBLE_EXTENSIONS = 5;

    /** With one piece and fewer moves than this, a side may wish that it could pass. */
    private static final int FEW_MOVES = 10;

    /** In 1024ths of a ply, by depth and by the number of moves tried. */
    private static final int[] REDUCTIONS = new int[64 * 64];

    static {
        for (int i = 0; i < REDUCTIONS.length; i++) {
            REDUCTIONS[i] = (int) (1024 * (0.7 + Math.log(Math.max(1, i >> 6)) * Math.log(Math.max(1, i & 63)) / 2.3));
        }
    }

    private static final class Frame {
        final Board board = new Board();
        final MoveList moves = new MoveList();
        final int[] line = new int[MAX_PLY + 1];
        int lineLength;

        /** The evaluation as it is, and then with its corrections. */
        int evaluated;

        int standing;
        boolean afterPass;

        /** The move to leave out, while it is being asked whether any other comes near it. */
        int excluded;

        int doubleExtensions;
        int cutOffs;
    }

    private final Frame[] frames = new Frame[MAX_PLY + 2];
    private final TranspositionTable table;
    private final Evaluation evaluation = new Evaluation();
    private final MoveOrder order = new MoveOrder();
    private final ScoreCorrections corrections = new ScoreCorrections();

    /** The positions of the game since its last capture or pawn move, then those of the line being searched. */
    private long[] keys = new long[0];

    /** The positions visited below each first move, by its squares. */
    private final long[] effort = new long[64 * 64];

    private int rootIndex;
    private int rootDepth;
    private int[] rootMoves = new int[0];
    private TimeBudget budget = new TimeBudget(SearchLimits.NONE, () -> false);
    private long nodes;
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

    void begin(Board root, long[] earlierKeys, TimeBudget budget) {
        frames[0].board.copyFrom(root);
        rootIndex = earlierKeys.length;
        keys = Arrays.copyOf(earlierKeys, rootIndex + MAX_PLY + 1);
        this.budget = budget;
        nodes = 0;
        aborted = false;
        Arrays.fill(effort, 0);
        table.startSearch();
    }

    /** Searches the given first moves. */
    int root(int[] moves, int depth, int alpha, int beta) {
        rootMoves = moves;
        rootDepth = depth;
        return search(0, depth, alpha, beta, false);
    }

    /**
     * The best line of the last call of {@link #root}; empty if no move was shown to beat its alpha. A line that a cut-off
     * left short goes on with the moves that the table remembers.
     */
    int[] line() {
        int[] line = Arrays.copyOf(
                frames[0].line, Math.max(frames[0].lineLength, frames[0].lineLength == 0 ? 0 : rootDepth));
        int length = 0;
        for (; length < line.length; length++) {
            Board board = frames[length].board;
            if (length >= frames[0].lineLength) {
                line[length] = TranspositionTable.move(table.find(board.key()));
                if (line[length] == 0 || !MoveGenerator.isLegal(board, line[length])) {
                    break;
                }
            }
            board.playInto(frames[length + 1].board, line[length]);
        }
        return Arrays.copyOf(line, length);
    }

    long nodes() {
        return nodes;
    }

    /** From 0 to 1. A move that takes nearly all the work has no rival. */
    double shareOf(int move) {
        return (double) effort[route(move)] / Math.max(1, nodes);
    }

    boolean isAborted() {
        return aborted;
    }

    /** @param expectsCut whether some move is expected to reach beta */
    private int search(int ply, int depth, int alpha, int beta, boolean expectsCut) {
        Frame frame = frames[ply];
        Board board = frame.board;
        frame.lineLength = 0;
        long key = board.key();
        keys[rootIndex + ply] = key;
        if (ply > 0 && isDrawn(board, ply)) {
            return 0;
        }
        if (depth <= 0 || ply >= MAX_PLY) {
            return quiesce(ply, key, alpha, beta, 0);
        }
        if (visit()) {
            return 0;
        }
        if (ply > 0 && (alpha >= MATE - ply - 1 || beta <= ply - MATE)) {
            return alpha >= MATE - ply - 1 ? alpha : beta; // A shorter mate is already known.
        }
        if (frame.excluded != 0) {
            return tryMoves(ply, depth, alpha, beta, 0, expectsCut);
        }
        boolean principal = beta - alpha > 1;
        long entry = table.find(key);
        if (entry != 0 && !principal && TranspositionTable.depth(entry) >= depth && board.halfmoves < 90) {
            int score = TranspositionTable.score(entry, ply);
            if (TranspositionTable.settles(entry, score, alpha, beta)) {
                return score;
            }
        }
        judge(frame, ply, entry);
        frames[ply + 1].cutOffs = 0;
        order.forgetKiller(ply + 1);
        if (!principal && board.checkers == 0 && Math.abs(beta) < MATE_BOUND) {
            int estimate = TranspositionTable.refine(entry, frame.standing);
            if (isSafelyAbove(ply, depth, beta, estimate, expectsCut)) {
                return estimate < MATE_BOUND ? (estimate + beta) / 2 : beta;
            }
        }
        boolean unexplored = TranspositionTable.move(entry) == 0 && depth >= 4 && ply > 0 && (principal || expectsCut);
        return tryMoves(ply, unexplored ? depth - 1 : depth, alpha, beta, entry, expectsCut);
    }

    /** Whether the side to move stands so well that it holds beta with a margin, or even after passing. */
    private boolean isSafelyAbove(int ply, int depth, int beta, int estimate, boolean expectsCut) {
        Frame frame = frames[ply];
        Board board = frame.board;
        // With pawns alone, having to move may be the whole problem.
        if (estimate < beta || (board.us & ~board.pawns & ~board.kings) == 0) {
            return false;
        }
        if (depth <= 8 && estimate - 65 * depth + (isImproving(ply) ? 55 : 0) >= beta) {
            return true;
        }
        boolean cramped = Long.bitCount(board.us & ~board.pawns) == 2 && MoveGenerator.count(board) < FEW_MOVES;
        if (depth < 3 || frame.afterPass || cramped || frame.standing < beta - 15 * depth + 60) {
            return false;
        }
        Frame next = frames[ply + 1];
        board.passInto(next.board);
        next.board.halfmoves = 0; // No repetition reaches back across a pass.
        next.afterPass = true;
        next.doubleExtensions = frame.doubleExtensions;
        order.tried(board, 0, ply);
        int reduction = 4 + depth / 3 + Math.min(3, (estimate - beta) / 180);
        return -search(ply + 1, depth - reduction, -beta, 1 - beta, !expectsCut) >= beta;
    }

    private int tryMoves(int ply, int depth, int alpha, int beta, long entry, boolean expectsCut) {
        Frame frame = frames[ply];
        Board board = frame.board;
        MoveList moves = frame.moves;
        boolean principal = beta - alpha > 1;
        int remembered = ply == 0 ? rootMoves[0] : TranspositionTable.move(entry);
        remembered = remembered != 0 && MoveGenerator.isLegal(board, remembered) ? remembered : 0;
        int extension = 0;
        if (remembered != 0 && mayBeSingular(ply, depth, entry)) {
            int bar = TranspositionTable.score(entry, ply) - depth * 5 / 4;
            frame.excluded = remembered;
            int others = search(ply, (depth - 1) / 2, bar - 1, bar, expectsCut);
            frame.excluded = 0;
            frame.lineLength = 0;
            if (others >= bar && bar >= beta) {
                return bar; // Two moves hold, so one surely will.
            }
            boolean byFar = !principal && others < bar - 15 && frame.doubleExtensions < MAX_DOUBLE_EXTENSIONS;
            extension = others < bar
                    ? (byFar ? 2 : 1)
                    : TranspositionTable.score(entry, ply) >= beta || expectsCut ? -1 : 0;
        }
        // The remembered move usually settles the matter, so the others are listed only once it has failed.
        moves.begin(remembered);
        boolean listed = false;
        boolean improving = isImproving(ply);
        int patience = (3 + depth * depth) / (improving ? 1 : 2) + (principal ? 2 : 0);
        int doubt = (principal ? -1024 : 0)
                + (expectsCut ? 1300 : 0)
                + (improving ? 0 : 700)
                + (remembered != 0 && !MoveOrder.isQuiet(board, remembered) ? 800 : 0);
        int best = -INFINITE;
        int bestMove = 0;
        int searched = 0;
        for (int i = 0; best < beta; i++) {
            if (i == moves.count && !listed) {
                list(ply, remembered != 0 ? remembered : frame.excluded);
                listed = true;
            }
            if (i >= moves.count) {
                break;
            }
            int move = moves.pick(i);
            boolean quiet = MoveOrder.isQuiet(board, move);
            int history = quiet && listed ? order.history(board, moves.threats, move, ply) : 0;
            int reduction = REDUCTIONS[Math.min(depth, 63) << 6 | Math.min(i + 1, 63)];
            if (ply > 0 && best > -MATE_BOUND && (board.us & ~board.kings) != 0) {
                int left = Math.max(0, depth - (reduction >> 10) + history / 8_000);
                boolean hopeless = board.checkers == 0 && left <= 7 && frame.standing + 90 + 85 * left <= alpha;
                if (quiet && (i >= patience || hopeless) && !MoveList.checks(board, move)) {
                    moves.dropQuietOnes(board, i + 1);
                    continue;
                }
                if ((quiet && depth <= 4 && history < -3_500 * depth && !MoveList.checks(board, move))
                        || (depth <= 8
                                && !Exchange.gains(board, move, quiet ? -20 * left * left - 20 : -95 * depth)
                                && (depth < 3 || !MoveList.checks(board, move)))) {
                    continue;
                }
            }
            boolean checks = play(ply, move);
            int more = move == remembered && extension != 0
                    ? extension
                    : checks && ply < 2 * rootDepth && Exchange.gains(board, move, 0) ? 1 : 0;
            frames[ply + 1].doubleExtensions = frame.doubleExtensions + (more > 1 ? 1 : 0);
            long before = nodes;
            int score;
            if (searched == 0) {
                score = -search(ply + 1, depth - 1 + more, -beta, -alpha, !principal && !expectsCut);
            } else {
                boolean reduces =
                        depth >= 2 && searched > (ply == 0 ? 1 : 0) && (quiet || moves.isLosing(i) || !principal);
                reduction += doubt
                        - (checks ? 700 : 0)
                        - (quiet ? history / 8 : 1024)
                        + (frames[ply + 1].cutOffs > 3 ? 800 : 0);
                score = searchLater(
                        ply, depth - 1 + more, reduces ? reduction >> 10 : 0, alpha, beta, best, expectsCut);
            }
            if (ply == 0) {
                effort[route(move)] += nodes - before;
            }
            if (aborted) {
                return best;
            }
            moves.noteSearched(searched++, move);
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                extendLine(frame, move, frames[ply + 1]);
            }
        }
        if (searched == 0) {
            return frame.excluded != 0 ? alpha : board.checkers != 0 ? ply - MATE : 0;
        }
        if (best >= beta) {
            frame.cutOffs++;
            order.learn(board, moves, searched, depth + (best > beta + 60 ? 1 : 0), ply);
        }
        if (ply > 0 && frame.excluded == 0) { // The root may have had only some of its moves.
            remember(ply, depth, best, bestMove, best >= beta);
        }
        return best;
    }

    private boolean mayBeSingular(int ply, int depth, long entry) {
        return ply > 0
                && ply < 2 * rootDepth
                && depth >= 6
                && TranspositionTable.depth(entry) >= depth - 3
                && TranspositionTable.isAtLeast(entry)
                && Math.abs(TranspositionTable.score(entry, ply)) < MATE_BOUND;
    }

    private void remember(int ply, int depth, int best, int bestMove, boolean refuted) {
        Frame frame = frames[ply];
        Board board = frame.board;
        int bound = refuted
                ? TranspositionTable.AT_LEAST
                : bestMove != 0 ? TranspositionTable.EXACT : TranspositionTable.AT_MOST;
        table.store(keys[rootIndex + ply], bestMove, best, frame.evaluated, depth, bound, ply);
        int surprise = best - frame.standing;
        // A bound shows a misjudgement in one direction only, and a capture shows none.
        boolean proved = (bound & (surprise > 0 ? TranspositionTable.AT_LEAST : TranspositionTable.AT_MOST)) != 0;
        if (proved
                && board.checkers == 0
                && Math.abs(best) < MATE_BOUND
                && (bestMove == 0 || MoveOrder.isQuiet(board, bestMove))) {
            corrections.learn(board, order.lastSteps(ply), surprise, depth);
        }
    }

    /** Adds the moves other than one to the list, and ranks them. */
    private void list(int ply, int except) {
        Frame frame = frames[ply];
        int from = frame.moves.count;
        if (ply == 0) {
            frame.moves.add(rootMoves, except);
        } else {
            frame.moves.addLegal(frame.board, except);
        }
        order.rank(frame.board, frame.moves, from, ply);
    }

    /** Later moves need only be shown to be no better, which a narrow and shallow search usually does. */
    private int searchLater(int ply, int depth, int reduction, int alpha, int beta, int best, boolean expectsCut) {
        int reduced = Math.min(depth, Math.max(1, depth - reduction));
        int score = -search(ply + 1, reduced, -alpha - 1, -alpha, reduced < depth || !expectsCut);
        int deserved = depth;
        if (score > alpha && reduced < depth) {
            deserved += (score > best + 35 + 2 * depth ? 1 : 0) - (score < best + 8 ? 1 : 0);
            score = reduced < deserved ? -search(ply + 1, deserved, -alpha - 1, -alpha, !expectsCut) : score;
        }
        return score <= alpha || beta - alpha == 1 ? score : -search(ply + 1, deserved, -beta, -alpha, false);
    }

    /** Plays out the captures, so that no position is judged in the middle of an exchange. */
    private int quiesce(int ply, long key, int alpha, int beta, int captures) {
        Frame frame = frames[ply];
        Board board = frame.board;
        if (visit() || ply >= MAX_PLY) {
            return 0;
        }
        long entry = table.find(key);
        if (entry != 0
                && beta - alpha == 1
                && TranspositionTable.settles(entry, TranspositionTable.score(entry, ply), alpha, beta)) {
            return TranspositionTable.score(entry, ply);
        }
        boolean inCheck = board.checkers != 0;
        if (!inCheck && (board.us & ~board.kings & ~board.pawns) == 0 && MoveGenerator.count(board) == 0) {
            return 0;
        }
        judge(frame, ply, entry);
        int best = inCheck ? ply - MATE : TranspositionTable.refine(entry, frame.standing);
        if (best >= beta) {
            if (entry == 0) {
                table.store(key, 0, best, frame.evaluated, 0, TranspositionTable.AT_LEAST, ply);
            }
            return best;
        }
        MoveList moves = frame.moves;
        // A board full of queens has endless exchanges; past a point, they are left uncounted.
        moves.forcing(board, inCheck || captures < 8, TranspositionTable.move(entry));
        int bestMove = 0;
        for (int i = 0; i < moves.count && best < beta; i++) {
            int move = moves.pick(i);
            int atBest = frame.standing + Exchange.victim(board, move) * 5 / 4 + 130;
            if (!inCheck && atBest <= alpha && Moves.promotion(move) == 0) {
                best = Math.max(best, atBest);
                continue;
            }
            if (best > -MATE_BOUND
                    && ((inCheck && MoveOrder.isQuiet(board, move)) || !Exchange.gains(board, move, 0))) {
                continue;
            }
            play(ply, move);
            int score = -quiesce(ply + 1, frames[ply + 1].board.key(), -beta, -Math.max(alpha, best), captures + 1);
            if (score > best) {
                best = score;
                bestMove = score > alpha ? move : 0;
            }
        }
        if (!aborted) {
            table.store(
                    key,
                    bestMove,
                    best,
                    frame.evaluated,
                    0,
                    best >= beta ? TranspositionTable.AT_LEAST : TranspositionTable.AT_MOST,
                    ply);
        }
        return best;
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
    private boolean isDrawn(Board board, int ply) {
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
        int earlier = ply >= 2 && frames[ply - 2].board.checkers == 0 ? ply - 2 : ply - 4;
        return frames[ply].board.checkers == 0 && (earlier < 0 || frames[ply].standing > frames[earlier].standing);
    }

    private void judge(Frame frame, int ply, long entry) {
        Board board = frame.board;
        if (board.checkers != 0) {
            frame.evaluated = 0;
            frame.standing = -INFINITE;
            return;
        }
        frame.evaluated = entry != 0 ? TranspositionTable.evaluation(entry) : evaluation.of(board);
        // Fading towards the fifty-move draw makes the better side get on with it.
        frame.standing = (frame.evaluated + corrections.of(board, order.lastSteps(ply)))
                * (256 - Math.min(board.halfmoves, FIFTY_MOVES))
                / 256;
    }

    private boolean visit() {
        nodes++;
        aborted |= nodes >= FEWEST_NODES && budget.isSpent(nodes);
        return aborted;
    }

    private static int route(int move) {
        return Moves.from(move) << 6 | Moves.to(move);
    }

    private static void extendLine(Frame frame, int move, Frame next) {
        frame.line[0] = move;
        System.arraycopy(next.line, 0, frame.line, 1, next.lineLength);
        frame.lineLength = next.lineLength + 1;
    }
}
