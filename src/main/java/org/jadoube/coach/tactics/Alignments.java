package org.jadoube.coach.tactics;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.bitboard.Attacks;
import org.jadoube.game.Shape;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** Two enemy pieces on the line of one bishop, rook or queen. */
final class Alignments {
    private record Alignment(Square attacker, Square front, Square back) {
        List<Square> squares() {
            return List.of(attacker, front, back);
        }

        List<Shape> arrows() {
            return List.of(Motif.attack(attacker, back), Motif.ring(front));
        }
    }

    private Alignments() {}

    /** The greater piece is in front. It steps aside, and the one behind it is taken. */
    static Optional<Motif> skewer(LineMove move) {
        Position after = move.after();
        return move.then(2)
                .flatMap(capture -> of(after, move.side())
                        .filter(line -> capture.from() == line.attacker && capture.to() == line.back)
                        .filter(line -> Sight.worth(after, line.front) > Sight.worth(after, line.back))
                        .filter(line -> Sight.canBeWon(capture.before(), line.back)
                                && !capture.after().isCheckmate())
                        .findFirst()
                        .map(line -> move.showsAfter(MotifKind.SKEWER, line.squares(), line.arrows())));
    }

    /** The lesser piece is in front, and the line makes use of that: it cannot defend, or it cannot run. */
    static Optional<Motif> pin(LineMove move) {
        Position after = move.after();
        List<Alignment> pins = of(after, move.side())
                .filter(line -> Sight.worth(after, line.front) < Sight.worth(after, line.back))
                .toList();
        return pins.stream()
                .flatMap(pin -> forbidden(move, pin).stream()
                        .map(square -> move.showsAfter(
                                MotifKind.PIN, List.of(pin.attacker, pin.front, pin.back, square), pin.arrows())))
                .findFirst()
                .or(() -> pins.stream()
                        .filter(pin -> cannotRun(move, pin))
                        .findFirst()
                        .map(pin -> move.showsAfter(MotifKind.PIN, pin.squares(), pin.arrows())));
    }

    /** Where the piece would take the one that has just moved, or block its check, were it not pinned. */
    private static Optional<Square> forbidden(LineMove move, Alignment pin) {
        Position after = move.after();
        Square bold = move.to();
        if (Captures.roleOn(after, pin.back) != Role.KING) {
            boolean paysForIt = move.then(1)
                            .filter(reply -> reply.from() == pin.front && reply.takesLastMover())
                            .isPresent()
                    && move.then(2)
                            .filter(next -> next.from() == pin.attacker && next.to() == pin.back)
                            .isPresent();
            return Optional.of(bold).filter(unused -> paysForIt);
        }
        if (bold == pin.attacker) {
            return Optional.empty();
        }
        Stream<Square> blocks = after.checkers().size() == 1 && Captures.roleOn(after, pin.front) != Role.PAWN
                ? Square.in(Attacks.between(bold.ordinal(), pin.back.ordinal())).stream()
                        .filter(unused -> after.checkers().contains(bold))
                : Stream.empty();
        return Stream.concat(Stream.of(bold), blocks)
                .filter(square -> Sight.attacks(after, pin.front, square))
                .findFirst();
    }

    /** It is attacked where it stands, and is then taken or has to give itself up. */
    private static boolean cannotRun(LineMove move, Alignment pin) {
        Position after = move.after();
        boolean absolute = Captures.roleOn(after, pin.back) == Role.KING;
        boolean binds = absolute
                || (!after.isCheck()
                        && Sight.worth(after, pin.back) > Sight.worth(after, pin.attacker)
                        && Captures.roleOn(after, pin.front) != Role.PAWN);
        if (!binds || after.isCheckmate() || !Sight.attacks(after, move.to(), pin.front)) {
            return false;
        }
        boolean sellsItself = move.then(1)
                .filter(reply -> reply.from() == pin.front && reply.to() == pin.attacker)
                .isPresent();
        return sellsItself
                || (absolute && Sight.canBeWon(after, pin.front))
                || move.later()
                        .anyMatch(next -> next.to() == pin.front
                                && next.before().pieceAt(pin.front).equals(after.pieceAt(pin.front)));
    }

    private static Stream<Alignment> of(Position position, Side side) {
        return Stream.of(Role.BISHOP, Role.ROOK, Role.QUEEN)
                .flatMap(role -> position.squaresOf(side, role).stream())
                .flatMap(attacker -> Sight.victims(position, attacker).stream()
                        .flatMap(front -> Sight.behind(position, attacker, front)
                                .filter(back -> Sight.owner(position, back) != side)
                                .map(back -> new Alignment(attacker, front, back))
                                .stream()));
    }
}
