package org.jadoube.engine.opponent;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.search.Searcher;
import org.jadoube.engine.search.TimeBudget;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** Chooses a level's moves as a person would: a move comes to mind, and is played unless a look ahead puts it off. */
final class Opponent {
    private static final int SECOND_THOUGHTS = 3;
    private static final int FINISHING_NODES = 6_000;
    private static final SearchLimits STANDING = SearchLimits.NONE.withNodes(1_500);

    // In hundredths of a pawn, for each rung that an opponent adapts by. A lead is soon thrown away, and a deficit hard
    // to make up.
    private static final int LEAD_A_RUNG = 200;
    private static final int DEFICIT_A_RUNG = 45;
    private static final int MAX_RUNGS_DOWN = 3;
    private static final int MAX_RUNGS_UP = 7;

    private final Searcher searcher;
    private final Variety variety;
    private final RandomGenerator random;
    private final MoveModel model = new MoveModel();

    Opponent(Searcher searcher, Variety variety, RandomGenerator random) {
        this.searcher = searcher;
        this.variety = variety;
        this.random = random;
    }

    /** The level to play as for one move, to keep the game close. */
    Level adapted(Level usual, History game) {
        int lead = searcher.search(game, STANDING).score().value();
        return usual.shifted(
                lead > 0
                        ? -Math.min(MAX_RUNGS_DOWN, lead / LEAD_A_RUNG)
                        : Math.min(MAX_RUNGS_UP, -lead / DEFICIT_A_RUNG));
    }

    Analysis choose(Level level, History game, SearchLimits limits, BooleanSupplier stopped) {
        Skill skill = level.skill;
        Position position = game.position();
        List<Move> legal = position.legalMoves();
        boolean finishes = Long.bitCount(position.toBoard().them) == 1 && skill.attention() > 0;
        var thought = new Thought(game, limits, stopped);
        if (finishes || legal.size() < 2 || limits.lines() > 1) {
            // Nobody enjoys being chased round the board for fifty moves by an opponent that cannot finish.
            return thought.search(Math.max(skill.nodes(), FINISHING_NODES), limits.only(), limits.lines());
        }
        Map<Move, Double> appeal = appeal(skill, level.style, game, legal, limits.only());
        List<Move> ideas = appeal.keySet().stream()
                .sorted(Comparator.comparing(appeal::get).reversed())
                .limit(SECOND_THOUGHTS)
                .toList();
        if (skill.nodes() == 0) {
            return thought.conclude(thought.line(ideas.get(0), 0));
        }
        ScoredLine best =
                thought.search(skill.nodes(), limits.only(), 1).lines().get(0);
        Map<ScoredLine, Double> kept = new LinkedHashMap<>();
        for (Move idea : ideas) {
            if (thought.isOutOfTime() || (variety == Variety.ON && idea.equals(best.first()))) {
                break;
            }
            ScoredLine line = idea.equals(best.first()) ? best : thought.line(idea, skill.nodes() / 2);
            double keeps =
                    Math.min(1, Math.exp((line.score().value() - best.score().value()) / (double) skill.tolerance()));
            if (variety == Variety.ON && keeps > random.nextDouble()) {
                return thought.conclude(line);
            }
            kept.put(line, keeps);
        }
        return thought.conclude(variety == Variety.ON ? best : likeliest(kept, best, appeal));
    }

    /** What the drawing would most often end on. The search's own move also has all the turns on which every idea is put off. */
    private static ScoredLine likeliest(Map<ScoredLine, Double> kept, ScoredLine best, Map<Move, Double> appeal) {
        double total = appeal.values().stream().mapToDouble(Math::exp).sum();
        Map<ScoredLine, Double> chances = new LinkedHashMap<>(kept);
        chances.put(best, 1.0);
        chances.replaceAll((line, keeps) -> keeps * Math.exp(appeal.getOrDefault(line.first(), 0.0)) / total);
        double accepted =
                chances.values().stream().mapToDouble(Double::doubleValue).sum();
        double fallsBack =
                kept.values().stream().mapToDouble(keeps -> 1 - keeps).reduce(1, (a, b) -> a * b);
        chances.replaceAll((line, chance) -> chance * (1 - fallsBack) + (line.equals(best) ? fallsBack * accepted : 0));
        return Collections.max(chances.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** The higher, the sooner a move comes to mind. Sorting with Gumbel's noise is the same as drawing the moves one by one. */
    private Map<Move, Double> appeal(Skill skill, Style style, History game, List<Move> legal, List<Move> only) {
        boolean attentive = skill.attention() > (variety == Variety.ON ? random.nextDouble() : 0.5);
        float[] scores = model.scores(
                game,
                legal,
                new PlayerProfile(skill.rating(), attentive ? PlayerProfile.Care.USUAL : PlayerProfile.Care.BLIND));
        Map<Move, Double> appeal = new LinkedHashMap<>();
        boolean restricted = legal.stream().anyMatch(only::contains);
        for (int i = 0; i < scores.length; i++) {
            Move move = legal.get(i);
            double noise = variety == Variety.ON ? -Math.log(random.nextExponential()) : 0;
            if (!restricted || only.contains(move)) {
                appeal.put(
                        move,
                        (scores[i] + style.liking(game.position(), move) + reluctance(game.play(move), attentive))
                                        / skill.temperature()
                                + noise);
            }
        }
        return appeal;
    }

    /** The model sees only the last few moves, and would go round in circles. It also spots a mate when it is not looking. */
    private static double reluctance(History after, boolean attentive) {
        return -1.5 * (after.occurrences().size() - 1)
                - (!attentive && after.position().isCheckmate() ? 6 : 0);
    }

    /** The searches for one move, which share its limits. */
    private final class Thought {
        private final History game;
        private final SearchLimits limits;
        private final TimeBudget budget;
        private final BooleanSupplier stopped;
        private long nodes;
        private int depth;

        Thought(History game, SearchLimits limits, BooleanSupplier stopped) {
            this.game = game;
            this.limits = limits;
            this.stopped = stopped;
            budget = new TimeBudget(limits, stopped);
        }

        Analysis search(long most, List<Move> only, int lines) {
            long left = limits.nodes() == 0 ? most : Math.max(1, Math.min(most, limits.nodes() - nodes));
            Analysis found = searcher.search(
                    game,
                    limits.withNodes(left).withOnly(only).withLines(lines),
                    () -> stopped.getAsBoolean() || budget.isOverdue(),
                    progress -> {});
            nodes += found.nodes();
            depth = Math.max(depth, found.depth());
            return found;
        }

        ScoredLine line(Move move, int most) {
            return search(Math.max(1, most), List.of(move), 1).lines().get(0);
        }

        boolean isOutOfTime() {
            return !budget.allowsDeeper(false, 0.5)
                    || budget.isOverdue()
                    || (limits.nodes() != 0 && nodes >= limits.nodes());
        }

        Analysis conclude(ScoredLine line) {
            return new Analysis(game.position(), depth, nodes, budget.elapsedMillis(), List.of(line));
        }
    }
}
