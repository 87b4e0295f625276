package org.jadoube.learn.games;

import java.util.List;
import java.util.stream.IntStream;
import org.jadoube.text.Words;

/**
 * How often a person goes wrong, from their first games to their latest.
 *
 * @param rates mistakes in a hundred moves, for equal runs of games
 */
public record Trend(List<Double> rates, String sentence) {
    private static final int MAX_POINTS = 10;
    private static final int FEWEST_GAMES_A_POINT = 5;

    /** The games are the oldest first, and enough for two points. */
    static Trend of(List<ReviewCache.Reviewed> games) {
        int size = games.size();
        int points = Math.min(MAX_POINTS, size / FEWEST_GAMES_A_POINT);
        Rate earlier = rate(games.subList(0, size / 2));
        Rate later = rate(games.subList(size / 2, size));
        String key = "trend.steady";
        if (earlier.isClearlyAbove(later)) {
            key = "trend.better";
        } else if (later.isClearlyAbove(earlier)) {
            key = "trend.worse";
        }
        return new Trend(
                IntStream.range(0, points)
                        .mapToObj(point -> rate(games.subList(point * size / points, (point + 1) * size / points))
                                .perHundred())
                        .toList(),
                Words.of("weaknesses")
                        .sentence(key)
                        .with("earlier", Math.round(earlier.perHundred()))
                        .with("later", Math.round(later.perHundred()))
                        .text());
    }

    private static Rate rate(List<ReviewCache.Reviewed> games) {
        return games.stream()
                .map(game ->
                        new Rate(game.digest().slips().size(), game.digest().moves()))
                .reduce(Rate.NONE, Rate::plus);
    }
}
