package org.jadoube.coach;

import java.util.List;
import java.util.Optional;
import org.jadoube.coach.Proof.Gain;
import org.jadoube.coach.Purpose.Aim;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.MatePatterns;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.engine.ScoredLine;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/** A word for a move that was done well, with what it achieved. */
public record Praise(Merit merit, Purpose purpose) {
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

    /** It counts from 1 at the game's first move. */
    public int ply() {
        return purpose.proof().start().plies() + 1;
    }

    public Side side() {
        return purpose.from().turn();
    }

    /** Whether it is worth saying, given what the same player last heard. */
    public boolean isDueAfter(@Nullable Praise last) {
        int wait = merit == Merit.TACTIC_FOUND || merit == Merit.PIECE_WON ? PAUSE / 2 : PAUSE;
        return last == null || ply() <= last.ply() || ply() - last.ply() >= wait;
    }

    /** Whether a move might earn praise, by a quick look at it. Most moves need no more. */
    static boolean seemsEarned(PlayedMove turn, ScoredLine line) {
        List<Move> opening = line.moves().subList(0, Math.min(3, line.moves().size()));
        return winsAPiece(turn)
                || meetsAThreat(turn)
                || (turn.before().isCastling(turn.move()) && turn.isOpening())
                || Motif.in(new Combination(turn.history(), opening)).stream()
                        .anyMatch(motif -> motif.isImmediate() && motif.kind() != MotifKind.HANGING_PIECE);
    }

    /** For a move that is about the best, given the best play after it. */
    static Optional<Praise> of(PlayedMove turn, ScoredLine line, Prover prover) {
        if (turn.before().isCastling(turn.move()) && turn.isOpening() && !Captures.hasWinningCapture(turn.after())) {
            return Optional.of(new Praise(Merit.CASTLED, new Purposes(prover, turn.history(), line).as(Aim.CASTLES)));
        }
        List<Role> conceded =
                PlayedMove.lastOf(turn.history()).map(PlayedMove::captured).orElse(List.of());
        Optional<Proof> gain = prover.of(turn.history(), line, conceded).filter(Proof::isPlain);
        if (gain.isPresent()) {
            var wins = new Purpose(Aim.WINS, gain.get(), null, null);
            Motif motif = gain.get().motif();
            if (gain.get().gain() == Gain.CAPTURE) {
                return Optional.of(new Praise(Merit.PIECE_WON, wins)).filter(unused -> winsAPiece(turn));
            }
            return Optional.of(new Praise(Merit.TACTIC_FOUND, wins))
                    .filter(unused -> motif != null && motif.isImmediate());
        } else if (line.score().isMated() || prover.net(turn.history(), line) < 0) {
            return Optional.empty();
        }
        return meetsAThreat(turn)
                ? new Purposes(prover, turn.history(), line).defence().flatMap(Praise::ofDefence)
                : Optional.empty();
    }

    /** Whether a quiet move leaves no mate in one and no piece to take, where there was one. It needs no search. */
    static boolean meetsAThreat(PlayedMove turn) {
        return !turn.before().isCheck()
                && !turn.after().isCheck()
                && !turn.captures()
                && hasBlow(turn.before().pass())
                && !hasBlow(turn.after());
    }

    private static Optional<Praise> ofDefence(Purpose defence) {
        return Optional.ofNullable(defence.threat())
                .filter(threat -> threat.takesOneMove() && defence.aim() != Aim.PARRIES && defence.aim() != Aim.TRADES)
                .map(threat ->
                        new Praise(threat.gain() == Gain.MATE ? Merit.MATE_STOPPED : Merit.PIECE_SAVED, defence));
    }

    private static boolean winsAPiece(PlayedMove turn) {
        return turn.captures()
                && !turn.recaptures()
                && Captures.exchange(turn.before(), turn.move()) >= Captures.A_PIECE;
    }

    private static boolean hasBlow(Position position) {
        return MatePatterns.inOne(position).isPresent()
                || Captures.winOfAPiece(position).isPresent();
    }
}
