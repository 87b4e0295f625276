package org.jadoube.pgn.parse;

import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.bitboard.Board;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.rules.Position;

/** Tells whether a game's main line reaches a position, and gives up as soon as it no longer can. */
public final class PositionFinder {
    private static final long WHITE_PAWN_RANK = 0xFFL << 8;
    private static final long BLACK_PAWN_RANK = 0xFFL << 48;

    private final Board wanted;
    private final long homePawns;
    private final int pieces;
    private boolean reached;

    private PositionFinder(Position position) {
        wanted = position.toBoard();
        homePawns = homePawns(wanted);
        pieces = Long.bitCount(wanted.occupied());
    }

    /** Positions match as they do for repetition, so the order of the moves does not matter. */
    public static Scan.GameJob<Boolean> of(Position position) {
        PositionFinder seeker = new PositionFinder(position);
        GameReplay replay = new GameReplay(new ReplayListener() {
            @Override
            public void begin() {
                seeker.reached = false;
            }

            @Override
            public void start(Position start) {
                seeker.reached = start.repeats(position);
            }

            @Override
            public boolean move(int move, Board after, int depth) {
                return depth > 0 || seeker.goesOnAfter(after);
            }
        });
        return (lexer, locator) -> {
            replay.read(lexer);
            return seeker.reached && replay.isPlayable();
        };
    }

    /** Where a game's main line first reaches the position. */
    public static Optional<NodePath> place(Game game, Position position) {
        return Stream.concat(Stream.of(game.root()), game.mainLine().stream())
                .filter(node -> node.position().repeats(position))
                .findFirst()
                .map(node -> NodePath.mainLine(node.history().plies()));
    }

    /** Captured pieces never come back, and nor does a pawn to its first square. */
    private boolean goesOnAfter(Board board) {
        reached |= board.samePosition(wanted);
        return !reached && Long.bitCount(board.occupied()) >= pieces && (homePawns & ~homePawns(board)) == 0;
    }

    private static long homePawns(Board board) {
        return board.pawns
                & ((board.side(Board.WHITE) & WHITE_PAWN_RANK) | (board.side(Board.BLACK) & BLACK_PAWN_RANK));
    }
}
