package org.jadoube.coach.tactics;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jadoube.bitboard.Attacks;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** What the pieces see along their lines. */
public final class Sight {
    private Sight() {}

    /** The king outranks everything. */
    static int worth(Position position, Square square) {
        Role role = Captures.roleOn(position, square);
        return role == Role.KING ? Integer.MAX_VALUE : role.value();
    }

    static Side owner(Position position, Square square) {
        return position.pieceAt(square).orElseThrow().side();
    }

    public static boolean attacks(Position position, Square from, Square target) {
        return position.pieceAt(from)
                .filter(piece -> position.attackers(target, piece.side()).contains(from))
                .isPresent();
    }

    /** The enemy pieces and pawns that a piece attacks, the most valuable first. */
    static List<Square> victims(Position position, Square from) {
        Side side = owner(position, from);
        return position.pieces().keySet().stream()
                .filter(square -> owner(position, square) != side && attacks(position, from, square))
                .sorted(Comparator.comparingInt(square -> -worth(position, square)))
                .toList();
    }

    /** A defender counts even if it stands behind an attacker, as the capture opens its line. */
    static boolean isGuarded(Position position, Square square) {
        Side side = owner(position, square);
        return !position.attackers(square, side).isEmpty()
                || position.attackers(square, side.other()).stream()
                        .flatMap(attacker -> behind(position, square, attacker).stream())
                        .anyMatch(far -> owner(position, far) == side && slides(position, far, square));
    }

    /** Attacked by a lesser piece, or attacked and not guarded. */
    public static boolean canBeWon(Position position, Square square) {
        List<Square> attackers =
                position.attackers(square, owner(position, square).other());
        return (!attackers.isEmpty() && !isGuarded(position, square))
                || attackers.stream().anyMatch(attacker -> worth(position, attacker) < worth(position, square));
    }

    /** A side's pieces and pawns that can be won. */
    public static List<Square> loosePieces(Position position, Side side) {
        return position.pieces().keySet().stream()
                .filter(square -> owner(position, square) == side && Captures.roleOn(position, square) != Role.KING)
                .filter(square -> canBeWon(position, square))
                .sorted()
                .toList();
    }

    /** Whether the piece on a square could slide to another on an empty board. */
    static boolean slides(Position position, Square from, Square to) {
        Role role = Captures.roleOn(position, from);
        boolean straight = from.file() == to.file() || from.rank() == to.rank();
        return isLine(from, to) && (role == Role.QUEEN || role == (straight ? Role.ROOK : Role.BISHOP));
    }

    public static boolean isBetween(Square middle, Square one, Square other) {
        return (Attacks.between(one.ordinal(), other.ordinal()) & middle.bit()) != 0;
    }

    /** The first piece past {@code front}, as seen from {@code from}. */
    static Optional<Square> behind(Position position, Square from, Square front) {
        if (!isLine(from, front)) {
            return Optional.empty();
        }
        int files = Integer.signum(front.file() - from.file());
        int ranks = Integer.signum(front.rank() - from.rank());
        Optional<Square> square = front.offset(files, ranks);
        while (square.isPresent() && position.pieceAt(square.get()).isEmpty()) {
            square = square.get().offset(files, ranks);
        }
        return square;
    }

    private static boolean isLine(Square one, Square other) {
        return one != other && Attacks.line(one.ordinal(), other.ordinal()) != 0;
    }
}
