package org.jadoube.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.Sight;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/**
 * What has changed hands after the first moves of a line, for the side that starts it. Even trades are left out.
 *
 * @param won the pieces taken, the most valuable first
 * @param conceded the pieces given for them
 * @param queens how many more pawns this side has promoted than the other
 */
record Tally(int plies, List<Role> won, List<Role> conceded, int queens) {
    private static final int PROMOTION_POINTS = Role.QUEEN.value() - Role.PAWN.value();

    /** @param alreadyConceded what the move before the line took */
    static Tally of(Position from, List<Move> line, List<Role> alreadyConceded) {
        List<Role> won = new ArrayList<>();
        List<Role> conceded = new ArrayList<>(alreadyConceded);
        int queens = 0;
        Position position = from;
        Square newQueen = null;
        for (Move move : line) {
            boolean ours = position.turn() == from.turn();
            Role victim = position.captured(move).orElse(null);
            if (victim != null && move.to() == newQueen) {
                // A queen that is taken as soon as it is made was only ever a pawn.
                victim = Role.PAWN;
                queens += ours ? 1 : -1;
            }
            if (victim != null && !removeEqual(ours ? conceded : won, victim)) {
                (ours ? won : conceded).add(victim);
            }
            newQueen = move.promotion() == null ? null : move.to();
            if (newQueen != null) {
                queens += ours ? 1 : -1;
            }
            position = position.play(move);
        }
        won.sort(Comparator.reverseOrder());
        conceded.sort(Comparator.reverseOrder());
        return new Tally(line.size(), List.copyOf(won), List.copyOf(conceded), queens);
    }

    /**
     * The tallies at the places where the line is quiet, so that counting is fair. They stop where the defender gives a
     * piece away unforced, as a search does once everything loses.
     */
    static List<Tally> whereQuiet(Position from, List<Move> line, List<Role> alreadyConceded) {
        List<Tally> tallies = new ArrayList<>();
        Position position = from;
        for (int plies = 1; plies <= line.size(); plies++) {
            Move move = line.get(plies - 1);
            Move next = plies < line.size() ? line.get(plies) : null;
            boolean defends = position.turn() != from.turn();
            if (defends && next != null && !tallies.isEmpty() && givesAway(position, move, next)) {
                break;
            }
            boolean captured = position.isCapture(move);
            position = position.play(move);
            boolean answered = next != null && (position.isCapture(next) || next.promotion() != null);
            boolean answeredLater =
                    captured && plies + 2 < line.size() && line.get(plies + 2).to() == move.to();
            if (!answered && !answeredLater && (!defends || captured || next == null)) {
                tallies.add(of(from, line.subList(0, plies), alreadyConceded));
            }
        }
        return tallies;
    }

    /** Whether a move takes, promotes, or answers a check. */
    static boolean isForcing(Position position, Move move) {
        return position.isCapture(move) || move.promotion() != null || position.isCheck();
    }

    /** The net gain in pawns. */
    int points() {
        return Captures.sum(won) - Captures.sum(conceded) + queens * PROMOTION_POINTS;
    }

    private static boolean givesAway(Position position, Move move, Move reply) {
        return reply.to() == move.to()
                && !isForcing(position, move)
                && !Sight.canBeWon(position, move.from())
                && Captures.exchange(position.play(move), reply) >= Captures.A_PIECE;
    }

    private static boolean removeEqual(List<Role> roles, Role role) {
        return roles.remove(role)
                || roles.stream()
                        .filter(other -> other.value() == role.value())
                        .findFirst()
                        .map(roles::remove)
                        .orElse(false);
    }
}
