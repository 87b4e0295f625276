package org.jadoube.learn.small;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jadoube.bitboard.Attacks;
import org.jadoube.bitboard.Board;
import org.jadoube.rules.Move;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Setup;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** Two knights race to one star. The pawns are the maze: they stand still, unless one can capture a knight. */
record MazeRules(Position start, Square star) implements SmallRules {
    private static final int PAWNS_EACH = 4;
    private static final int FEWEST_JUMPS = 5;
    private static final int MAX_JUMPS = 7;
    private static final int MAX_MOVES = 30;
    private static final int NO_WAY = 20;

    /** A maze in which both knights have equally far to go. */
    static MazeRules deal(RandomGenerator random) {
        while (true) {
            Setup setup = Setup.EMPTY;
            for (Side side : Side.values()) {
                setup = setup.withPiece(Square.of(random.nextInt(2), side.backRank()), new Piece(side, Role.KNIGHT));
                for (int i = 0; i < PAWNS_EACH; i++) {
                    // Each side's pawns stand in the other knight's half, too far back to promote by a capture.
                    Square square =
                            Square.of(random.nextInt(1, 7), side.backRank() + side.forward() * random.nextInt(4, 6));
                    setup = setup.withPiece(square, new Piece(side, Role.PAWN));
                }
            }
            MazeRules maze = new MazeRules(setup.toLoosePosition(), Square.of(7, random.nextInt(3, 5)));
            if (setup.pieces().size() == 2 * (PAWNS_EACH + 1) && maze.isFair()) {
                return maze;
            }
        }
    }

    private boolean isFair() {
        int jumps = jumps(start, Side.WHITE);
        return jumps >= FEWEST_JUMPS
                && jumps <= MAX_JUMPS
                && jumps == jumps(start, Side.BLACK)
                && Stream.of(Side.values()).allMatch(side -> (guarded(start, side) & knight(start, side)) == 0);
    }

    @Override
    public List<Move> moves(Position position) {
        long knights = position.toBoard().knights;
        return position.legalMoves().stream()
                .filter(move -> ((move.from().bit() | move.to().bit()) & knights) != 0)
                .toList();
    }

    @Override
    public Optional<SmallEnding> ending(Position position) {
        Side moved = position.turn().other();
        if (knight(position, moved) == star.bit()) {
            return SmallEnding.of(SmallEnding.Finish.STAR, moved);
        } else if (knight(position, position.turn()) == 0) {
            return SmallEnding.of(SmallEnding.Finish.KNIGHT_CAUGHT, moved);
        } else if (position.moveNumber() > MAX_MOVES) {
            return SmallEnding.of(SmallEnding.Finish.OUT_OF_MOVES, null);
        }
        return moves(position).isEmpty() ? SmallEnding.of(SmallEnding.Finish.STUCK, null) : Optional.empty();
    }

    @Override
    public int worth(Position position, Side side) {
        return -100 * jumps(position, side);
    }

    @Override
    public List<Square> goals(Side side) {
        return List.of(star);
    }

    @Override
    public List<Square> dangers(Position position, Side side) {
        return Square.in(guarded(position, side));
    }

    /** The length of a knight's shortest safe way to the star. */
    private int jumps(Position position, Side side) {
        Board board = position.toBoard();
        long open = ~(guarded(position, side) | (board.pawns & board.side(side.ordinal())));
        long reached = knight(position, side);
        int jumps = 0;
        for (; jumps < NO_WAY && (reached & star.bit()) == 0; jumps++) {
            for (long rest = reached; rest != 0; rest &= rest - 1) {
                reached |= Attacks.knight(Long.numberOfTrailingZeros(rest)) & open;
            }
        }
        return jumps;
    }

    /** Where the other side's pawns could capture this side's knight. */
    private static long guarded(Position position, Side side) {
        long guarded = 0;
        for (Square pawn : position.squaresOf(side.other(), Role.PAWN)) {
            guarded |= Attacks.pawn(side.other().ordinal(), pawn.ordinal());
        }
        return guarded;
    }

    private static long knight(Position position, Side side) {
        Board board = position.toBoard();
        return board.knights & board.side(side.ordinal());
    }
}
