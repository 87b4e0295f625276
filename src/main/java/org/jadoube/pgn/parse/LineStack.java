package org.jadoube.pgn.parse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.Moves;
import org.jadoube.pgn.scan.PgnLimits;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jspecify.annotations.Nullable;

/** The line being played, and the lines that it is a variation of. Allocates nothing once warm. */
final class LineStack {
    /** A null move is packed as no move, as {@link Move#PASS} is. */
    static final int PASS = Moves.NONE;

    private static final int[] NO_MOVES = {};

    /** An enclosing line, as it stood when a variation left it. */
    private static final class EnclosingLine {
        final Board board = new Board();
        final Board before = new Board();
        int plies;
        int lastMove;
        boolean moved;
        int openedAt;

        /** Its moves before the last, which a variation that branches earlier writes over. */
        int[] covered = NO_MOVES;
    }

    private final EnclosingLine[] outers = new EnclosingLine[PgnLimits.NESTING];
    /** By ply, made only when a fault needs one, and shared between a game's faults. */
    private final List<History> histories = new ArrayList<>();

    private Position start = Position.standard();
    private Board startBoard = start.toBoard();
    private Board board = new Board();
    private Board before = new Board();
    private int[] moves = new int[256];
    private int plies;
    private int depth;
    private boolean moved;

    @SuppressWarnings("ReferenceEquality") // Only a short cut for the usual start.
    void begin(Position position) {
        if (position != start) {
            start = position;
            startBoard = position.toBoard();
        }
        board.copyFrom(startBoard);
        forgetHistoriesFrom(0);
        plies = 0;
        depth = 0;
        moved = false;
    }

    Board board() {
        return board;
    }

    int depth() {
        return depth;
    }

    /** Whether this line has a move of its own yet. */
    boolean hasMoved() {
        return moved;
    }

    /** From the game's start, along this line. */
    int plies() {
        return plies;
    }

    /**
     * For a variation that has no move yet, the board a half-move later or some earlier in the line that it leaves, or null if there is none.
     */
    @Nullable
    Board beside(int halfMoves) {
        if (depth == 0
                || moved
                || !outers[depth - 1].moved
                || halfMoves == 0
                || halfMoves > 1
                || plies + halfMoves < 0) {
            return null;
        }
        return halfMoves > 0
                ? outers[depth - 1].board
                : historyAt(plies + halfMoves).position().toBoard();
    }

    /** Where the innermost variation's parenthesis stands. */
    int openedAt() {
        return outers[depth - 1].openedAt;
    }

    void play(int move) {
        Board next = before;
        if (move == PASS) {
            board.passInto(next);
        } else {
            board.playInto(next, move);
        }
        before = board;
        board = next;
        if (plies == moves.length) {
            moves = Arrays.copyOf(moves, 2 * plies);
        }
        moves[plies++] = move;
        moved = true;
    }

    void open(int at) {
        if (outers[depth] == null) {
            outers[depth] = new EnclosingLine();
        }
        EnclosingLine outer = outers[depth++];
        outer.board.copyFrom(board);
        outer.before.copyFrom(before);
        outer.plies = plies;
        outer.moved = moved;
        outer.openedAt = at;
        outer.covered = NO_MOVES;
        if (moved) {
            outer.lastMove = moves[--plies];
            forgetHistoriesFrom(plies + 1);
            board.copyFrom(before);
        }
        moved = false;
    }

    /** Moves the start of a variation that has no move yet to so many half-moves earlier. */
    void branchEarlier(int halfMoves) {
        outers[depth - 1].covered = Arrays.copyOfRange(moves, plies - halfMoves, plies);
        plies -= halfMoves;
        board.copyFrom(historyAt(plies).position().toBoard());
        forgetHistoriesFrom(plies + 1);
    }

    void close() {
        EnclosingLine outer = outers[--depth];
        board.copyFrom(outer.board);
        before.copyFrom(outer.before);
        plies = outer.plies;
        moved = outer.moved;
        forgetHistoriesFrom(moved ? plies - outer.covered.length : plies + 1);
        if (moved) {
            System.arraycopy(outer.covered, 0, moves, plies - 1 - outer.covered.length, outer.covered.length);
            moves[plies - 1] = outer.lastMove;
        }
    }

    Position position() {
        return Position.of(board, start.isChess960());
    }

    History history() {
        return historyAt(plies);
    }

    private History historyAt(int wanted) {
        if (histories.isEmpty()) {
            histories.add(History.from(start));
        }
        for (int ply = histories.size() - 1; ply < wanted; ply++) {
            histories.add(histories.get(ply).play(Move.ofCode(moves[ply])));
        }
        return histories.get(wanted);
    }

    private void forgetHistoriesFrom(int ply) {
        if (histories.size() > ply) {
            histories.subList(ply, histories.size()).clear();
        }
    }
}
