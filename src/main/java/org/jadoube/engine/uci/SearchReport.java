package org.jadoube.engine.uci;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** Gathers the {@code info} lines of one search, believing no move until the rules have checked it. */
final class SearchReport {
    private final Position position;
    private final int wanted;
    private final long began = System.nanoTime();
    private final SortedMap<Long, ScoredLine> lines = new TreeMap<>();
    private int depth;
    private long nodes;

    SearchReport(Position position, int wanted) {
        this.position = position;
        this.wanted = wanted;
    }

    /** The analysis so far, if this line added to it. A score that is only a bound adds nothing. */
    Optional<Analysis> read(UciLine info) {
        if (info.has("string")) {
            return Optional.empty();
        }
        nodes = info.number("nodes").orElse(nodes);
        long rank = info.number("multipv").orElse(1);
        List<Move> moves = Coordinates.readLine(position, info.from("pv").words());
        Optional<Score> score = score(info.from("score"));
        boolean bound = info.has("lowerbound") || info.has("upperbound");
        if (bound || moves.isEmpty() || score.isEmpty() || rank < 1 || rank > wanted) {
            return Optional.empty();
        }
        depth = bounded(info.number("depth").orElse(depth));
        lines.put(rank, new ScoredLine(score.get(), moves));
        return Optional.of(analysis(List.copyOf(lines.values())));
    }

    /** The verdict, led by the engine's chosen move; nothing if that move is illegal. */
    Optional<Analysis> conclude(String bestMove) {
        return Coordinates.read(position, bestMove).map(move -> {
            List<ScoredLine> all = new ArrayList<>(lines.values());
            Score score = all.isEmpty() ? Score.EVEN : all.get(0).score();
            all.add(
                    0,
                    all.stream()
                            .filter(line -> line.first().equals(move))
                            .findFirst()
                            .orElse(new ScoredLine(score, List.of(move))));
            return analysis(all);
        });
    }

    /** While an engine reorders its lines, one first move can stand in two places. */
    private Analysis analysis(List<ScoredLine> all) {
        Set<Move> seen = new HashSet<>();
        List<ScoredLine> distinct = all.stream()
                .filter(line -> seen.add(line.first()))
                .limit(wanted)
                .toList();
        return new Analysis(position, depth, nodes, (System.nanoTime() - began) / 1_000_000, distinct);
    }

    private static Optional<Score> score(UciLine score) {
        if (score.number("mate").isPresent()) {
            return Optional.of(Score.ofMate(bounded(score.number("mate").getAsLong())));
        }
        return score.number("cp").stream()
                .mapToObj(value -> Score.ofCentipawns(bounded(value)))
                .findFirst();
    }

    private static int bounded(long value) {
        return (int) Math.max(-1_000_000, Math.min(1_000_000, value));
    }
}
