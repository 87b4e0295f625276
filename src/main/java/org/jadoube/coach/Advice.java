package org.jadoube.coach;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.coach.Proof.Gain;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.game.Shape;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/**
 * One fault in one move: a claim, and the line that proves it.
 *
 * @param game the game before the move
 * @param topic what is said
 * @param kind the habit that the move goes against; one story can be told of several
 * @param squares what to point at, the most important first
 * @param proof what the move allowed or missed; a tip on principle has none
 * @param better a move to play instead, and what it achieves
 */
public record Advice(
        History game,
        Move move,
        Topic topic,
        Habit kind,
        Severity severity,
        List<Square> squares,
        @Nullable Proof proof,
        @Nullable Purpose better) {
    public Advice {
        squares = List.copyOf(squares);
    }

    /** A tip names a principle or a small loss; the other two need a large one. */
    public enum Severity {
        TIP,
        MISTAKE,
        BLUNDER;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The habits that the coach teaches. Their ids are part of the command line's output. */
    public enum Habit {
        CENTRE,
        DEVELOPMENT,
        SAME_PIECE_TWICE,
        CASTLE_LATE,
        EARLY_QUEEN,
        PAWN_GRAB,
        IGNORED_THREAT,
        KING_SHELTER,
        BAD_TRADE,
        TOO_FAST,
        HANGING_PIECE,
        MISSED_MATE,
        STALEMATE,
        TACTIC,
        ALLOWED_MATE,
        HANGING_PAWN,
        MISSED_CAPTURE,
        PROMOTION,
        KING_ATTACK,
        ALLOWED_DRAW;

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** The stories that the coach tells, each with a sentence of its own. */
    public enum Topic {
        /** The other side can gain what the proof says. */
        ALLOWED,
        /** The same, and it was already threatened. */
        IGNORED,
        /** The better move gains what the proof says. */
        MISSED,
        STALEMATE,
        REPETITION,
        FIFTY_MOVES,
        /** The position is much worse, with nothing yet to count. */
        LEAD_LOST,
        TROUBLE,
        /** The exact result of an ending changes. */
        WIN_LOST,
        WIN_LOST_BY_OPPOSITION,
        DRAW_LOST,
        DRAW_LOST_BY_OPPOSITION,
        WIN_TURNED_TO_LOSS,
        /** The result changes because the lone king can now step into the pawn's square, or no longer can. */
        PAWN_CAUGHT,
        PAWN_ESCAPES,
        PAWN_HUNT,
        EARLY_QUEEN,
        KING_SHELTER,
        CASTLING_GIVEN_UP,
        SAME_PIECE_TWICE,
        EARLY_ROOK,
        TOO_MANY_PAWN_MOVES,
        BISHOPS_PAWN,
        WING_PAWN,
        KNIGHT_ON_THE_RIM,
        NOT_CASTLED,
        TRADE_WHEN_BEHIND,
        TOO_FAST
    }

    /** It counts from 1 at the game's first move. */
    public int ply() {
        return game.plies() + 1;
    }

    public Position before() {
        return game.position();
    }

    /** Who made the move. */
    public Side side() {
        return before().turn();
    }

    /** Whether it is a mistake or a blunder. */
    public boolean isLoss() {
        return severity != Severity.TIP;
    }

    /** The pattern that explains it. A piece that can simply be taken needs none. */
    public Optional<Motif> motif() {
        return Optional.ofNullable(proof)
                .filter(line -> line.gain() != Gain.CAPTURE)
                .map(Proof::motif);
    }

    public boolean isMissedChance() {
        return topic == Topic.MISSED;
    }

    /** Whether the other side can gain something by force. */
    public boolean isPunished() {
        return topic == Topic.ALLOWED || topic == Topic.IGNORED;
    }

    /** Whether the very next move mates or takes a piece, or the move itself throws the win away by stalemate. */
    public boolean losesAtOnce() {
        return isLoss() && (topic == Topic.STALEMATE || (isPunished() && proof != null && proof.takesOneMove()));
    }

    /** Whether it throws away a piece or the win, or lets a mate happen that is near enough to be shown. */
    public boolean isWorthTakingBack() {
        return isLoss() && !isMissedChance() && (severity == Severity.BLUNDER || (proof != null && proof.isPlain()));
    }

    /** The arrows for the danger, in the position after the move. */
    public List<Shape> dangers() {
        return proof == null || proof.side() == side() ? List.of() : proof.arrows(Shape.Colour.RED);
    }

    /** Those arrows, and a green one for the better move. */
    public List<Shape> arrows() {
        Stream<Shape> green =
                Stream.ofNullable(better).map(good -> Shape.of(Shape.Colour.GREEN, before(), good.move()));
        return Stream.concat(dangers().stream(), green).toList();
    }

    /** The moves to play out on the board, from the position before the move. It is empty where there is nothing to show. */
    public List<Move> demonstration() {
        if (proof == null) {
            return List.of();
        }
        return proof.side() == side()
                ? proof.line()
                : Stream.concat(Stream.of(move), proof.line().stream()).toList();
    }

    Advice against(Habit other) {
        return new Advice(game, move, topic, other, severity, squares, proof, better);
    }
}
