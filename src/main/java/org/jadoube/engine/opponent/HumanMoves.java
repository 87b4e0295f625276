package org.jadoube.engine.opponent;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;

/** How often people of some rating play each move, by the model that the opponents draw from. One instance serves one thread. */
public final class HumanMoves {
    private final MoveModel model = new MoveModel();
    private final PlayerProfile profile;

    public HumanMoves(int rating) {
        profile = new PlayerProfile(rating, PlayerProfile.Care.USUAL);
    }

    /** The chance of every legal move. They add up to 1. */
    public Map<Move, Double> chances(History game) {
        List<Move> legal = game.position().legalMoves();
        float[] scores = model.scores(game, legal, profile);
        double total = IntStream.range(0, scores.length)
                .mapToDouble(i -> Math.exp(scores[i]))
                .sum();
        Map<Move, Double> chances = new LinkedHashMap<>();
        IntStream.range(0, scores.length).forEach(i -> chances.put(legal.get(i), Math.exp(scores[i]) / total));
        return chances;
    }
}
