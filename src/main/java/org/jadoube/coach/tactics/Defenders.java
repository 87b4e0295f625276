package org.jadoube.coach.tactics;

import java.util.List;
import java.util.Optional;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/** A first move that takes an enemy piece, or makes it move, so that the second one works. */
final class Defenders {
    private Defenders() {}

    /** A piece is taken, and then what it alone guarded is taken. */
    static Optional<Motif> removed(LineMove move) {
        Position before = move.before();
        Square defender = move.to();
        return move.then(2)
                .filter(next -> move.captures() && before.pieceAt(defender).isPresent() && !next.takesLastMover())
                .filter(next -> before.pieceAt(next.to()).isPresent()
                        && before.attackers(next.to(), move.side().other()).equals(List.of(defender)))
                .filter(next -> takesUnguarded(next) && next.role() != Role.KING)
                .filter(next ->
                        next.from() != move.to() && move.prize() <= move.role().value())
                .map(next -> move.showsBefore(
                        MotifKind.REMOVING_THE_DEFENDER,
                        List.of(defender, next.to()),
                        List.of(Motif.attack(move.from(), defender), Motif.link(defender, next.to()))));
    }

    /** A king, queen or rook is made to take a piece, and on that square it is checked, or attacked and won. */
    static Optional<Motif> attracted(LineMove move) {
        Square bait = move.to();
        return move.then(1)
                .filter(reply ->
                        reply.takesLastMover() && Sight.worth(reply.before(), reply.from()) >= Role.ROOK.value())
                .filter(reply -> move.then(2)
                        .filter(next -> Sight.attacks(next.after(), next.to(), bait))
                        .filter(next -> reply.role() == Role.KING
                                || next.then(2)
                                        .filter(capture -> capture.to() == bait)
                                        .isPresent())
                        .isPresent())
                .map(reply -> move.showsAfter(
                        MotifKind.ATTRACTION, List.of(reply.from(), bait), List.of(Motif.link(reply.from(), bait))));
    }

    /** A check or an offered piece pulls a defender away, and the next move strikes where it stood guard. */
    static Optional<Motif> deflected(LineMove move) {
        Position after = move.after();
        return move.then(1)
                .filter(reply -> after.isCheck() || reply.takesLastMover())
                .flatMap(reply -> move.then(2)
                        .filter(next -> next.captures()
                                || next.move().promotion() != null
                                || (next.after().isCheckmate() && reply.takesLastMover()))
                        .filter(next ->
                                next.to() != reply.to() && next.to() != move.to() && next.prize() >= move.prize())
                        .filter(next -> Sight.attacks(after, reply.from(), next.to())
                                && !Sight.attacks(next.before(), reply.to(), next.to()))
                        .map(next -> move.showsAfter(
                                MotifKind.DEFLECTION,
                                List.of(reply.from(), next.to()),
                                List.of(Motif.link(reply.from(), reply.to()), Motif.ring(next.to())))));
    }

    private static boolean takesUnguarded(LineMove move) {
        return move.captures() && !move.before().isEnPassant(move.move()) && !Sight.isGuarded(move.before(), move.to());
    }
}
