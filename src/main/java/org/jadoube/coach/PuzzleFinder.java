package org.jadoube.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.MatePatterns;
import org.jadoube.coach.tactics.PuzzleGoal;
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
    private static final SearchLimits SCOUTING = Analyst.PROBE.withNodes(1_200);
    private static final SearchLimits SKETCH = Analyst.GLANCE.withLines(2);
    private static final SearchLimits PROOF =
            SearchLimits.NONE.withNodes(150_000).withDepth(24).withLines(2);
    private static final int MAX_MOVES = 4;

    // In winning chance, out of 100.
    private static final double SWING = 15;
    private static final double HOLDING = 47;
    private static final double STILL_FIGHTING = 38;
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
        Score before = judge.analyst.ask(at, Analyst.PROBE).score();
        for (Move move : game.moves()) {
            at = at.play(move);
            Score after = judge.analyst.ask(at, Analyst.PROBE).score();
            Score had = before.negated();
            if (!move.isPass()) {
                Optional.of(at)
                        .filter(setting -> isChance(setting.position(), had, after))
                        .flatMap(this::sketch)
                        .filter(sketch -> found.stream().noneMatch(sketch::startsLike))
                        .flatMap(this::prove)
                        .ifPresent(found::add);
            }
            before = after;
            progress.accept((double) at.plies() / game.plies());
        }
        return found;
    }

    /** A rough score and line for the side to move. */
    public Analysis glance(History game) {
        return judge.analyst.ask(game, SCOUTING);
    }

    /** Whether the last move has given something away, by the solver's scores before it and after it. */
    public static boolean isChance(Position position, Score had, Score has) {
        return Material.lead(position.turn(), position) <= LARGEST_LEAD
                && (has.mates() ? !had.mates() : has.winningChance() - had.winningChance() >= SWING)
                && has.winningChance() >= HOLDING
                && position.legalMoves().size() > 1;
    }

    /** The puzzle that a glance's line would make, with no more searching. It may have other solutions, or be wrong. */
    public static Optional<Combination> guess(History game, Analysis glance) {
        List<Move> line = glance.bestLine();
        History at = game;
        for (int ply = 0; ply < Math.min(line.size(), 2 * MAX_MOVES); ply += 2) {
            History after = at.play(line.get(ply));
            History next = ply + 1 < line.size() ? after.play(line.get(ply + 1)) : after;
            if (after.position().isCheckmate()
                    || (!glance.score().mates() && collects(game, at, line.get(ply), next))) {
                return Optional.of(new Combination(game, line.subList(0, ply + 1)));
            }
            at = next;
        }
        return Optional.empty();
    }

    /** What looks like a puzzle to a short search. */
    public Optional<Combination> sketch(History game) {
        return solve(game, SKETCH);
    }

    /** What looks to a short search like the one move that meets a threat. */
    public Optional<Combination> sketchDefence(History game) {
        return defend(game, SKETCH);
    }

    /** The solution by a deep search, if there is still only one at every step. */
    public Optional<Combination> prove(Combination sketch) {
        // A puzzle is set without its game, so no earlier position may count as a repetition.
        History setting = Combination.of(sketch.start(), sketch.moves()).setting();
        return (PuzzleGoal.of(sketch) == PuzzleGoal.DEFENCE ? defend(setting, PROOF) : solve(setting, PROOF))
                .filter(this::isUpheld)
                .map(proved -> new Combination(sketch.setting(), proved.line()));
    }

    /** The solution must pass the judge, and the next best move must not, as the judge will mark the answers. */
    private boolean isUpheld(Combination puzzle) {
        History setting = puzzle.setting();
        Move solution = puzzle.line().get(0);
        if (setting.position().play(solution).isCheckmate()) {
            return true;
        }
        boolean takesAtOnce = puzzle.line().size() == 1 && PuzzleGoal.of(puzzle) == PuzzleGoal.MATERIAL;
        return judge.verdict(setting, solution).isSound()
                && judge.analyst.ask(setting, PROOF).lines().stream()
                        .map(ScoredLine::first)
                        .filter(other -> !other.equals(solution) && !takesAtOnce)
                        .noneMatch(other -> judge.verdict(setting, other).isSound());
    }

    private Optional<Combination> solve(History setting, SearchLimits limits) {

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
            History next = at.play(best.get(0)).play(best.get(1));
            if (!analysis.score().mates() && collects(setting, at, best.get(0), next)) {
                return Optional.of(new Combination(setting, line));
            }
            line.add(best.get(1));
            at = next;
        }
        return Optional.empty();
    }

    private Optional<Combination> defend(History setting, SearchLimits limits) {
        Analysis analysis = judge.analyst.ask(setting, limits);
        if (analysis.lines().size() < 2) {
            return Optional.empty();
        }
        double best = analysis.score().winningChance();
        double second = analysis.lines().get(1).score().winningChance();
        return Optional.of(new Combination(setting, analysis.bestLine().subList(0, 1)))
                .filter(only -> best >= STILL_FIGHTING && best - second >= ONLY_MOVE && second < STILL_FIGHTING)
                .filter(only -> PuzzleGoal.of(only) == PuzzleGoal.DEFENCE);
    }

    /** Whether a move takes or promotes, and leaves the solver well up on the puzzle's start even after the reply. */
    private static boolean collects(History setting, History at, Move move, History afterReply) {
        Side solver = setting.position().turn();
        int lead = Material.lead(solver, setting.previous().orElseThrow().position());
        // One pawn decides a pawn ending, but simply taking it is no puzzle.
        int enough = Material.isPawnEnding(setting.position()) && at.plies() > setting.plies() ? 1 : MIN_GAIN;
        return (at.position().isCapture(move) || at.position().isPromotion(move))
                && Material.lead(solver, afterReply.position()) - lead >= enough;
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
