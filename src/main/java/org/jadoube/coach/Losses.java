package org.jadoube.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jadoube.coach.Advice.Gravity;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.coach.Proof.Gain;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.game.Shape;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;
import org.jspecify.annotations.Nullable;

/** Proves what a move lost, by studying it beside the best one, and names the kind of loss. */
final class Losses {
    // In winning chance, out of 100.
    private static final double BLUNDER = 22;
    private static final double MISTAKE = 11;
    private static final double MISTAKE_WITH_NOTHING_TO_COUNT = 17;

    // In hundredths of a pawn. A piece given away is a lesson even in a game that is already decided.
    private static final int A_PIECE = 220;
    private static final int NEARLY_A_PAWN = 65;
    private static final int DECIDED = 500;

    private static final int FINDABLE_MATE = 3;

    private final PlayedMove turn;
    private final ScoredLine best;
    private final ScoredLine played;
    private final Proof missed;
    private final @Nullable Proof refutation;

    private Losses(PlayedMove turn, ScoredLine best, ScoredLine played) {
        this.turn = turn;
        this.best = best;
        this.played = played;
        missed = Proof.of(turn.before(), best, List.of());
        List<Move> replies = played.moves().subList(1, played.moves().size());
        Score score = played.score().negated();
        refutation = replies.isEmpty() ? null : Proof.of(turn.after(), new ScoredLine(score, replies), turn.captured());
    }

    /** The advice on a move, with the best score to be had before it and the score that it left, both the mover's. */
    record MoveVerdict(List<Advice> advice, Score before, Score after) {}

    /** Studies only moves that look costly at a glance, and pawn grabs, since traps are made to pass a glance. */
    static MoveVerdict judge(PlayedMove turn, Analysis before, Analysis after, Analyst analyst) {
        Score left = after.score().negated();
        boolean looksCostly = before.score().value() - left.value() >= NEARLY_A_PAWN
                || before.score().mates();

        if (!(looksCostly || Principles.huntsPawn(turn)) || after.position().isCheckmate()) {
            return new MoveVerdict(List.of(), before.score(), left);
        }
        ScoredLine played = analyst.study(turn);
        ScoredLine best = analyst.studyAlternatives(turn).orElse(played);
        if (best.score().value() <= played.score().value()) {
            return new MoveVerdict(List.of(), played.score(), played.score());
        }
        return new MoveVerdict(new Losses(turn, best, played).advice(before, analyst), best.score(), played.score());
    }

    private List<Advice> advice(Analysis before, Analyst analyst) {
        if (turn.after().isStalemate()) {
            Square king = turn.after().king(turn.side().other()).orElseThrow();
            return cost() < A_PIECE ? List.of() : List.of(say(Topic.STALEMATE, Gravity.BLUNDER, king, missed));
        }
        List<Advice> advice = new ArrayList<>();
        Gravity severity = severity();
        if (missesMate()) {
            Gravity gravity =
                    played.score().mates() ? Gravity.TIP : severity == Gravity.BLUNDER ? severity : Gravity.MISTAKE;
            advice.add(say(Topic.MISSED_MATE, gravity, best.first().to(), missed));
        }
        boolean worthSaying = severity != Gravity.TIP || Math.abs(best.score().value()) < DECIDED;
        if (refutation != null && isRefuted(refutation) && worthSaying && !missesMoreThan(refutation)) {
            Optional<Threat> threat = analyst.threat(turn.history(), before);
            for (Topic topic : causes(refutation, threat)) {
                advice.add(say(topic, severity, refutation.first().to(), refutation));
            }
        }
        if (advice.isEmpty() && severity != Gravity.TIP) {
            boolean allowed =
                    refutation != null && (isRefuted(refutation) ? !missesMoreThan(refutation) : !missed.isConcrete());
            Proof proof = allowed && refutation != null ? refutation : missed;
            advice.add(say(
                    allowed ? Topic.ALLOWED_TACTIC : Topic.MISSED_TACTIC,
                    severity,
                    proof.first().to(),
                    proof));
        }
        return advice;
    }

    private List<Topic> causes(Proof reply, Optional<Threat> threat) {
        List<Topic> topics = new ArrayList<>();
        Position after = turn.after();
        Move first = reply.first();
        boolean takesMover = first.to() == turn.move().to() && after.isCapture(first);
        if (!takesMover
                && threat.filter(known -> known.proof().first().to() == first.to())
                        .isPresent()) {
            topics.add(Topic.IGNORED_THREAT);
        }
        if (Principles.huntsPawn(turn)) {
            topics.add(Topic.POISONED_PAWN);
        }
        boolean trade = takesMover && turn.captures() && turn.role().value() > Captures.sum(turn.captured());
        if (trade && reply.gain() == Gain.MATERIAL) {
            topics.add(Topic.LOSING_TRADE);
        }
        boolean hangs = after.isCapture(first)
                && Captures.victim(after, first) != Role.PAWN
                && Captures.exchange(after, first) - (takesMover ? Captures.sum(turn.captured()) : 0) >= 2;
        if (hangs && (!trade || turn.captured().contains(Role.PAWN))) {
            topics.add(Topic.HANGING_PIECE);
        }
        return topics;
    }

    /** A tip here means that too little was lost to call the move a mistake. */
    private Gravity severity() {
        double chance = best.score().winningChance() - played.score().winningChance();
        boolean refuted = refutation != null && isRefuted(refutation);
        boolean concrete = refuted || (missed.isConcrete() && cost() >= NEARLY_A_PAWN);
        if (chance >= BLUNDER) {
            return concrete || chance >= 1.5 * BLUNDER ? Gravity.BLUNDER : Gravity.MISTAKE;
        }
        boolean plain = refuted
                && refutation != null
                && cost() >= A_PIECE
                && refutation.line().size() <= 3
                && (refutation.gain() == Gain.MATE
                        || (refutation.points() >= 2
                                && !best.score().isMate()
                                && !played.score().isMate()));
        return plain || chance >= (concrete ? MISTAKE : MISTAKE_WITH_NOTHING_TO_COUNT) ? Gravity.MISTAKE : Gravity.TIP;
    }

    /** The reply must gain something, and the best move must have done better. */
    private boolean isRefuted(Proof reply) {
        return reply.isConcrete()
                && cost() >= NEARLY_A_PAWN
                && !best.score().isMated()
                && !played.score().mates();
    }

    /** A piece left untaken says more than the pawn that is then lost. */
    private boolean missesMoreThan(Proof reply) {
        return reply.gain() == Gain.MATERIAL && reply.points() == 1 && missed.points() > 2;
    }

    /** A slower mate is worth a word only when there was one on the spot. */
    private boolean missesMate() {
        return best.score().mates() && best.score().mateIn() <= (played.score().mates() ? 1 : FINDABLE_MATE);
    }

    private int cost() {
        return best.score().value() - played.score().value();
    }

    private Advice say(Topic topic, Gravity severity, Square square, Proof proof) {
        List<Shape> arrows = new ArrayList<>();
        if (proof.from().turn() != turn.side()) {
            arrows.addAll(proof.arrows());
        }
        arrows.add(Shape.of(Shape.Colour.GREEN, turn.before(), best.first()));
        return new Advice(
                turn.ply(), turn.before(), turn.move(), topic, severity, List.of(square), arrows, proof, best.first());
    }
}
