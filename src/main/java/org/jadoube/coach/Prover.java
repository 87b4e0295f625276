package org.jadoube.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jadoube.coach.Proof.Gain;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.game.Material;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;

/** Turns a search's line into the simplest claim that it proves, or into none. */
final class Prover {
    /** Where a mate is further off than this, the material that falls on the way says more. */
    private static final int FAR_MATE = 5;

    /** A gain must be in hand within so many plies, and still be there two plies later. */
    private static final int LONGEST_CLAIM = 7;

    private static final int PLAYED_OUT = LONGEST_CLAIM + 2;

    /** How many of the richest captures are tried as the simple story. */
    private static final int CAPTURES_TRIED = 2;

    /** A capture really works if each pawn's worth of it is worth this much in the score. */
    private static final int SCORE_A_POINT = 50;

    // In hundredths of a pawn.
    private static final int PAWN = 100;
    private static final int SLIP = 150;
    private static final int COMPENSATION = 350;

    final Analyst analyst;

    Prover(Analyst analyst) {
        this.analyst = analyst;
    }

    /**
     * What a line gains by its own first move.
     *
     * @param conceded what the move before the line took, if that is to be counted against it
     */
    Optional<Proof> of(History start, ScoredLine line, List<Role> conceded) {
        return of(start, line, conceded, 0);
    }

    /** @param slack how much more of a simple capture may be given back later, in pawns */
    private Optional<Proof> of(History start, ScoredLine line, List<Role> conceded, int slack) {
        Score score = line.score();
        if (score.mates() && score.mateIn() <= FAR_MATE) {
            return Optional.of(mate(start, line));
        }
        List<Move> moves = analyst.playedOut(start, line, PLAYED_OUT);
        List<Tally> tallies = Tally.whereQuiet(start.position(), moves, conceded);
        int lasting = last(tallies);
        Optional<Proof> capture = capture(start, moves, conceded)
                .filter(simple -> lasts(simple.points(), lasting > 0 || slack > 1 ? lasting + slack : lasting));
        Optional<Proof> combination = combination(start, moves, tallies).filter(proof -> isBestDefence(proof, score));
        return simpler(capture, combination)
                .or(() -> Optional.of(line).filter(unused -> score.mates()).map(far -> mate(start, far)));
    }

    /**
     * What the side to move gains. Where a piece can simply be taken that is the story, even if the search has a cleverer way.
     *
     * @param par the score that this side would have without the chance
     * @param doomed what it would have lost without the chance, in pawns, which does not undo a capture
     */
    Optional<Proof> simplest(History start, ScoredLine best, List<Role> conceded, Score par, int doomed) {
        Optional<Proof> story = of(start, best, conceded, doomed + 1);
        if (story.filter(proof -> proof.isMateIn(FAR_MATE)).isPresent()) {
            return story;
        }
        Position position = start.position();
        List<Move> captures = Captures.netting(position, Captures.sum(conceded) + 1);
        for (Move capture : captures.subList(0, Math.min(CAPTURES_TRIED, captures.size()))) {
            int points = Captures.exchange(position, capture) - Captures.sum(conceded);
            if (capture.equals(best.first())
                    || story.filter(known -> known.gain() == Gain.CAPTURE && known.points() >= points)
                            .isPresent()) {
                break;
            }
            ScoredLine line = analyst.after(start, capture, Analyst.GLANCE);
            int wanted =
                    Math.min(par.value() + SCORE_A_POINT * points, best.score().value() - Analyst.MARGIN / 2);
            if (line.score().value() >= wanted) {
                story = simpler(
                        of(start, line, conceded, doomed + 1).filter(proof -> proof.gain() == Gain.CAPTURE), story);
            }
        }
        return story;
    }

    /** What the other side would gain if it could move again. There is none to tell while the king is in check. */
    Optional<Proof> threat(History game) {
        Position position = game.position();
        if (position.isCheck() || position.legalMoves().isEmpty()) {
            return Optional.empty();
        }
        Score par = analyst.ask(game, Analyst.GLANCE).score().negated();
        History passed = History.from(position.pass());
        return analyst.ask(passed, Analyst.GLANCE).lines().stream()
                .findFirst()
                .filter(line -> line.score().mates() || line.score().value() - par.value() >= Analyst.MARGIN)
                .flatMap(line -> simplest(passed, line, List.of(), par, 0));
    }

    /** The material that a line has gained once it is played out; negative for a loss. */
    int net(History start, ScoredLine line) {
        return outcome(start, line).points();
    }

    /** What has changed hands once a line is played out. */
    Tally outcome(History start, ScoredLine line) {
        return Tally.of(start.position(), analyst.playedOut(start, line, PLAYED_OUT), List.of());
    }

    private Proof mate(History start, ScoredLine line) {
        int mateIn = line.score().mateIn();
        List<Move> moves = analyst.playedOut(start, line, 2 * mateIn - 1);
        Motif pattern = Motif.in(new Combination(start, moves)).stream()
                .filter(motif -> motif.kind() == MotifKind.BACK_RANK_MATE || motif.kind() == MotifKind.SMOTHERED_MATE)
                .findFirst()
                .orElse(null);
        return new Proof(start, moves, Gain.MATE, mateIn, List.of(), List.of(), pattern);
    }

    private static Optional<Proof> capture(History start, List<Move> moves, List<Role> conceded) {
        Position position = start.position();
        if (!position.isCapture(moves.get(0))) {
            return Optional.empty();
        }
        List<Move> exchange = Captures.exchangeLine(position, moves.get(0));
        Tally tally = Tally.of(position, exchange, conceded);
        if (tally.points() < 1 || tally.queens() != 0) {
            return Optional.empty();
        }
        Motif free = Motif.in(new Combination(start, exchange)).stream()
                .filter(motif -> motif.kind() == MotifKind.HANGING_PIECE)
                .findFirst()
                .orElse(null);
        return Optional.of(
                new Proof(start, exchange, Gain.CAPTURE, tally.points(), tally.won(), tally.conceded(), free));
    }

    /** The line as far as the first place at which most of its lasting gain is in hand. */
    private static Optional<Proof> combination(History start, List<Move> moves, List<Tally> tallies) {
        int lasting = last(tallies);
        List<Tally> gains = tallies.stream()
                .filter(tally -> tally.plies() <= LONGEST_CLAIM + (tally.queens() > 0 ? 2 : 0))
                .filter(tally -> tally.points() > 0 && lasts(tally.points(), lasting))
                .toList();
        List<Proof> proofs = gains.stream()
                .map(tally -> proof(start, moves, tally))
                .filter(Prover::isFirm)
                .toList();
        int most = proofs.stream().mapToInt(Proof::points).max().orElse(0);
        return proofs.stream()
                .filter(proof -> proof.isPlain() && proof.points() >= most - Captures.A_PIECE)
                .findFirst()
                .or(() -> proofs.stream()
                        .filter(proof -> proof.points() >= most - 1)
                        .findFirst());
    }

    private static Proof proof(History start, List<Move> moves, Tally tally) {
        List<Move> line = moves.subList(0, tally.plies());
        boolean queens = tally.queens() > 0;
        Motif motif = Motif.in(new Combination(start, line)).stream()
                .filter(found -> !queens && explains(found, start.position(), line, tally))
                .min(Comparator.comparing(found -> !found.isImmediate()))
                .orElse(null);
        return new Proof(
                start,
                line,
                queens ? Gain.PROMOTION : Gain.MATERIAL,
                tally.points(),
                tally.won(),
                tally.conceded(),
                motif);
    }

    /** A line that ends far better than the search foresaw has a slip by the defender in it, or leaves out their counterplay. */
    private boolean isBestDefence(Proof proof, Score foreseen) {
        History end = proof.end();
        Score reached = analyst.ask(end, Analyst.PROBE).score();
        int value = end.position().turn() == proof.side() ? reached.value() : -reached.value();
        int lead = PAWN * Material.lead(proof.side(), end.position());
        return foreseen.mates()
                || (value - foreseen.value() <= SLIP + Math.abs(foreseen.value()) / 4
                        && (proof.isPlain() || lead - foreseen.value() <= COMPENSATION));
    }

    /** Pawns that fall several moves later, by no pattern, may be no more than an accident of the search. */
    private static boolean isFirm(Proof proof) {
        return proof.gain() == Gain.PROMOTION
                || proof.motif() != null
                || (proof.points() >= Captures.A_PIECE && proof.won().get(0) != Role.PAWN)
                || (proof.line().size() <= 3 && proof.from().isCapture(proof.first()));
    }

    /** Whether a pattern comes at once, or after one forcing move, and its own pieces bring in most of the gain. */
    private static boolean explains(Motif motif, Position from, List<Move> line, Tally tally) {
        int begins = motif.plies() / 2 * 2;
        boolean forced = from.isCapture(line.get(0)) || from.play(line.get(0)).isCheck();
        if (motif.kind() == MotifKind.HANGING_PIECE || begins > (forced ? 2 : 0) || begins >= line.size()) {
            return false;
        }
        if (motif.kind() == MotifKind.SKEWER
                && line.get(begins).to() != motif.squares().get(0)) {
            // A piece that was standing there all along does not make a skewer.
            return false;
        }
        if (motif.kind() == MotifKind.TRAPPED_PIECE) {
            return tally.won()
                    .contains(Captures.roleOn(motif.position(), motif.squares().get(0)));
        }
        int atOnce = 0;
        int later = 0;
        Position position = from;
        for (int ply = 0; ply < line.size(); ply++) {
            Move move = line.get(ply);
            boolean belongs = motif.squares().contains(move.to())
                    || (motif.kind() != MotifKind.FORK && motif.squares().contains(move.from()));
            int prize = belongs && ply % 2 == 0 ? Captures.prize(position, move) : 0;
            atOnce += ply == begins ? prize : 0;
            later += ply > begins && ply <= begins + 4 ? prize : 0;
            position = position.play(move);
        }
        return later > 0 && atOnce + later >= tally.points() - 1;
    }

    /** Taking a piece is told before any combination that does not plainly win more. */
    private static Optional<Proof> simpler(Optional<Proof> capture, Optional<Proof> other) {
        if (capture.isEmpty() || other.isEmpty()) {
            return capture.or(() -> other);
        }
        Proof rival = other.get();
        int points = capture.get().points();
        int slack = points < Captures.A_PIECE || rival.isPlain() ? 1 : points;
        return rival.gain() == Gain.MATE || rival.points() <= points + (rival.gain() == Gain.CAPTURE ? 0 : slack)
                ? capture
                : other;
    }

    /** Whether a gain is still there at the end of the line, give or take a pawn. */
    private static boolean lasts(int points, int atEnd) {
        return atEnd >= Math.max(1, points - 1 - points / 4);
    }

    private static int last(List<Tally> tallies) {
        return tallies.isEmpty() ? 0 : tallies.get(tallies.size() - 1).points();
    }
}
