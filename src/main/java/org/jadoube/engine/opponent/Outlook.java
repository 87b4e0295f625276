package org.jadoube.engine.opponent;

import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.MoveGenerator;
import org.jadoube.bitboard.Moves;
import org.jadoube.engine.search.Evaluation;
import org.jadoube.engine.search.Exchange;

/** A shallow search of one move: what it wins at once, what the best answer wins back, and what it threatens next. */
final class Outlook {
    private static final int[] GAINS = {50, 150, 250, 450, 700};
    private static final int[] POINTS = {0, 100, 200, 320, 500, 900};

    /** How many values {@link #gain} has. */
    static final int SIZES = POINTS.length;

    final Board after = new Board();
    int exchange;
    int loss;
    int threat;
    int replies;
    int enemyChecks;
    boolean allowsMate;
    boolean threatensMate;

    /** In hundredths of a pawn, for the mover. */
    int score;

    private final Evaluation evaluation = new Evaluation();
    private final Board passed = new Board();
    private final Board next = new Board();
    private final int[] moves = new int[Moves.MAX];
    private int checks;
    private boolean mates;
    private int count;

    void look(Board board, int move) {
        board.playInto(after, move);
        exchange = Exchange.gains(board, move, 0) ? SIZES - 1 + gain(board, move) : SIZES - 1 - cost(board, move);
        loss = scan(after);
        replies = count;
        enemyChecks = checks;
        allowsMate = mates;
        threat = 0;
        threatensMate = false;
        if (after.checkers == 0) {
            threat = threat(after);
            threatensMate = mates;
        }
        score = -evaluation.of(after) - POINTS[loss];
    }

    /** The size of what the side that has just moved would win by moving again. It must not be giving check. */
    int threat(Board board) {
        board.passInto(passed);
        return scan(passed);
    }

    /** Whether the last position to be looked through had a mate in one. */
    boolean sawMate() {
        return mates;
    }

    /** The size of the best capture. */
    int scan(Board board) {
        count = MoveGenerator.generate(board, moves, 0);
        checks = 0;
        mates = false;
        int king = Long.numberOfTrailingZeros(board.kings & board.them);
        long near =
                Attacks.bishop(king, board.occupied()) | Attacks.rook(king, board.occupied()) | Attacks.knight(king);
        int best = 0;
        for (int i = 0; i < count; i++) {
            int move = moves[i];
            if (board.isCapture(move) && Exchange.victim(board, move) > POINTS[best]) {
                best = Math.max(best, gain(board, move));
            }
            if ((near >>> Moves.to(move) & 1) != 0) {
                board.playInto(next, move);
                if (next.checkers != 0) {
                    checks += Exchange.gains(board, move, 0) ? 1 : 0;
                    mates |= MoveGenerator.count(next) == 0;
                }
            }
        }
        return best;
    }

    private static int gain(Board board, int move) {
        int size = 0;
        while (size < GAINS.length && Exchange.gains(board, move, GAINS[size])) {
            size++;
        }
        return size;
    }

    private static int cost(Board board, int move) {
        int size = 0;
        while (size < GAINS.length && !Exchange.gains(board, move, -GAINS[size])) {
            size++;
        }
        return size;
    }
}
