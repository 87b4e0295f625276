package org.jadoube.coach.tactics;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/** One move that makes two attacks. */
final class DoubleAttacks {
    private DoubleAttacks() {}

    /**
     * A piece that is safe where it lands attacks two pieces, each of which is worth more than itself or has no guard.
     * The line must go on to cash in.
     */
    static Optional<Motif> fork(LineMove move) {
        Position after = move.after();
        Square forker = move.to();
        if (move.then(2).isEmpty() || move.role() == Role.KING || Sight.canBeWon(after, forker)) {
            return Optional.empty();
        }
        List<Square> victims = Sight.victims(after, forker).stream()
                .filter(victim -> Captures.roleOn(after, victim) != Role.PAWN)
                .filter(victim -> Sight.worth(after, victim) > Sight.worth(after, forker)
                        || !(Sight.isGuarded(after, victim) || Sight.attacks(after, victim, forker)))
                .toList();
        return victims.size() < 2
                ? Optional.empty()
                : Optional.of(move.showsAfter(
                        MotifKind.FORK,
                        Stream.concat(Stream.of(forker), victims.stream()).toList(),
                        victims.stream()
                                .map(victim -> Motif.attack(forker, victim))
                                .toList()));
    }

    static Optional<Motif> doubleCheck(LineMove move) {
        List<Square> checkers = move.after().checkers();
        return move.after()
                .king(move.side().other())
                .filter(king -> checkers.size() == 2)
                .map(king -> move.showsAfter(
                        MotifKind.DOUBLE_CHECK,
                        List.of(checkers.get(0), checkers.get(1), king),
                        checkers.stream()
                                .map(checker -> Motif.attack(checker, king))
                                .toList()));
    }

    /** A piece steps off the line of another, which then gives check, or takes on that line with the next move. */
    static Optional<Motif> discovered(LineMove move) {
        Position after = move.after();
        if (move.before().isCastling(move.move())) {
            return Optional.empty();
        }
        Optional<Motif> check = after.checkers().stream()
                .filter(checker -> checker != move.to())
                .findFirst()
                .map(checker -> uncovers(move, checker, after.king(after.turn()).orElseThrow()));
        return check.or(() -> move.then(2)
                .filter(next -> next.captures() && next.from() != move.to() && !next.takesLastMover())
                .filter(next -> Sight.isBetween(move.from(), next.from(), next.to()))
                .flatMap(next -> Sight.behind(after, next.from(), move.from())
                        .filter(victim ->
                                Sight.owner(after, victim) != move.side() && Sight.attacks(after, next.from(), victim))
                        .map(victim -> uncovers(move, next.from(), victim))));
    }

    private static Motif uncovers(LineMove move, Square attacker, Square victim) {
        return move.showsAfter(
                MotifKind.DISCOVERED_ATTACK,
                List.of(move.to(), attacker, victim),
                List.of(Motif.link(move.from(), move.to()), Motif.attack(attacker, victim)));
    }
}
