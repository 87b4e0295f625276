package org.jadoube.coach.tactics;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.game.Material;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/** Pieces that are lost because nothing guards them, or because they have nowhere to go. */
final class HelplessPieces {
    private HelplessPieces() {}

    /** The line starts by taking an unguarded piece. That is no mere recapture, and the piece is not given back. */
    static Optional<Motif> hanging(LineMove move) {
        Position before = move.before();
        int paid = move.then(-1)
                .filter(last -> last.to() == move.to())
                .map(LineMove::prize)
                .orElse(0);
        if (move.index() > 0
                || move.prize() <= Math.max(paid, Role.PAWN.value())
                || Sight.isGuarded(before, move.to())) {
            return Optional.empty();
        }
        int lead = Material.lead(move.side(), move.after());
        boolean kept = move.then(2)
                .filter(next -> Material.lead(move.side(), next.after()) < lead)
                .isEmpty();
        return kept
                ? Optional.of(move.showsBefore(
                        MotifKind.HANGING_PIECE, List.of(move.to()), List.of(Motif.attack(move.from(), move.to()))))
                : Optional.empty();
    }

    /** A piece is attacked, every move of its own loses it too, and the next move takes it. */
    static Optional<Motif> trapped(LineMove move) {
        Position after = move.after();
        return move.then(2)
                .filter(capture -> capture.prize() > Role.PAWN.value() && !after.isCheck())
                .map(capture -> capture.takesLastMover()
                        ? capture.then(-1).orElseThrow().from()
                        : capture.to())
                .filter(square -> Sight.canBeWon(after, square) && !isPinnedToKing(after, square))
                .filter(square -> after.legalMoves().stream()
                        .filter(flight -> flight.from() == square)
                        .noneMatch(flight -> escapes(after, flight)))
                .map(square -> move.showsAfter(
                        MotifKind.TRAPPED_PIECE,
                        List.of(square),
                        Stream.concat(
                                        Stream.of(Motif.ring(square)),
                                        after.attackers(square, move.side()).stream()
                                                .map(from -> Motif.attack(from, square)))
                                .toList()));
    }

    private static boolean escapes(Position position, Move flight) {
        return !Sight.canBeWon(position.play(flight), flight.to())
                || Captures.prize(position, flight) >= Sight.worth(position, flight.from());
    }

    private static boolean isPinnedToKing(Position position, Square square) {
        return position.attackers(square, position.turn().other()).stream()
                .anyMatch(attacker -> Sight.slides(position, attacker, square)
                        && Sight.behind(position, attacker, square).equals(position.king(position.turn())));
    }
}
