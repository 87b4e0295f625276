package org.jadoube.coach;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.game.Shape;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/**
 * One remark on one move.
 *
 * @param ply counts from 1 at the game's first move
 * @param squares what to point at, the most important first
 * @param arrows red for a danger, and green for the better move
 * @param proof the line that shows the loss, or the chance that was missed; tips on principle have none
 * @param motifs the patterns in the proof, the most telling first
 * @param better a move to play instead, in {@code before}
 */
public record Advice(
        int ply,
        Position before,
        Move move,
        Topic topic,
        Severity severity,
        List<Square> squares,
        List<Shape> arrows,
        @Nullable Proof proof,
        List<Motif> motifs,
        @Nullable Move better) {
    /** A pattern that comes later in a line than this is a detail, and not the reason. */
    private static final int FOLLOWED_PLIES = 3;

    public Advice {
        squares = List.copyOf(squares);
        arrows = List.copyOf(arrows);
        motifs = List.copyOf(motifs);
    }

    /** A tip names a principle; the other two need a proven loss. */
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
        KING_ATTACK;

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** What exactly went wrong, each with a sentence of its own. Of two remarks on a move, the earlier says more. */
    public enum Topic {
        STALEMATE(Habit.STALEMATE),
        ALLOWED_MATE(Habit.ALLOWED_MATE),
        MISSED_MATE(Habit.MISSED_MATE),
        IGNORED_THREAT(Habit.IGNORED_THREAT),
        POISONED_PAWN(Habit.PAWN_GRAB),
        LOSING_TRADE(Habit.BAD_TRADE),
        HANGING_PIECE(Habit.HANGING_PIECE),
        ALLOWED_PROMOTION(Habit.PROMOTION),
        HANGING_PAWN(Habit.HANGING_PAWN),
        KING_ATTACK(Habit.KING_ATTACK),
        ALLOWED_TACTIC(Habit.TACTIC),
        MISSED_CAPTURE(Habit.MISSED_CAPTURE),
        MISSED_PROMOTION(Habit.PROMOTION),
        MISSED_ATTACK(Habit.KING_ATTACK),
        MISSED_TACTIC(Habit.TACTIC),
        PAWN_HUNT(Habit.PAWN_GRAB),
        EARLY_QUEEN(Habit.EARLY_QUEEN),
        KING_SHELTER(Habit.KING_SHELTER),
        CASTLING_GIVEN_UP(Habit.CASTLE_LATE),
        SAME_PIECE_TWICE(Habit.SAME_PIECE_TWICE),
        EARLY_ROOK(Habit.DEVELOPMENT),
        TOO_MANY_PAWN_MOVES(Habit.DEVELOPMENT),
        WING_PAWN(Habit.CENTRE),
        KNIGHT_ON_THE_RIM(Habit.CENTRE),
        NOT_CASTLED(Habit.CASTLE_LATE),
        TRADE_WHEN_BEHIND(Habit.BAD_TRADE),
        TOO_FAST(Habit.TOO_FAST);

        private final Habit kind;

        Topic(Habit kind) {
            this.kind = kind;
        }
    }

    public Habit kind() {
        return topic.kind;
    }

    /** Who made the move. */
    public Side side() {
        return before.turn();
    }

    public boolean isLoss() {
        return severity != Severity.TIP;
    }

    /** The pattern that explains it. A piece that can simply be taken needs none. */
    public Optional<Motif> tellingMotif() {
        boolean simple = topic == Topic.STALEMATE
                || (proof != null && proof.line().size() == 1 && proof.gain() != Proof.Gain.MATE);
        return motifs.stream()
                .filter(motif -> motif.kind() != MotifKind.HANGING_PIECE && !simple)
                .filter(motif ->
                        motif.plies() <= FOLLOWED_PLIES || motif.position().isCheckmate())
                .findFirst();
    }

    /** Whether it says more than that something was lost. */
    boolean isNamed() {
        return kind() != Habit.TACTIC || !motifs.isEmpty();
    }

    /** The move lost nothing that its player had, but could have won something. */
    public boolean isMissedChance() {
        return proof != null && proof.from().turn() == side() && topic != Topic.STALEMATE;
    }

    /** Whether it throws away a piece or more, or lets a mate happen that is near enough to be shown. */
    public boolean isWorthTakingBack() {
        return isLoss() && !isMissedChance() && (severity == Severity.BLUNDER || (proof != null && proof.isPlain()));
    }

    static Advice tip(PlayedMove turn, Topic topic, List<Square> squares, @Nullable Move better) {
        List<Shape> arrows = better == null ? List.of() : List.of(Shape.of(Shape.Colour.GREEN, turn.before(), better));
        return new Advice(
                turn.ply(), turn.before(), turn.move(), topic, Severity.TIP, squares, arrows, null, List.of(), better);
    }
}
