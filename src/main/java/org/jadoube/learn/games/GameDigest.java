package org.jadoube.learn.games;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jadoube.coach.Advice.Habit;
import org.jadoube.coach.MoveTimes;
import org.jadoube.coach.MoveTimes.Pace;
import org.jadoube.coach.Review;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.notation.UciMove;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * What a review says of one side of a game, in few enough words to keep for thousands of games.
 *
 * @param opening the opening's family; empty if it has no name
 * @param phases how many moves the side made in each phase
 * @param paces how many it made at each pace
 */
public record GameDigest(String opening, Map<Phase, Integer> phases, Map<Pace, Integer> paces, List<Slip> slips) {
    /**
     * A mistake or a blunder.
     *
     * @param better the judge's move, in coordinates
     * @param cost in winning chance, out of 100
     */
    public record Slip(
            int ply, String better, Habit habit, @Nullable MotifKind motif, Phase phase, Pace pace, double cost) {
        public Slip {
            Stream.of(better, habit, phase, pace).forEach(Objects::requireNonNull);
        }
    }

    public GameDigest {
        Objects.requireNonNull(opening);
        phases = Map.copyOf(phases);
        paces = Map.copyOf(paces);
        slips = List.copyOf(slips);
    }

    static GameDigest of(Game game, Side side, Review review) {
        var times = new MoveTimes(game);
        Map<Phase, Integer> phases = new EnumMap<>(Phase.class);
        Map<Pace, Integer> paces = new EnumMap<>(Pace.class);
        for (Node move : game.mainLine()) {
            if (move.positionBefore().turn() == side) {
                phases.merge(Phase.of(move.positionBefore()), 1, Integer::sum);
                paces.merge(times.pace(move.history().plies()), 1, Integer::sum);
            }
        }
        List<Slip> slips = review.mistakes(side).stream()
                .map(advice -> new Slip(
                        advice.ply(),
                        UciMove.write(Objects.requireNonNull(advice.better()).move()),
                        advice.kind(),
                        advice.motif().map(Motif::kind).orElse(null),
                        Phase.of(advice.before()),
                        times.pace(advice.ply()),
                        Math.max(0, review.cost(advice.ply(), side))))
                .toList();
        String opening = game.root().position().isUsualStart()
                ? Openings.of(game.last().history()).map(Opening::family).orElse("")
                : "";
        return new GameDigest(opening, phases, paces, slips);
    }

    int moves() {
        return phases.values().stream().mapToInt(Integer::intValue).sum();
    }
}
