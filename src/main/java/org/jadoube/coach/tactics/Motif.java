package org.jadoube.coach.tactics;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.game.Shape;
import org.jadoube.rules.Position;
import org.jadoube.rules.Square;

/**
 * A pattern found in a line.
 *
 * @param plies how many of the line's moves lead to the position that shows it
 * @param squares in that position, and in the order that {@link MotifKind} gives
 */
public record Motif(MotifKind kind, int plies, Position position, List<Square> squares, List<Shape> arrows) {
    public Motif {
        squares = List.copyOf(squares);
        arrows = List.copyOf(arrows);
    }

    /** Whether it is on the board by the end of the line's first move. */
    public boolean isImmediate() {
        return plies <= 1;
    }

    /** The first of each kind in a line, the most telling first. */
    public static List<Motif> in(Combination combination) {
        List<LineMove> moves = LineMove.ofSolver(combination);
        return Stream.of(MotifKind.values())
                .flatMap(kind -> moves.stream()
                        .flatMap(move -> find(kind, move).stream())
                        .limit(1))
                .toList();
    }

    private static Optional<Motif> find(MotifKind kind, LineMove move) {
        return switch (kind) {
            case SMOTHERED_MATE -> MatePatterns.smothered(move);
            case BACK_RANK_MATE -> MatePatterns.backRank(move);
            case DOUBLE_CHECK -> DoubleAttacks.doubleCheck(move);
            case FORK -> DoubleAttacks.fork(move);
            case DISCOVERED_ATTACK -> DoubleAttacks.discovered(move);
            case SKEWER -> Alignments.skewer(move);
            case PIN -> Alignments.pin(move);
            case HANGING_PIECE -> HelplessPieces.hanging(move);
            case TRAPPED_PIECE -> HelplessPieces.trapped(move);
            case REMOVING_THE_DEFENDER -> Defenders.removed(move);
            case ATTRACTION -> Defenders.attracted(move);
            case DEFLECTION -> Defenders.deflected(move);
        };
    }

    static Shape attack(Square from, Square to) {
        return new Shape(Shape.Colour.RED, from, to);
    }

    static Shape ring(Square square) {
        return new Shape(Shape.Colour.RED, square, square);
    }

    /** A defence, or a move that prepares the attack. */
    static Shape link(Square from, Square to) {
        return new Shape(Shape.Colour.BLUE, from, to);
    }
}
