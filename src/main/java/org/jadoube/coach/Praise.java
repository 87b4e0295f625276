package org.jadoube.coach;

import java.util.List;
import java.util.Optional;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.MatePatterns;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.engine.Analysis;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/**
 * A word for a move that was done well.
 *
 * @param square the piece that was won or saved, where it stood before the move; else where the move went
 * @param motif the pattern, for a tactic
 */
public record Praise(
        int ply,
        Position before,
        Move move,
        Merit merit,
        Square square,
        @Nullable Motif motif) {
    /** A small merit is mentioned only after so many half-moves without praise, or it would mean nothing. */
    private static final int PAUSE = 8;

    /** The ids are part of the command line's output. */
    public enum Merit {
        TACTIC_FOUND,
        PIECE_WON,
        MATE_STOPPED,
        PIECE_SAVED,
        CASTLED
    }

    public Side side() {
        return before.turn();
    }

    /** Whether it is worth saying, given what the same player last heard. */
    public boolean isDueAfter(@Nullable Praise last) {
        int wait = merit == Merit.TACTIC_FOUND || merit == Merit.PIECE_WON ? PAUSE / 2 : PAUSE;
        return last == null || ply <= last.ply || ply - last.ply >= wait;
    }

    /** For a move that has no fault, given the analysis of the position after it. */
    static Optional<Praise> of(PlayedMove turn, Analysis after) {
        return gain(turn, after)
                .or(() -> defence(turn))
                .or(() -> Optional.of(say(turn, Merit.CASTLED, turn.before().landing(turn.move()), null))
                        .filter(unused -> turn.before().isCastling(turn.move())
                                && turn.isOpening()
                                && !Captures.hasWinningCapture(turn.after())));
    }

    private static Optional<Praise> gain(PlayedMove turn, Analysis after) {

        Proof proof = Proof.of(
                turn.before(),
                turn.followedBy(after),
                PlayedMove.lastOf(turn.history()).map(PlayedMove::captured).orElse(List.of()));
        if (!proof.isPlain()) {
            return Optional.empty();
        }
        Square to = turn.move().to();
        return proof.motifs(turn.history()).stream()
                .filter(motif -> motif.isImmediate() && motif.kind() != MotifKind.HANGING_PIECE)
                .findFirst()
                .map(motif -> say(turn, Merit.TACTIC_FOUND, to, motif))
                .or(() -> Optional.of(say(turn, Merit.PIECE_WON, to, null))
                        .filter(unused -> turn.captures()
                                && !turn.recaptures()
                                && Captures.exchange(turn.before(), turn.move()) >= 2));
    }

    /** Needs no search, as only a mate in one or a piece that can be taken at once is counted. */
    static Optional<Praise> defence(PlayedMove turn) {
        if (turn.before().isCheck() || turn.after().isCheck() || turn.captures()) {
            return Optional.empty();
        }
        Position passed = turn.before().pass();
        if (MatePatterns.inOne(turn.after()).isPresent()
                || Captures.winOfAPiece(turn.after()).isPresent()) {
            return Optional.empty();
        }
        return MatePatterns.inOne(passed)
                .map(mate -> say(turn, Merit.MATE_STOPPED, mate.to(), null))
                .or(() ->
                        Captures.winOfAPiece(passed).map(capture -> say(turn, Merit.PIECE_SAVED, capture.to(), null)));
    }

    private static Praise say(PlayedMove turn, Merit merit, Square square, @Nullable Motif motif) {
        return new Praise(turn.ply(), turn.before(), turn.move(), merit, square, motif);
    }
}
