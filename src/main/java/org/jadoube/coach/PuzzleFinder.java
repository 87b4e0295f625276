package org.jadoube.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.MatePatterns;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.game.Material;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/**
 * Finds the places in a game where a move could be punished in exactly one way. Its methods block while it searches, and
 * the same game always gives the same puzzles.
 */
public final class PuzzleFinder {
    private static final SearchLimits SKETCH = Analyst.GLANCE.withLines(2);
    private static final SearchLimits PROOF =
            SearchLimits.NONE.withNodes(300_000).withDepth(24).withLines(2);
    private static final int MAX_MOVES = 4;

    // In winning chance, out of 100.
    private static final double SWING = 15;
    private static final double HOLDING = 47;
    private static final double ONLY_MOVE = 26;

    // In hundredths of a pawn. Our scores are modest near equality, so there a smaller gap is just as clear.
    private static final int NOT_YET_WINNING = 90;
    private static final int CLEAR_GAP = 200;

    // In pawns. With a larger lead any plan wins, and the mate hardly matters.
    private static final int MIN_GAIN = 2;
    private static final int LARGEST_LEAD = 8;

    private final Judge judge;

    /** Each method throws CancellationException soon after {@code cancelled} turns true. */
    public PuzzleFinder(BooleanSupplier cancelled) {
        judge = new Judge(cancelled);
    }

    /** In the order of the game, and each trick only once. Each setting is the game as far as the move that can be punished. A game that is too long to review has none. */
    public List<Combination> find(History game, DoubleConsumer progress) {
        List<Combination> found = new ArrayList<>();
        History at = History.from(game.start());
        if (!Arbiter.hasBothKings(at.position()) || GameTooLongException.isTooLong(game)) {
            return found;
        }
        Score before = glance(at);
        for (Move move : game.moves()) {
            at = at.play(move);
            Score after = glance(at);
            if (!move.isPass()) {
                sketch(at, before.negated(), after)
                        .filter(sketch -> found.stream().noneMatch(sketch::startsLike))
                        .flatMap(this::prove)
                        .ifPresent(found::add);
            }
            before = after;
            progress.accept((double) at.plies() / game.plies());
        }
        return found;
    }

    /** A rough score for the side to move. */
    public Score glance(History game) {
        return judge.analyst.ask(game, Analyst.PROBE).score();
    }

    /** What looks like a puzzle to a short search, given the solver's scores before and after the game's last move. */
    public Optional<Combination> sketch(History game, Score had, Score has) {
        Position position = game.position();
        boolean isChance = Material.lead(position.turn(), position) <= LARGEST_LEAD
                && (has.mates() ? !had.mates() : has.winningChance() - had.winningChance() >= SWING)
                && has.winningChance() >= HOLDING
                && position.legalMoves().size() > 1;
        return isChance ? solve(game, SKETCH) : Optional.empty();
    }

    /** The solution by a deep search, if there is still only one at every step. */
    public Optional<Combination> prove(Combination sketch) {
        // A puzzle is set without its game, so no earlier position may count as a repetition.
        return solve(Combination.of(sketch.start(), sketch.moves()).setting(), PROOF)
                .filter(this::isUpheld)
                .map(proved -> new Combination(sketch.setting(), proved.line()));
    }

    /** The solution must pass the judge, and the next best move must not, as the judge will mark the answers. */
    private boolean isUpheld(Combination puzzle) {
        History setting = puzzle.setting();
        Move solution = puzzle.line().get(0);
        return judge.verdict(setting, solution).isSound()
                && judge.analyst.ask(setting, PROOF).lines().stream()
                        .map(ScoredLine::first)
                        .filter(other ->
                                !other.equals(solution) && puzzle.line().size() > 1)
                        .noneMatch(other -> judge.verdict(setting, other).isSound());
    }

    private Optional<Combination> solve(History setting, SearchLimits limits) {
        Side solver = setting.position().turn();
        int lead = Material.lead(solver, setting.previous().orElseThrow().position());
        List<Move> line = new ArrayList<>();
        History at = setting;
        while (line.size() < 2 * MAX_MOVES) {
            Position position = at.position();
            Optional<Move> mate = MatePatterns.inOne(position);
            if (mate.isPresent()) {
                line.add(mate.get());
                return Optional.of(new Combination(setting, line));
            }
            Analysis analysis = judge.analyst.ask(at, limits);
            List<Move> best = analysis.bestLine();
            if (!hasOneSolution(analysis) || best.size() < 2) {
                break;
            }
            line.add(best.get(0));
            at = at.play(best.get(0)).play(best.get(1));
            boolean collects = position.isCapture(best.get(0)) || position.isPromotion(best.get(0));
            if (collects && !analysis.score().mates() && Material.lead(solver, at.position()) - lead >= MIN_GAIN) {
                return Optional.of(new Combination(setting, line));
            }
            line.add(best.get(1));
        }
        return Optional.empty();
    }

    private static boolean hasOneSolution(Analysis analysis) {
        double best = analysis.score().winningChance();
        return best >= HOLDING
                && analysis.lines().stream()
                        .skip(1)
                        .map(ScoredLine::score)
                        .allMatch(other -> best - other.winningChance() >= ONLY_MOVE
                                || (Math.abs(other.value()) <= NOT_YET_WINNING
                                        && analysis.score().value() - other.value() >= CLEAR_GAP));
    }
}
