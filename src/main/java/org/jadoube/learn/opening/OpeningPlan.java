package org.jadoube.learn.opening;

import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.engine.opponent.HumanMoves;
import org.jadoube.people.Card;
import org.jadoube.people.LearnerRecord;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;

/** Chooses what to train of one side's openings. The opponent's replies are drawn as often as people of the learner's rating play them. */
public final class OpeningPlan {
    private static final int MAX_DUE = 20;
    /** New lines are added until they hold so many new positions. */
    private static final int NEW_A_SITTING = 6;

    /** How far a learner has come with one side's positions. */
    public record Standing(int learnt, int due, int total) {}

    /** One position of a sitting. A new one is shown first, and asked for later. */
    public record Step(Repertoire.Turn turn, boolean shown) {}

    private final Repertoire repertoire;
    private final List<Repertoire.Turn> turns;
    private final Map<Long, Card> cards = new HashMap<>();
    private final LocalDate today;

    public OpeningPlan(Repertoire repertoire, int depth, LearnerRecord learner, LocalDate today) {
        this.repertoire = repertoire;
        this.today = today;
        turns = repertoire.turns(depth);
        for (Card card : learner.cards()) {
            if (card.subject() instanceof Card.OpeningPosition opening) {
                cards.put(opening.position().key(), card);
            }
        }
    }

    public Standing standing() {
        return new Standing((int) turns.stream().filter(this::isLearnt).count(), due().size(), turns.size());
    }

    /** What is due; or else some new lines; or, once all are learnt, some old ones. It blocks while the model of people's moves is read. */
    public List<Step> sitting(int rating, RandomGenerator random) {
        List<Repertoire.Turn> due = due();
        if (!due.isEmpty()) {
            return asked(due.stream().limit(MAX_DUE).toList());
        }
        boolean revising = turns.stream().allMatch(this::isLearnt);
        Set<Long> wanted = turns.stream()
                .filter(turn -> revising || !isLearnt(turn))
                .map(OpeningPlan::key)
                .collect(Collectors.toCollection(HashSet::new));
        var people = new HumanMoves(rating);
        List<Repertoire.Turn> met = new ArrayList<>();
        while (met.size() < NEW_A_SITTING && !wanted.isEmpty()) {
            met.addAll(line(wanted, people, random));
        }
        return revising
                ? asked(met)
                : Stream.concat(met.stream().map(turn -> new Step(turn, true)), asked(met).stream())
                        .toList();
    }

    /** The positions in which some games had another move than the learner's openings, each once. */
    public static List<Step> missed(Repertoires openings, List<Departure> departures) {
        return asked(departures.stream()
                .filter(left -> left.reason() == Departure.Reason.OWN_MOVE)
                .flatMap(left -> openings.at(left.before().position()).stream())
                .distinct()
                .limit(MAX_DUE)
                .toList());
    }

    /** Follows one line that leads to wanted positions, and returns those that it meets, which are then no longer wanted. */
    private List<Repertoire.Turn> line(Set<Long> wanted, HumanMoves people, RandomGenerator random) {
        List<Repertoire.Turn> met = new ArrayList<>();
        Set<Long> passed = new HashSet<>();
        History game = repertoire.starts().stream()
                .filter(start -> leadsTo(start.position().key(), wanted, passed))
                .findFirst()
                .orElseThrow();
        while (true) {
            long key = game.position().key();
            passed.add(key);
            boolean isWanted = wanted.remove(key);
            List<Move> ways = repertoire.branches(key).entrySet().stream()
                    .filter(way -> leadsTo(way.getValue().next(), wanted, passed))
                    .map(Map.Entry::getKey)
                    .toList();
            Optional<Repertoire.Turn> own = repertoire.at(game);
            own.filter(any -> isWanted).ifPresent(met::add);
            // Where the file has several moves of the learner's own, the line goes on only with the one that was just
            // taught.
            if (ways.isEmpty()
                    || (isWanted && !ways.contains(own.orElseThrow().moves().get(0)))) {
                return met;
            }
            game = game.play(own.isPresent() ? ways.get(0) : draw(ways, people.chances(game), random));
        }
    }

    private boolean leadsTo(long from, Set<Long> wanted, Set<Long> passed) {
        Set<Long> seen = new HashSet<>(passed);
        Deque<Long> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            long key = open.pop();
            if (seen.add(key)) {
                if (wanted.contains(key)) {
                    return true;
                }
                repertoire.branches(key).values().forEach(branch -> open.push(branch.next()));
            }
        }
        return false;
    }

    private static Move draw(List<Move> replies, Map<Move, Double> chances, RandomGenerator random) {
        double left = random.nextDouble()
                * replies.stream()
                        .mapToDouble(reply -> chances.getOrDefault(reply, 0.0))
                        .sum();
        for (Move reply : replies) {
            left -= chances.getOrDefault(reply, 0.0);
            if (left < 0) {
                return reply;
            }
        }
        return replies.get(0);
    }

    private List<Repertoire.Turn> due() {
        return turns.stream()
                .filter(turn -> Optional.ofNullable(cards.get(key(turn)))
                        .filter(card -> card.isDue(today))
                        .isPresent())
                .toList();
    }

    private boolean isLearnt(Repertoire.Turn turn) {
        return cards.containsKey(key(turn));
    }

    private static List<Step> asked(List<Repertoire.Turn> turns) {
        return turns.stream().map(turn -> new Step(turn, false)).toList();
    }

    private static long key(Repertoire.Turn turn) {
        return turn.game().position().key();
    }
}
