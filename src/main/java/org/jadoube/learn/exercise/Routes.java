package org.jadoube.learn.exercise;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/** Finds the fewest moves that visit a set of squares while the other side stands still. */
final class Routes {
    private record Waypoint(
            Position position,
            long targets,
            Move move,
            @Nullable Waypoint previous) {
        List<Move> route() {
            List<Move> moves = new ArrayList<>();
            for (Waypoint at = this; at.previous != null; at = at.previous) {
                moves.add(0, at.move);
            }
            return moves;
        }
    }

    private record Visit(long position, long targets) {}

    private Routes() {}

    static long targets(Position position, Challenge.Collect collect) {
        List<Square> squares = collect.targets().isEmpty() ? Square.in(position.toBoard().them) : collect.targets();
        return squares.stream().mapToLong(Square::bit).reduce(0, (a, b) -> a | b);
    }

    /** Breadth first, so the first route found is a shortest one. No route promotes: a pawn that overshoots is lost. */
    static Optional<List<Move>> shortest(Position start, long targets, @Nullable Role only) {
        Deque<Waypoint> queue = new ArrayDeque<>(List.of(new Waypoint(start, targets, Move.PASS, null)));
        Set<Visit> seen = new HashSet<>();
        while (!queue.isEmpty()) {
            Waypoint step = queue.remove();
            for (Move move : step.position().legalMoves()) {
                Role role = step.position().pieceAt(move.from()).orElseThrow().role();
                if (move.promotion() != null || (only != null && role != only)) {
                    continue;
                }
                Waypoint next = new Waypoint(
                        step.position().play(move).pass(),
                        step.targets() & ~move.to().bit(),
                        move,
                        step);
                if (next.targets() == 0) {
                    return Optional.of(next.route());
                }
                if (seen.add(new Visit(next.position().key(), next.targets()))) {
                    queue.add(next);
                }
            }
        }
        return Optional.empty();
    }
}
