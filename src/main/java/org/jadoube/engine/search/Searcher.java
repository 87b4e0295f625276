package org.jadoube.engine.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/**
 * Our engine as a blocking call, for one thread at a time. It deepens until a limit is reached, and with only depth
 * and node limits it gives the same answers on every computer.
 */
public final class Searcher {
    private static final int MAX_DEPTH = 64;
    private static final int WINDOW = 14;

    private final Search search;

    /** Makes a searcher with a transposition table of this size. */
    public Searcher(int megabytes) {
        search = new Search(megabytes);
    }

    /** Drops what earlier searches learnt. */
    public void forget() {
        search.forget();
    }

    public Analysis search(History game, SearchLimits limits) {
        return search(game, limits, () -> false, analysis -> {});
    }

    /** Searches until a limit is reached or {@code stopped} says so. */
    public Analysis search(History game, SearchLimits limits, BooleanSupplier stopped, Consumer<Analysis> progress) {

        Position position = game.position();
        if (position.king(Side.WHITE).isEmpty() || position.king(Side.BLACK).isEmpty()) {
            throw new IllegalArgumentException("the engine needs both kings");
        }
        var budget = new TimeBudget(limits, stopped);
        List<Move> candidates = candidates(position, limits);
        search.begin(position.toBoard(), earlierKeys(game), budget);
        List<ScoredLine> lines = List.of();
        int lastDepth = candidates.isEmpty() ? 0 : (int) tighter(limits.depth(), MAX_DEPTH);
        int reached = 0;
        for (int depth = 1; depth <= lastDepth; depth++) {
            List<ScoredLine> before = lines;
            lines = iterate(candidates, before, depth, Math.min(limits.lines(), candidates.size()));
            if (search.isAborted()) {
                break;
            }
            reached = depth;
            progress.accept(new Analysis(position, depth, search.nodes(), budget.elapsedMillis(), lines));
            boolean unsettled = !before.isEmpty()
                    && !before.get(0).first().equals(lines.get(0).first());
            boolean forced = candidates.size() == 1 && budget.isOnTheClock();
            if (forced
                    || areMatesSettled(lines, depth)
                    || !budget.allowsDeeper(
                            unsettled, search.shareOf(lines.get(0).first().code()))) {
                break;
            }
        }
        return new Analysis(position, reached, search.nodes(), budget.elapsedMillis(), lines);
    }

    /** Finds each line among the first moves that the better lines left. If time runs out, older lines fill in. */
    private List<ScoredLine> iterate(List<Move> candidates, List<ScoredLine> before, int depth, int wanted) {
        List<ScoredLine> lines = new ArrayList<>();
        List<Move> left = new ArrayList<>(candidates);
        while (lines.size() < wanted) {
            ScoredLine guess = before.stream()
                    .filter(line -> left.contains(line.first()))
                    .findFirst()
                    .orElseGet(() -> new ScoredLine(Score.EVEN, left.subList(0, 1)));
            ScoredLine line = search.isAborted() ? guess : bestLine(left, guess, depth);
            lines.add(line);
            left.remove(line.first());
        }
        if (!search.isAborted()) {
            lines.sort(Comparator.comparingInt(line -> -line.score().value()));
        }
        return lines;
    }

    /** Searches in a narrow window round the last score, and widens it for as long as the truth lies outside. */
    private ScoredLine bestLine(List<Move> candidates, ScoredLine guess, int depth) {
        ScoredLine best = guess;
        int below = depth < 4 || guess.score().isMate() ? 2 * Search.INFINITE : WINDOW;
        int above = below;
        int shallower = 0;
        while (true) {
            int alpha = Math.max(-Search.INFINITE, guess.score().value() - below);
            int beta = Math.min(Search.INFINITE, guess.score().value() + above);
            int score = search.root(codes(candidates, best.first()), depth - shallower, alpha, beta);
            int[] line = search.line();
            if (line.length > 0) {
                best = new ScoredLine(
                        new Score(score),
                        Arrays.stream(line).mapToObj(Move::ofCode).toList());
            }
            if (search.isAborted() || (score > alpha && score < beta)) {
                return best;
            }
            below = score <= alpha ? Math.max(2 * below, guess.score().value() - score + below) : below;
            above = score >= beta ? Math.max(2 * above, score - guess.score().value() + above) : above;
            // A move that is better than hoped needs less proof.
            shallower = score >= beta && Math.abs(score) < Score.MATE_BOUND ? Math.min(shallower + 1, 2) : 0;
        }
    }

    private static int[] codes(List<Move> moves, Move first) {
        int[] codes = moves.stream().mapToInt(Move::code).toArray();
        codes[moves.indexOf(first)] = codes[0];
        codes[0] = first.code();
        return codes;
    }

    private static boolean areMatesSettled(List<ScoredLine> lines, int depth) {
        return lines.stream()
                .allMatch(line -> line.score().isMate()
                        && depth >= 4 * Math.abs(line.score().mateIn()) + 2);
    }

    private static List<Move> candidates(Position position, SearchLimits limits) {
        List<Move> legal = position.legalMoves();
        List<Move> chosen = legal.stream().filter(limits.only()::contains).toList();
        return chosen.isEmpty() ? legal : chosen;
    }

    private static long[] earlierKeys(History game) {
        long[] keys = new long
                [Math.min(
                        Search.FIFTY_MOVES,
                        Math.min(game.plies(), game.position().halfmoves()))];
        History earlier = game;
        for (int i = keys.length - 1; i >= 0; i--) {
            earlier = earlier.previous().orElseThrow();
            keys[i] = earlier.position().key();
        }
        return keys;
    }

    /** The lesser of two limits, where 0 stands for none. */
    private static long tighter(long a, long b) {
        return a == 0 || b == 0 ? Math.max(a, b) : Math.min(a, b);
    }
}
