package org.jadoube.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jadoube.coach.Advice.Severity;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.coach.Proof.Gain;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.Motif;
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
    private static final double MISTAKE = 8;
    private static final double MISTAKE_WITH_NOTHING_TO_COUNT = 9;

    // In hundredths of a pawn. A piece given away is a lesson even in a game that is already decided.
    private static final int A_PIECE = 220;
    private static final int NEARLY_A_PAWN = 60;
    private static final int DECIDED = 500;

    private static final int FINDABLE_MATE = 3;
    private static final int PLAIN_PLIES = 5;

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
    record MoveVerdict(List<Advice> advice, Score before, Score after) {
        boolean isAboutTheBest() {
            return after.mates() || before.value() - after.value() < NEARLY_A_PAWN;
        }
    }

    /** Studies only moves that look costly at a glance, and pawn grabs, since traps are made to pass a glance. */
    static MoveVerdict judge(PlayedMove turn, Analysis before, Analysis after, Analyst analyst) {
        Score left = after.score().negated();
        boolean looksCostly = before.score().value() - left.value() >= NEARLY_A_PAWN
                || before.score().mates()
                || left.isMated();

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
            return cost() < A_PIECE ? List.of() : List.of(say(Topic.STALEMATE, Severity.BLUNDER, king, missed));
        }
        List<Advice> advice = new ArrayList<>();
        Severity severity = severity();
        Severity atLeastAMistake = severity == Severity.BLUNDER ? severity : Severity.MISTAKE;
        if (refutation != null && allowsMate()) {
            advice.add(say(Topic.ALLOWED_MATE, best.score().isMated() ? Severity.TIP : atLeastAMistake, refutation));
        }
        if (missesMate()) {
            advice.add(say(Topic.MISSED_MATE, played.score().mates() ? Severity.TIP : atLeastAMistake, missed));
        }
        // A piece that goes for so small a cost was lost anyway.
        boolean worthSaying = severity != Severity.TIP
                || (Math.abs(best.score().value()) < DECIDED && refutation != null && !refutation.isPlain());
        if (refutation != null && isRefuted(refutation) && worthSaying && !missesMore()) {
            Optional<Threat> threat = analyst.threat(turn.history(), before);
            for (Topic topic : causes(refutation, threat)) {
                advice.add(say(topic, severity, refutation));
            }
        }
        if (severity != Severity.TIP
                && advice.stream()
                        .allMatch(said -> said.topic() == Topic.IGNORED_THREAT
                                && said.motifs().isEmpty())) {
            otherCause(severity)
                    .filter(cause -> advice.isEmpty() || cause.isNamed())
                    .ifPresent(advice::add);
        }
        return advice;
    }

    /** What the move allowed or what it missed: whichever has a name, and otherwise whichever can be counted. */
    private Optional<Advice> otherCause(Severity severity) {
        List<Advice> causes = new ArrayList<>();
        if (refutation != null && !missesMore()) {
            causes.add(say(allowedTopic(refutation), severity, refutation));
        }
        if (causes.isEmpty()
                || missed.gain() == Gain.MATE
                || leavesPrey()
                || missed.points() > Proof.of(turn.before(), played, List.of()).points()) {
            causes.add(
                    refutation != null && isRefuted(refutation) ? causes.size() : 0,
                    say(missedTopic(), severity, missed));
        }
        return causes.stream()
                .filter(Advice::isNamed)
                .findFirst()
                .or(() -> causes.stream().findFirst());
    }

    private boolean leavesPrey() {
        return missed.prey().filter(square -> square != turn.move().to()).isPresent();
    }

    private Topic allowedTopic(Proof reply) {
        if (Principles.huntsPawn(turn)) {
            return Topic.POISONED_PAWN;
        }
        if (!reply.motifs(turn.history().play(turn.move())).isEmpty()) {
            return Topic.ALLOWED_TACTIC;
        }
        Optional<Topic> hanging = hanging(reply);
        if (hanging.isPresent()) {
            return hanging.get();
        }
        if (reply.runsAPawn()) {
            return Topic.ALLOWED_PROMOTION;
        }
        boolean takesMover = reply.first().to() == turn.move().to();
        return reply.attacksKing() && !takesMover ? Topic.KING_ATTACK : Topic.ALLOWED_TACTIC;
    }

    /** A piece that has just taken another, and is taken back, was traded and not left hanging. */
    private Optional<Topic> hanging(Proof reply) {
        return reply.prey()
                .filter(square -> square != turn.move().to()
                        || Captures.sum(turn.captured())
                                < Math.min(Role.KNIGHT.value(), turn.role().value()))
                .map(square ->
                        Captures.roleOn(turn.after(), square) == Role.PAWN ? Topic.HANGING_PAWN : Topic.HANGING_PIECE);
    }

    private Topic missedTopic() {
        if (missed.gain() == Gain.MATE) {
            return Topic.MISSED_MATE;
        }
        if (leavesPrey()) {
            return Topic.MISSED_CAPTURE;
        }
        if (!missed.motifs(turn.history()).isEmpty()) {
            return Topic.MISSED_TACTIC;
        }
        if (missed.runsAPawn()) {
            return Topic.MISSED_PROMOTION;
        }
        return missed.attacksKing() ? Topic.MISSED_ATTACK : Topic.MISSED_TACTIC;
    }

    private List<Topic> causes(Proof reply, Optional<Threat> threat) {
        List<Topic> topics = new ArrayList<>();
        Position after = turn.after();
        Move first = reply.first();
        boolean takesMover = first.to() == turn.move().to() && after.isCapture(first);
        boolean stoodBefore = reply.prey().isPresent()
                && !turn.before().isCheck()
                && Captures.winOfAPiece(turn.before().pass()).map(Move::to).equals(reply.prey());
        if (!takesMover
                && (stoodBefore
                        || threat.filter(known -> known.proof().first().to() == first.to())
                                .isPresent())) {
            topics.add(Topic.IGNORED_THREAT);
        }
        if (Principles.huntsPawn(turn)) {
            topics.add(Topic.POISONED_PAWN);
        }
        if (reply.runsAPawn()) {
            topics.add(Topic.ALLOWED_PROMOTION);
        }
        if (reply.gain() != Gain.MATERIAL) {
            return topics;
        }
        boolean trade = takesMover && turn.captures() && turn.role().value() > Captures.sum(turn.captured());
        if (trade) {
            topics.add(Topic.LOSING_TRADE);
        }
        hanging(reply).ifPresent(topics::add);
        return topics;
    }

    /** A tip here means that too little was lost to call the move a mistake. */
    private Severity severity() {
        double chance = best.score().winningChance() - played.score().winningChance();
        boolean refuted = refutation != null && isRefuted(refutation);
        boolean concrete = refuted || (missed.isConcrete() && cost() >= NEARLY_A_PAWN);
        if (chance >= BLUNDER) {
            return concrete || chance >= 1.5 * BLUNDER ? Severity.BLUNDER : Severity.MISTAKE;
        }
        // Where the game is decided the winning chance hardly moves, so what was lost is counted instead.
        boolean plain = refuted
                && refutation != null
                && refutation.isPlain()
                && cost() >= A_PIECE
                && (refutation.gain() == Gain.MATE
                        || (!best.score().isMate()
                                && !played.score().isMate()
                                && refutation.line().size() <= PLAIN_PLIES));
        return plain || chance >= (concrete ? MISTAKE : MISTAKE_WITH_NOTHING_TO_COUNT)
                ? Severity.MISTAKE
                : Severity.TIP;
    }

    /** The reply must gain something, and the best move must have done better. */
    private boolean isRefuted(Proof reply) {
        return reply.isConcrete()
                && cost() >= NEARLY_A_PAWN
                && !best.score().isMated()
                && !played.score().mates();
    }

    /** A piece left untaken says more than the pawn that is then lost. */
    private boolean missesMore() {
        return missed.gain() != Gain.MATE
                && refutation != null
                && refutation.gain() == Gain.MATERIAL
                && missed.points() > refutation.points() + 1;
    }

    /** A mate that could not be stopped is still named when a move lets it come at once. */
    private boolean allowsMate() {
        int moves = -played.score().mateIn();
        return played.score().isMated()
                && (best.score().isMated() ? moves == 1 : moves <= Proof.NEAR_MATE || severity() != Severity.TIP);
    }

    /** A slower mate is worth a word only when there was one on the spot. */
    private boolean missesMate() {
        return best.score().mates() && best.score().mateIn() <= (played.score().mates() ? 1 : FINDABLE_MATE);
    }

    private int cost() {
        return best.score().value() - played.score().value();
    }

    private Advice say(Topic topic, Severity severity, Proof proof) {
        boolean aboutPrey =
                topic == Topic.HANGING_PIECE || topic == Topic.HANGING_PAWN || topic == Topic.MISSED_CAPTURE;
        Square target = proof.first().to();
        return say(topic, severity, aboutPrey ? proof.prey().orElse(target) : target, proof);
    }

    private Advice say(Topic topic, Severity severity, Square square, Proof proof) {
        boolean punished = proof.from().turn() != turn.side();
        List<Motif> motifs = proof.motifs(punished ? turn.history().play(turn.move()) : turn.history());
        List<Shape> arrows = new ArrayList<>();
        if (punished) {
            arrows.addAll(proof.arrows());
            motifs.stream()
                    .limit(1)
                    .filter(Motif::isImmediate)
                    .flatMap(motif -> motif.arrows().stream())
                    .filter(arrow -> arrows.stream()
                            .noneMatch(drawn -> drawn.from() == arrow.from() && drawn.to() == arrow.to()))
                    .toList()
                    .forEach(arrows::add);
        }
        arrows.add(Shape.of(Shape.Colour.GREEN, turn.before(), best.first()));
        return new Advice(
                turn.ply(),
                turn.before(),
                turn.move(),
                topic,
                severity,
                List.of(square),
                arrows,
                proof,
                motifs,
                best.first());
    }
}
