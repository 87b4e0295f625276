package org.jadoube.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.MatePatterns;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/**
 * A claim of what the side to move can gain, and the line that anyone can play out to see it.
 *
 * @param points the net gain in pawns, or for a mate the number of moves
 * @param won the pieces taken, the most valuable first, leaving out even trades
 * @param conceded the pieces given for them
 * @param motif the pattern that makes the line work, if it has one
 */
public record Proof(
        History start,
        List<Move> line,
        Gain gain,
        int points,
        List<Role> won,
        List<Role> conceded,
        @Nullable Motif motif) {
    /** In moves. A learner can follow a mate of this length. */
    static final int NEAR_MATE = 4;

    public enum Gain {
        MATE,
        /** The first move simply takes something. */
        CAPTURE,
        /** It takes more than one move to win the material. */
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

    /** A line that counts nothing. */
    static Proof positional(History start, List<Move> line) {
        return new Proof(start, line, Gain.POSITION, 0, List.of(), List.of(), null);
    }

    public Position from() {
        return start.position();
    }

    /** The side that gains. */
    public Side side() {
        return from().turn();
    }

    public Move first() {
        return line.get(0);
    }

    /** The game with the whole line played. */
    public History end() {
        return new Combination(start, line).end();
    }

    public boolean isMateIn(int moves) {
        return gain == Gain.MATE && points <= moves;
    }

    /** Whether one move does it all: it mates, or simply takes a piece. */
    public boolean takesOneMove() {
        return isMateIn(1) || (gain == Gain.CAPTURE && points >= Captures.A_PIECE);
    }

    /** Whether the first move takes a piece that has just taken another. */
    public boolean takesBack() {
        return new PlayedMove(start, first()).recaptures();
    }

    /** Whether it simply takes something, or begins by taking a piece and needs no pattern. */
    boolean startsByTaking() {
        return gain == Gain.CAPTURE
                || (gain == Gain.MATERIAL && motif == null && Captures.prize(from(), first()) >= Captures.A_PIECE);
    }

    /** The piece that the first move newly threatens to win, unless it gives check. */
    public Optional<Square> attacked() {
        var turn = new PlayedMove(start, first());
        return turn.after().isCheck() ? Optional.empty() : turn.attacked();
    }

    /** Whether it is a near mate, or wins a piece in a way that is easily seen. */
    boolean isPlain() {
        return gain == Gain.MATE
                ? points <= NEAR_MATE
                : points >= Captures.A_PIECE && (gain == Gain.CAPTURE || (motif != null && motif.isImmediate()));
    }

    /** For comparing two proofs: any mate is worth more than any material. */
    int size() {
        return gain == Gain.MATE ? 1_000 - points : points;
    }

    /** Whether it starts with a check or with a threat of mate. */
    public boolean attacksKing() {
        Position next = from().play(first());
        return next.isCheck() || MatePatterns.inOne(next.pass()).isPresent();
    }

    /** Whether a pawn promotes, or starts by coming within two steps of it. */
    public boolean runsAPawn() {
        var turn = new PlayedMove(start, first());
        return gain == Gain.PROMOTION || (turn.pushesPassedPawn() && turn.rank(first().to()) >= 5);
    }

    /** The first move, with what helps it to mate or what it then attacks. */
    public List<Shape> arrows(Shape.Colour colour) {
        List<Shape> arrows = new ArrayList<>(List.of(Shape.of(colour, from(), first())));
        if (isMateIn(1)) {
            from().attackers(first().to(), side()).stream()
                    .filter(helper -> helper != first().from())
                    .forEach(helper -> arrows.add(new Shape(colour, helper, first().to())));
        } else if (motif != null && motif.isImmediate() && gain != Gain.CAPTURE) {
            motif.arrows().stream()
                    .filter(arrow -> arrow.from() != first().from() || arrow.to() != first().to())
                    .forEach(arrows::add);
        }
        return List.copyOf(arrows);
    }
}
