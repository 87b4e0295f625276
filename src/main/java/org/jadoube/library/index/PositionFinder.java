package org.jadoube.library.index;

import java.util.Optional;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.Moves;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.rules.Position;

/**
 * Looks for a position in main lines, and gives each up as soon as it can no longer get there. Positions match as they
 * do for repetition, so the order of the moves does not matter. For one thread.
 */
public final class PositionFinder {
    /** The game reaches the position, and ends there. */
    public static final int ENDS = -1;

    static final int MISSES = -2;

    private static final long WHITE_PAWN_RANK = 0xFFL << 8;
    private static final long BLACK_PAWN_RANK = 0xFFL << 48;

    private final Board standard = Position.standard().toBoard();
    private final Board[] boards = {new Board(), new Board()};
    private final Board wanted;
    private final long[] structure;
    private final long homePawns;
    private final int pieces;

    PositionFinder(Position position) {
        wanted = position.toBoard();
        homePawns = homePawns(wanted);
        pieces = Long.bitCount(wanted.occupied());
        StructureFilter filter = new StructureFilter();
        filter.reached(wanted);
        structure = filter.bits();
    }

    /** Where a game's main line first reaches the position. */
    public static Optional<NodePath> place(Game game, Position position) {
        return game.mainLineWithRoot().stream()
                .filter(node -> node.position().repeats(position))
                .findFirst()
                .map(node -> NodePath.mainLine(node.history().plies()));
    }

    /** The code of the move that a game played when it first reached the position, or ENDS, or MISSES. */
    int next(IndexSegment segment, int game) {
        Board board =
                !segment.mayHold(game, structure) ? null : segment.startsAsUsual(game) ? standard : segment.start(game);
        int plies = segment.plies(game);
        for (int ply = 0; board != null; ply++) {
            int move = ply == plies ? ENDS : segment.move(game, ply);
            if (board.samePosition(wanted)) {
                return move;
            }
            if (move == ENDS || isPast(board)) {
                break;
            }
            Board after = boards[ply & 1];
            if (move == Moves.NONE) {
                board.passInto(after);
            } else {
                board.playInto(after, move);
            }
            board = after;
        }
        return MISSES;
    }

    /** Captured pieces never come back, and nor does a pawn to its first square. */
    private boolean isPast(Board board) {
        return Long.bitCount(board.occupied()) < pieces || (homePawns & ~homePawns(board)) != 0;
    }

    private static long homePawns(Board board) {
        return board.pawns
                & ((board.side(Board.WHITE) & WHITE_PAWN_RANK) | (board.side(Board.BLACK) & BLACK_PAWN_RANK));
    }
}
