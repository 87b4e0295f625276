package org.jadoube.coach.tactics;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** One move of a combination, from which the moves around it can be reached. The opponent's first move is at -1. */
record LineMove(Combination combination, List<Position> positions, int index) {
    static List<LineMove> ofSolver(Combination combination) {
        List<Position> positions = new ArrayList<>(
                List.of(combination.start(), combination.setting().position()));
        History at = combination.setting();
        for (Move move : combination.line()) {
            at = at.play(move);
            positions.add(at.position());
        }
        return IntStream.iterate(0, i -> i < combination.line().size(), i -> i + 2)
                .mapToObj(i -> new LineMove(combination, positions, i))
                .toList();
    }

    /** The move so many plies later, or earlier if negative. */
    Optional<LineMove> then(int plies) {
        int wanted = index + plies;
        boolean exists = wanted >= 0
                ? wanted < combination.line().size()
                : wanted == -1
                        && combination
                                .setting()
                                .lastMove()
                                .filter(last -> !last.isPass())
                                .isPresent();
        return exists ? Optional.of(new LineMove(combination, positions, wanted)) : Optional.empty();
    }

    /** The same side's later moves. */
    Stream<LineMove> later() {
        return IntStream.iterate(index + 2, i -> i < combination.line().size(), i -> i + 2)
                .mapToObj(i -> new LineMove(combination, positions, i));
    }

    Move move() {
        return index < 0
                ? combination.setting().lastMove().orElseThrow()
                : combination.line().get(index);
    }

    Position before() {
        return positions.get(index + 1);
    }

    Position after() {
        return positions.get(index + 2);
    }

    Position end() {
        return positions.get(positions.size() - 1);
    }

    Side side() {
        return before().turn();
    }

    Square from() {
        return move().from();
    }

    Square to() {
        return before().landing(move());
    }

    Role role() {
        return Captures.roleOn(before(), from());
    }

    boolean captures() {
        return before().isCapture(move());
    }

    /** In pawns; nothing for a quiet move. */
    int prize() {
        return Captures.prize(before(), move());
    }

    /** Whether it takes the piece that has just moved. */
    boolean takesLastMover() {
        return captures() && then(-1).filter(last -> last.to() == to()).isPresent();
    }

    Motif showsBefore(MotifKind kind, List<Square> squares, List<Shape> arrows) {
        return new Motif(kind, index, before(), squares, arrows);
    }

    Motif showsAfter(MotifKind kind, List<Square> squares, List<Shape> arrows) {
        return new Motif(kind, index + 1, after(), squares, arrows);
    }
}
