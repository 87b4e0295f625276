package org.jadoube.coach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.arbiter.Claim;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.coach.Advice.Severity;
import org.jadoube.coach.Advice.Topic;
import org.jadoube.coach.Proof.Gain;
import org.jadoube.coach.Purpose.Aim;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.game.opening.Book;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Role;
import org.jadoube.rules.Square;

/** Compares a move with the best one, and tells the simplest true story of what it lost. This is the one scale of severity. */
final class Losses {
    // In winning chance, out of 100. A loss that cannot be counted has to be larger, as the search is less sure of it.
    private static final double BLUNDER = 22;
    private static final double MISTAKE = 8;
    private static final double UNCOUNTED_BLUNDER = 33;
    private static final double UNCOUNTED_MISTAKE = 9.5;
    private static final double DOUBTFUL = 5.5;

    // In hundredths of a pawn. A piece given away is a lesson even in a game that is already decided.
    private static final int A_PAWN = 100;
    private static final int A_PIECE = 220;
    private static final int WINNING = 290;
    private static final int DECIDED = 500;

    private static final int FINDABLE_MATE = 3;
    private static final int SHOWN_PLIES = 4;

    private final Prover prover;
    private final PlayedMove turn;
    private final ScoredLine best;
    private final ScoredLine played;
    private final Purposes purposes;

    Losses(Prover prover, PlayedMove turn, ScoredLine best, ScoredLine played) {
        this.prover = prover;
        this.turn = turn;
        this.best = best;
        this.played = played;
        purposes = new Purposes(prover, turn.history(), best);
    }

    /** The story, once for each habit that it goes against; nothing unless the best move is clearly better. */
    List<Advice> advice() {
        Analyst analyst = prover.analyst;
        if (analyst.isExact(turn.before()) && analyst.isExact(turn.after()) && draw().isEmpty()) {
            var exact = new ExactLoss(analyst.tables, turn);
            if (exact.changesResult()) {
                // A piece that is simply given away says more than the result does.
                return allowedGain()
                        .filter(Proof::takesOneMove)
                        .map(proof -> allowed(proof, Severity.BLUNDER))
                        .orElseGet(() -> List.of(exact.advice(best, played, purposes.find())));
            } else if (!best.score().isMate() || !played.score().isMate()) {
                return List.of();
            }
        }
        if (best.score().isMated()) {
            return hastensMate();
        } else if (played.score().mates()) {
            boolean onTheSpot = best.score().mates() && best.score().mateIn() == 1 && cost() > 0;
            return onTheSpot ? missed(missedGain().orElseThrow(), Severity.TIP) : List.of();
        } else if (cost() < (Book.has(turn.before(), turn.move()) ? A_PIECE : Analyst.MARGIN)) {
            return List.of();
        }
        Optional<Topic> draw = draw();
        if (draw.isPresent() && cost() >= A_PIECE) {
            return drawn(draw.get());
        }
        Optional<Proof> allowed = allowedGain();
        Optional<Proof> missed = missedGain();
        List<Advice> ofAllowed = allowed.flatMap(
                        proof -> severityOfAllowed(proof).map(severity -> allowed(proof, severity)))
                .orElse(List.of());
        List<Advice> ofMissed = missed.flatMap(
                        proof -> severityOfMissed(proof).map(severity -> missed(proof, severity)))
                .orElse(List.of());
        if (ofAllowed.isEmpty() && ofMissed.isEmpty()) {
            return chance() >= UNCOUNTED_MISTAKE && !isStillDecided() ? uncounted() : List.of();
        } else if (ofAllowed.isEmpty() || ofMissed.isEmpty()) {
            return ofAllowed.isEmpty() ? ofMissed : ofAllowed;
        }
        boolean missedFirst = leads(missed.orElseThrow(), allowed.orElseThrow());
        Severity worse = Collections.max(
                List.of(ofAllowed.get(0).severity(), ofMissed.get(0).severity()));
        List<Advice> told = missedFirst ? missed(missed.get(), worse) : allowed(allowed.get(), worse);
        // The other story is told as well if it is a loss of its own, so that the scorecard counts it.
        Proof other = missedFirst ? allowed.get() : missed.get();
        List<Advice> more = missedFirst ? ofAllowed : ofMissed;
        return Stream.concat(told.stream(), more.stream().filter(advice -> other.isPlain()))
                .toList();
    }

    /** What the other side can now gain, if the best move would have denied it that. */
    private Optional<Proof> allowedGain() {
        int otherwise = prover.net(turn.history(), best);
        return replies()
                .flatMap(line -> prover.simplest(
                        turn.history().play(turn.move()),
                        line,
                        turn.captured(),
                        best.score().negated(),
                        best.score().isMate() || turn.before().isCapture(best.first()) ? 0 : Math.max(0, otherwise)))
                .filter(proof -> proof.gain() == Gain.MATE || isDifference(proof, otherwise));
    }

    /** What the best move gains, unless the move that was played gains it too. */
    private Optional<Proof> missedGain() {
        return prover.of(turn.history(), best, List.of())
                .filter(proof -> !proof.startsByTaking()
                        || proof.first().to() != turn.move().to())
                .filter(proof -> proof.gain() == Gain.MATE || isDifference(proof, -prover.net(turn.history(), played)));
    }

    /** Whether a gain is a real difference between the two moves, given what the mover has by the other one. */
    private boolean isDifference(Proof proof, int otherwise) {
        return otherwise + proof.points()
                        >= (proof.gain() == Gain.CAPTURE && cost() >= A_PIECE
                                ? 1
                                : Math.min(Captures.A_PIECE, proof.points()))
                && (proof.points() < Captures.A_PIECE || cost() >= A_PAWN);
    }

    /** The larger loss leads. Of two that are much the same, the simpler does. */
    private static boolean leads(Proof missed, Proof allowed) {
        if (allowed.isMateIn(Proof.NEAR_MATE)) {
            return false;
        }
        boolean simpler = missed.gain() == Gain.CAPTURE && allowed.gain() != Gain.CAPTURE;
        boolean harder = allowed.takesOneMove() && !missed.isPlain();
        int edge = allowed.size() < Captures.A_PIECE && missed.isPlain() ? 0 : 1;
        return !harder && missed.size() > allowed.size() + (simpler ? -2 : edge);
    }

    private Optional<Severity> severityOfAllowed(Proof proof) {
        boolean plain = proof.isPlain() && cost() >= A_PIECE;
        if (proof.gain() == Gain.CAPTURE && proof.points() >= PlayedMove.THE_QUEEN) {
            return plain && !turn.captures() ? Optional.of(Severity.BLUNDER) : severity(true);
        } else if (!proof.isPlain() && isStillDecided()) {
            return Optional.empty();
        }
        boolean small = proof.gain() == Gain.CAPTURE && Math.abs(best.score().value()) < DECIDED;
        return severity(plain).or(() -> Optional.of(Severity.TIP).filter(unused -> small));
    }

    private Optional<Severity> severityOfMissed(Proof proof) {
        if (!proof.isPlain() && isStillDecided()) {
            return Optional.empty();
        }
        boolean freePiece =
                proof.takesOneMove() && cost() >= A_PIECE && played.score().value() < 2 * DECIDED;
        return severity(
                proof.isMateIn(FINDABLE_MATE) || (freePiece && played.score().value() > -DECIDED));
    }

    /** Whether the same side is winning after either move. A search then tells moves apart only where the loss is plain. */
    static boolean isStillDecided(Score best, Score played) {
        return played.value() >= WINNING || best.value() <= -WINNING;
    }

    /** Whether a deeper search might well change the verdict: the loss is less than a piece, or a queen seems to go for nothing. */
    static boolean isCloseCall(PlayedMove turn, Score best, Score played) {
        if (best.value() - played.value() >= A_PIECE || best.isMate() || played.isMate()) {
            return false;
        }
        return isStillDecided(best, played)
                ? turn.givesUpQueen()
                : best.winningChance() - played.winningChance() >= DOUBTFUL;
    }

    private boolean isStillDecided() {
        return isStillDecided(best.score(), played.score());
    }

    /** @param plain where the game is decided the winning chance hardly moves, so a plain loss is a mistake by itself */
    private Optional<Severity> severity(boolean plain) {
        if (chance() >= BLUNDER) {
            return Optional.of(Severity.BLUNDER);
        }
        return plain || chance() >= MISTAKE ? Optional.of(Severity.MISTAKE) : Optional.empty();
    }

    private List<Advice> allowed(Proof proof, Severity severity) {
        Move first = proof.first();
        boolean takesMover = proof.startsByTaking() && first.to() == turn.landing();
        boolean ignored = !takesMover
                && prover.threat(turn.history())
                        .filter(threat -> threat.first().to() == first.to()
                                && (threat.gain() == Gain.CAPTURE) == (proof.gain() == Gain.CAPTURE))
                        .isPresent();
        Purpose better = purposes.insteadOf(turn, proof);
        List<Habit> habits = new ArrayList<>();
        if (takesMover && turn.captures()) {
            habits.add(Habit.BAD_TRADE);
        }
        // A piece that took another and was taken back was traded, and not left hanging.
        if (habits.isEmpty() || turn.captured().contains(Role.PAWN)) {
            habits.add(habit(proof, Habit.ALLOWED_MATE, hanging(proof)).orElseGet(() -> habitShownBy(proof, better)));
        }
        if (ignored) {
            habits.add(Habit.IGNORED_THREAT);
        }
        if (Principles.huntsPawn(turn)) {
            habits.add(Habit.PAWN_GRAB);
        }
        Advice advice =
                say(ignored ? Topic.IGNORED : Topic.ALLOWED, habits.get(0), severity, first.to(), proof, better);
        return habits.stream().distinct().map(advice::against).toList();
    }

    private List<Advice> missed(Proof proof, Severity severity) {
        var better = new Purpose(Aim.WINS, proof, null, null);
        Habit habit =
                habit(proof, Habit.MISSED_MATE, Habit.MISSED_CAPTURE).orElseGet(() -> habitShownBy(proof, better));
        return List.of(say(Topic.MISSED, habit, severity, proof.first().to(), proof, better));
    }

    /** A mate that could not be stopped is still named when a move lets it come at once, and the best one does not. */
    private List<Advice> hastensMate() {
        if (played.score().mateIn() != -1 || best.score().mateIn() == -1) {
            return List.of();
        }
        Proof mate = allowedGain().orElseThrow();
        return List.of(say(
                Topic.ALLOWED, Habit.ALLOWED_MATE, Severity.TIP, mate.first().to(), mate, purposes.as(Aim.HOLDS_OUT)));
    }

    /** The rule by which the move draws, at once or after the reply. */
    private Optional<Topic> draw() {
        History after = turn.history().play(turn.move());
        if (after.position().isStalemate()) {
            return Optional.of(Topic.STALEMATE);
        }
        Stream<History> replied = played.moves().stream().skip(1).limit(1).map(after::play);
        return Stream.concat(Stream.of(after), replied)
                .filter(unused -> played.score().equals(Score.EVEN))
                .flatMap(game -> Arbiter.claims(game).stream())
                .map(claim -> claim == Claim.FIFTY_MOVES ? Topic.FIFTY_MOVES : Topic.REPETITION)
                .findFirst();
    }

    private List<Advice> drawn(Topic topic) {
        boolean stalemate = topic == Topic.STALEMATE;
        Square king = turn.after().king(turn.side().other()).orElseThrow();
        List<Move> line = played.moves().subList(0, Math.min(2, played.moves().size()));
        return List.of(say(
                topic,
                stalemate ? Habit.STALEMATE : Habit.ALLOWED_DRAW,
                stalemate ? Severity.BLUNDER : severity(true).orElseThrow(),
                stalemate ? king : turn.landing(),
                Proof.positional(turn.history(), line),
                purposes.insteadOfDraw()));
    }

    /** With nothing to count, it says only which way the game has turned, and what the reply and the better move do. */
    private List<Advice> uncounted() {
        Purpose better = purposes.insteadOf(turn);
        Severity severity = chance() >= UNCOUNTED_BLUNDER ? Severity.BLUNDER : Severity.MISTAKE;
        if (better.aim() == Aim.WINS && !turn.captures()) {
            return missed(better.proof(), severity);
        }
        // A reply that would follow the better move too is not what is wrong with this one.
        Proof shown = replies()
                .map(ScoredLine::moves)
                .filter(moves -> best.moves().indexOf(moves.get(0)) != 1)
                .map(moves -> Proof.positional(
                        turn.history().play(turn.move()), moves.subList(0, Math.min(SHOWN_PLIES, moves.size()))))
                .orElse(Proof.positional(
                        turn.history(),
                        played.moves()
                                .subList(
                                        0,
                                        Math.min(SHOWN_PLIES + 1, played.moves().size()))));
        Topic topic = best.score().value() >= Purposes.CLEAR_LEAD ? Topic.LEAD_LOST : Topic.TROUBLE;
        Advice advice =
                say(topic, habitShownBy(shown, better), severity, shown.first().to(), shown, better);
        return Principles.huntsPawn(turn) ? List.of(advice, advice.against(Habit.PAWN_GRAB)) : List.of(advice);
    }

    /** The habit that would have found the better move, or foreseen the reply. */
    private Habit habitShownBy(Proof reply, Purpose better) {
        boolean replied = reply.side() != turn.side();
        if (better.aim() == Aim.TAKES_INSTEAD || (replied && reply.takesBack())) {
            return Habit.BAD_TRADE;
        } else if (replied && Captures.netting(reply.from(), 1).contains(reply.first())) {
            return Captures.prize(reply.from(), reply.first()) > 1 ? Habit.HANGING_PIECE : Habit.HANGING_PAWN;
        } else if (better.aim() == Aim.RUNS_PAWN || (replied && reply.runsAPawn())) {
            return Habit.PROMOTION;
        } else if (better.aim() == Aim.STOPS_MATE || better.proof().attacksKing() || (replied && reply.attacksKing())) {
            return Habit.KING_ATTACK;
        } else if (better.aim() == Aim.TAKES || better.aim() == Aim.WINS) {
            return turn.before().isCapture(better.move()) ? Habit.MISSED_CAPTURE : Habit.TACTIC;
        }
        return better.threat() == null || !better.isVisible() ? Habit.TACTIC : Habit.IGNORED_THREAT;
    }

    /** The habit that a proof names by itself, if it does. */
    private static Optional<Habit> habit(Proof proof, Habit ofMate, Habit ofCapture) {
        if (proof.gain() == Gain.MATE) {
            return Optional.of(ofMate);
        } else if (proof.startsByTaking()) {
            return Optional.of(ofCapture);
        } else if (proof.motif() != null) {
            return Optional.of(Habit.TACTIC);
        }
        return proof.runsAPawn() ? Optional.of(Habit.PROMOTION) : Optional.empty();
    }

    private static Habit hanging(Proof proof) {
        return proof.won().stream().allMatch(Role.PAWN::equals) ? Habit.HANGING_PAWN : Habit.HANGING_PIECE;
    }

    /** The best play after the move, scored for the other side. */
    private Optional<ScoredLine> replies() {
        List<Move> moves = played.moves();
        return moves.size() < 2
                ? Optional.empty()
                : Optional.of(new ScoredLine(played.score().afterTheMove(), moves.subList(1, moves.size())));
    }

    private Advice say(Topic topic, Habit habit, Severity severity, Square square, Proof proof, Purpose better) {
        return new Advice(turn.history(), turn.move(), topic, habit, severity, List.of(square), proof, better);
    }

    private int cost() {
        return best.score().value() - played.score().value();
    }

    private double chance() {
        return best.score().winningChance() - played.score().winningChance();
    }
}
