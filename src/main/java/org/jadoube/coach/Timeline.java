package org.jadoube.coach;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.engine.Score;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.rules.Side;

/**
 * What a file says of each move of a game's main line, for drawing as graphs. Either list is empty if it says too little.
 *
 * @param scores White's, at the start and then after each move; a move that has none keeps the one before
 * @param marks the moves that the file calls mistakes or blunders, by their number counted from 1
 * @param times one for each move
 */
public record Timeline(List<Score> scores, Map<Integer, Advice.Severity> marks, List<MoveTime> times) {
    public static final Timeline NONE = new Timeline(List.of(), Map.of(), List.of());

    private static final int FEWEST_FIGURES = 3;

    /** The time spent is zero where it is not known. */
    public record MoveTime(Side side, Duration spent, Optional<Duration> left) {}

    public static Timeline of(Game game) {
        List<Node> moves = game.mainLine();
        Map<Integer, Advice.Severity> marks = new HashMap<>();
        for (int ply = 1; ply <= moves.size(); ply++) {
            List<Integer> glyphs = moves.get(ply - 1).annotations().glyphs();
            for (Advice.Severity severity : List.of(Advice.Severity.MISTAKE, Advice.Severity.BLUNDER)) {
                if (glyphs.containsAll(Review.withGlyph(List.of(), severity))) {
                    marks.put(ply, severity);
                }
            }
        }
        return new Timeline(scores(game, moves), marks, times(game, moves));
    }

    public boolean isEmpty() {
        return scores.isEmpty() && times.isEmpty();
    }

    private static List<Score> scores(Game game, List<Node> moves) {
        List<Optional<Score>> given = Stream.concat(Stream.of(game.root()), moves.stream())
                .map(Timeline::score)
                .toList();
        if (given.stream().flatMap(Optional::stream).count() < FEWEST_FIGURES) {
            return List.of();
        }
        List<Score> scores = new ArrayList<>();
        Score last = given.stream().flatMap(Optional::stream).findFirst().orElseThrow();
        for (Optional<Score> score : given) {
            last = score.orElse(last);
            scores.add(last);
        }
        return List.copyOf(scores);
    }

    private static Optional<Score> score(Node node) {
        if (node.position().isCheckmate()) {
            return Optional.of(Score.MATED.forWhite(node.position().turn()));
        }
        return node.annotations()
                .evaluation()
                .map(text -> text.startsWith("#")
                        ? Score.ofMate((int) Double.parseDouble(text.substring(1)))
                        : Score.ofCentipawns((int) Math.round(100 * Double.parseDouble(text))));
    }

    private static List<MoveTime> times(Game game, List<Node> moves) {
        long timed = moves.stream()
                .map(Node::annotations)
                .filter(notes -> notes.clock().or(notes::elapsed).isPresent())
                .count();
        if (timed < FEWEST_FIGURES) {
            return List.of();
        }
        MoveTimes times = new MoveTimes(game);
        return IntStream.range(0, moves.size())
                .mapToObj(move -> new MoveTime(
                        moves.get(move).positionBefore().turn(),
                        times.spent(move + 1)
                                .filter(spent -> !spent.isNegative())
                                .orElse(Duration.ZERO),
                        moves.get(move).annotations().clock()))
                .toList();
    }
}
