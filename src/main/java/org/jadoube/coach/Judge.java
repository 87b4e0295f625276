package org.jadoube.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.coach.tactics.Captures;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.ending.Tablebase;
import org.jadoube.engine.Engine;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * The one judge of a move, for play, review, lessons, hints and puzzles. The same move after the same game always gets the
 * same verdict, and a move that it recommends is never faulted. Its methods block while it searches, and any thread may
 * call them. It keeps what it has searched, so keep a judge for as long as one game or exercise lasts.
 */
public final class Judge {
    /** In hundredths of a pawn. Praise would ring hollow for a player who is further behind. */
    private static final int HOPELESS = 900;

    final Analyst analyst;
    private final Prover prover;

    public Judge() {
        this(() -> false);
    }

    /** Every method throws CancellationException soon after {@code cancelled} turns true. */
    public Judge(BooleanSupplier cancelled) {
        this(null, cancelled);
    }

    /** @param outside an engine to search with in place of ours, or null; the judge then fails as that engine does */
    public Judge(@Nullable Engine outside, BooleanSupplier cancelled) {
        this(outside, Tablebase.THREE_MEN, cancelled);
    }

    /** A judge for exercises, which knows more endings. A review must not depend on which tables have been built. */
    public Judge(Tablebase tables) {
        this(null, tables, () -> false);
    }

    private Judge(@Nullable Engine outside, Tablebase tables, BooleanSupplier cancelled) {
        analyst = new Analyst(outside, tables, cancelled);
        prover = new Prover(analyst);
    }

    /** Judges a legal move. It has nothing to say of a pass, or of a board that lacks a king. */
    public Verdict verdict(History game, Move move) {
        if (move.isPass() || !Arbiter.hasBothKings(game.position())) {
            return Verdict.SILENCE;
        }
        var turn = new PlayedMove(game, move);
        Verdict loss = loss(turn);
        List<Advice> advice = new ArrayList<>(loss.advice());
        if (!turn.after().isCheckmate()) {
            advice.addAll(new Tips(this, prover, turn).besides(loss.advice()));
        }
        return new Verdict(
                advice, advice.isEmpty() ? praise(turn, loss.best()) : Optional.empty(), loss.best(), loss.played());
    }

    /** The move that the judge recommends, and why; nothing where there is no move to judge. */
    public Optional<Purpose> hint(History game) {
        Position position = game.position();
        return Arbiter.hasBothKings(position) && !position.legalMoves().isEmpty()
                ? Optional.of(new Purposes(prover, game, analyst.best(game)).find())
                : Optional.empty();
    }

    /** A rough score for the side to move. */
    public Score score(History game) {
        return analyst.ask(game, Analyst.GLANCE).score();
    }

    /** What a sound move achieves. */
    public Purpose purpose(History game, Move move) {
        return new Purposes(prover, game, study(game, move)).find();
    }

    /** A move and the best play after it. A mate is played to its end. */
    public List<Move> line(History game, Move move) {
        ScoredLine line = study(game, move);
        return analyst.playedOut(
                game, line, line.score().mates() ? 2 * line.score().mateIn() - 1 : 5);
    }

    /**
     * Whether a move solves a puzzle as well as the wanted one: it is sound, and mates as soon or scores about as well.
     *
     * @return the move, followed for a mate by the rest of that mate against the best defence
     */
    public Optional<List<Move>> otherSolution(History game, Move move, Move wanted) {
        if (game.position().play(move).isCheckmate()) {
            return Optional.of(List.of(move));
        } else if (wanted.isPass() || !Arbiter.hasBothKings(game.position())) {
            return Optional.empty();
        }
        Score score = study(game, move).score();
        if (!isAsGood(score, study(game, wanted).score())
                || !verdict(game, move).isSound()) {
            return Optional.empty();
        }
        List<Move> mate = line(game, move);
        return Optional.of(score.mates() && new Combination(game, mate).endsInMate() ? mate : List.of(move));
    }

    /** What the side to move must watch out for. A check needs no pointing out. */
    public Optional<Proof> threat(History game) {
        return Arbiter.hasBothKings(game.position()) ? prover.threat(game) : Optional.empty();
    }

    /** What a move loses, leaving principles aside. Only a move that looks costly is studied, or a pawn grab, as traps pass a glance. */
    Verdict loss(PlayedMove turn) {
        History game = turn.history();
        Score hoped = analyst.ask(game, Analyst.GLANCE).score();
        Score left = analyst.after(game, turn.move(), Analyst.GLANCE).score();
        boolean forced = turn.before().legalMoves().size() == 1;
        if (forced || turn.after().isCheckmate() || !(looksCostly(turn, hoped, left) || Principles.huntsPawn(turn))) {
            return faultless(hoped, left);
        }
        ScoredLine played = study(game, turn.move());
        if (!looksCostly(turn, hoped, played.score())
                || !looksCostly(turn, analyst.ask(game, Analyst.STUDY).score(), played.score())) {
            return faultless(played.score(), played.score());
        }
        ScoredLine best = analyst.best(game);
        if (Losses.isCloseCall(turn, best.score(), played.score())) {
            played = analyst.after(game, turn.move(), Analyst.CLOSE_CALL);
            if (looksCostly(turn, best.score(), played.score())) {
                best = analyst.after(game, best.first(), Analyst.CLOSE_CALL);
            }
        }
        if (best.first().equals(turn.move())
                || best.score().value() <= played.score().value()) {
            return faultless(played.score(), played.score());
        }
        return new Verdict(
                new Losses(prover, turn, best, played).advice(), Optional.empty(), best.score(), played.score());
    }

    private static Verdict faultless(Score best, Score played) {
        return new Verdict(List.of(), Optional.empty(), best, played);
    }

    private Optional<Praise> praise(PlayedMove turn, Score best) {
        ScoredLine glance = analyst.after(turn.history(), turn.move(), Analyst.GLANCE);
        if (glance.score().value() < -HOPELESS
                || !isAsGood(glance.score(), best)
                || !Praise.seemsEarned(turn, glance)) {
            return Optional.empty();
        }
        // A rescue is checked by playing out the best reply. A claim to have won something is studied as well.
        Optional<Praise> praise = Praise.of(turn, glance, prover);
        if (praise.isEmpty() || praise.get().purpose().aim() != Purpose.Aim.WINS) {
            return praise;
        }
        ScoredLine line = study(turn.history(), turn.move());
        return isAsGood(line.score(), best) ? Praise.of(turn, line, prover) : Optional.empty();
    }

    private ScoredLine study(History game, Move move) {
        return analyst.after(game, move, Analyst.STUDY);
    }

    private static boolean isAsGood(Score score, Score wanted) {
        return score.value() >= wanted.value() - (wanted.isMate() ? 0 : Analyst.MARGIN);
    }

    private static boolean looksCostly(PlayedMove turn, Score hoped, Score left) {
        if (hoped.mates() && left.mates()) {
            return hoped.mateIn() == 1;
        }
        int cost = hoped.value() - left.value();
        if (hoped.mates()
                || left.isMated()
                || turn.givesUpQueen()
                || (Captures.hasWinningCapture(turn.after()) && cost >= 2 * Analyst.MARGIN / 3)) {
            return true;
        }
        return cost >= (Losses.isStillDecided(hoped, left) ? 3 * Analyst.MARGIN : Analyst.MARGIN);
    }
}
