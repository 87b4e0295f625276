package org.jadoube.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.MatePatterns;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.engine.ScoredLine;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/**
 * A line that anyone can play out, and what it gains for the side that starts it.
 *
 * @param mateIn moves, where the gain is mate; the line may then stop short of it
 * @param won the pieces taken, most valuable first, leaving out even trades
 * @param conceded the pieces given for them
 */
public record Proof(Position from, List<Move> line, Gain gain, int mateIn, List<Role> won, List<Role> conceded) {
    static final int NEAR_MATE = 4;

    /** Where a mate is further off than this, the material that falls on the way says more. */
    private static final int FAR_MATE = 6;

    private static final int SHOWN = 5;
    private static final int LONGEST = 9;
    private static final int PROMOTION_POINTS = 8;

    public enum Gain {
        MATE,
        MATERIAL,
        PROMOTION,
        /** The search finds the position much better, with nothing yet to count. */
        POSITION
    }

    public Proof {
        line = List.copyOf(line);
        won = List.copyOf(won);
        conceded = List.copyOf(conceded);
    }

    /**
     * Cuts an engine's line where its lasting gain is first in hand.
     *
     * @param alreadyConceded what the move before the line captured
     */
    static Proof of(Position from, ScoredLine line, List<Role> alreadyConceded) {
        List<Move> moves = line.moves();
        var mate = new Proof(from, moves, Gain.MATE, line.score().mateIn(), List.of(), List.of());
        if (line.score().mates() && mate.mateIn <= FAR_MATE) {
            return mate;
        }
        List<Proof> pauses = pauses(from, moves, alreadyConceded);
        // The end of a line is its least certain part, so a gain that stands for some moves counts even if it is gone
        // by then.
        int atEnd = pointsAfter(pauses, LONGEST);
        int lasting = atEnd > 0 ? atEnd : pointsAfter(pauses, SHOWN - 1);
        return pauses.stream()
                .filter(pause -> lasting > 0 && pause.points() > 0 && pause.points() >= lasting - 1)
                .filter(pause -> pause.points() <= lasting + 1)
                .findFirst()
                .orElseGet(() -> line.score().mates()
                        ? mate
                        : new Proof(
                                from,
                                moves.subList(0, Math.min(SHOWN, moves.size())),
                                Gain.POSITION,
                                0,
                                List.of(),
                                List.of()));
    }

    public Move first() {
        return line.get(0);
    }

    /** The pieces that bear on the first move's target, the one that moves first. */
    public List<Square> attackers() {
        List<Square> attackers = new ArrayList<>(List.of(first().from()));
        if (from.isCapture(first()) || mateIn == 1) {
            from.attackers(first().to(), from.turn()).stream()
                    .filter(square -> square != first().from())
                    .forEach(attackers::add);
        }
        return List.copyOf(attackers);
    }

    /** The net gain in pawns; 0 for a mate. */
    int points() {
        return Captures.sum(won) - Captures.sum(conceded) + (gain == Gain.PROMOTION ? PROMOTION_POINTS : 0);
    }

    /** The piece or pawn that can be won from the start, and that the line takes at once or gets round to taking. */
    Optional<Square> prey() {
        return ownMoves()
                .filter(turn -> gain == Gain.MATERIAL
                        && turn.captures()
                        && turn.before().pieceAt(turn.move().to()).isPresent())
                .filter(turn -> turn.before()
                        .pieceAt(turn.move().to())
                        .equals(from.pieceAt(turn.move().to())))
                .filter(turn -> Captures.sum(turn.captured()) >= points() - 1
                        && (points() > 1 || won.containsAll(turn.captured())))
                .map(turn -> turn.move().to())
                .filter(square -> from.legalMoves().stream()
                        .anyMatch(capture ->
                                capture.to() == square && Captures.exchange(from, capture) >= Math.min(2, points())))
                .findFirst()
                .or(() -> Optional.of(first().to())
                        .filter(square -> gain != Gain.MATE
                                && from.isCapture(first())
                                && from.pieceAt(square).isPresent()
                                && Captures.exchange(from, first()) > 0));
    }

    /** Whether a pawn promotes, or comes within a step of it. */
    boolean runsAPawn() {
        var turn = new PlayedMove(History.from(from), first());
        return gain == Gain.PROMOTION
                || (gain != Gain.MATE && turn.role() == Role.PAWN && turn.rank(first().to()) >= 6);
    }

    /** Whether it starts with a check or with a threat of mate. */
    boolean attacksKing() {
        Position next = from.play(first());
        return gain != Gain.MATE
                && (next.isCheck() || MatePatterns.inOne(next.pass()).isPresent());
    }

    private Stream<PlayedMove> ownMoves() {
        List<PlayedMove> turns = new ArrayList<>();
        History at = History.from(from);
        for (Move move : line) {
            turns.add(new PlayedMove(at, move));
            at = at.play(move);
        }
        return turns.stream().filter(turn -> turn.side() == from.turn());
    }

    /** A near mate, or at least two pawns' worth. */
    boolean isPlain() {
        return gain == Gain.MATE ? mateIn <= NEAR_MATE : points() >= 2;
    }

    /** The patterns by which the line gains, given the game as far as its start. */
    List<Motif> motifs(History setting) {
        return Motif.in(new Combination(setting, line)).stream()
                .filter(motif -> isConcrete() || (motif.isImmediate() && motif.kind() != MotifKind.HANGING_PIECE))
                .toList();
    }

    boolean isConcrete() {
        return gain != Gain.POSITION;
    }

    List<Shape> arrows() {
        return attackers().stream()
                .map(square -> square == first().from()
                        ? Shape.of(Shape.Colour.RED, from, first())
                        : new Shape(Shape.Colour.RED, square, first().to()))
                .toList();
    }

    /** The beginnings of the line after which no exchange is under way, so that counting is fair. */
    private static List<Proof> pauses(Position from, List<Move> moves, List<Role> alreadyConceded) {
        List<Proof> pauses = new ArrayList<>();
        List<Role> won = new ArrayList<>();
        List<Role> conceded = new ArrayList<>(alreadyConceded);
        int promotions = 0;
        Position position = from;
        for (int i = 0; i < Math.min(LONGEST, moves.size()); i++) {
            Move move = moves.get(i);
            boolean ours = i % 2 == 0;
            if (position.isCapture(move)) {
                Role victim = Captures.victim(position, move);
                if (!removeEqual(ours ? conceded : won, victim)) {
                    (ours ? won : conceded).add(victim);
                }
            }
            promotions += move.promotion() == null ? 0 : ours ? 1 : -1;
            position = position.play(move);
            boolean busy = i + 1 < moves.size()
                    ? position.isCapture(moves.get(i + 1))
                    : ours && Captures.hasWinningCapture(position);
            if (!busy && promotions >= 0) {
                // A new queen that was taken at once is listed as conceded, which would mislead.
                boolean queens = promotions > 0 && !conceded.contains(Role.QUEEN);
                pauses.add(new Proof(
                        from,
                        moves.subList(0, i + 1),
                        queens ? Gain.PROMOTION : Gain.MATERIAL,
                        0,
                        sorted(won),
                        sorted(conceded)));
            }
        }
        return pauses;
    }

    private static int pointsAfter(List<Proof> pauses, int plies) {
        return pauses.stream()
                .filter(pause -> pause.line.size() <= plies)
                .reduce((earlier, later) -> later)
                .map(Proof::points)
                .orElse(0);
    }

    private static boolean removeEqual(List<Role> roles, Role role) {
        return roles.remove(role)
                || roles.stream()
                        .filter(other -> other.value() == role.value())
                        .findFirst()
                        .map(roles::remove)
                        .orElse(false);
    }

    private static List<Role> sorted(List<Role> roles) {
        return roles.stream().sorted(Comparator.reverseOrder()).toList();
    }
}
