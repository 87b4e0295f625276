package org.jadoube.learn.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.Result;
import org.jadoube.people.Card;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * One line of a game in a file, in which one side's moves are asked for and the other's are played.
 *
 * @param finished the moves whose lines have all been done, in a drill
 */
public record Study(Game game, Kind kind, Side side, Set<Node> finished) implements Challenge {
    private static final int LONGEST_CAPTION = 300;

    public enum Kind {
        /** The main line from a set-up position. A variation that is marked good will do, and so will any move that is as good. */
        PUZZLE,
        /** The moves that were played. */
        GUESS,
        /** Every line of the other side's, with any of one's own moves that is not marked bad. */
        DRILL
    }

    /**
     * How far an attempt has come.
     *
     * @param shown just the moves so far, with their comments
     * @param asked how many moves have been found or shown
     * @param clean how many of them were found at once
     * @param missed the moves that were not, to be practised
     * @param next the drill's next line, once this one is done and if there is one
     */
    public record Progress(
            Game.At shown,
            int asked,
            int clean,
            List<Card.StudyMove> missed,
            @Nullable Study next) {}

    public Study {
        finished = Set.copyOf(finished);
    }

    /** Of the kind that suits the game, for the side that it is about. */
    public static Study of(Game game) {
        Map<Side, Long> forks = nodes(game)
                .filter(node -> node.children().size() > 1)
                .collect(Collectors.groupingBy(node -> node.position().turn(), Collectors.counting()));
        Position start = game.root().position();
        if (!start.isUsualStart() && !start.isChess960()) {
            // Some files begin a puzzle with the move that allows it.
            Position end = game.last().position();
            return new Study(game, Kind.PUZZLE, end.isCheckmate() ? end.turn().other() : start.turn(), Set.of());
        }
        if (game.result() == Result.UNFINISHED && !forks.isEmpty()) {
            // A repertoire has one move for its owner, and many for the opponent.
            boolean white = forks.getOrDefault(Side.WHITE, 0L) <= forks.getOrDefault(Side.BLACK, 0L);
            return new Study(game, Kind.DRILL, white ? Side.WHITE : Side.BLACK, Set.of());
        }
        return new Study(game, Kind.GUESS, game.result() == Result.BLACK_WINS ? Side.BLACK : Side.WHITE, Set.of());
    }

    /** The same game afresh. */
    public Study as(Kind changed, Side solver) {
        return new Study(game, changed, solver, Set.of());
    }

    public Exercise exercise() {
        String task =
                Attempt.WORDS.sentence("study.task", kind).with("side", side).asWritten();
        return new Exercise(task, "", "", game.root().history(), side, this, List.of());
    }

    /** The same for a page that shows no comments: the one before the first move joins the task, as it does on a worksheet. */
    public Exercise captionedExercise() {
        Exercise plain = exercise();
        String caption = StringUtils.abbreviate(game.root().annotations().prose(), LONGEST_CAPTION);
        return new Exercise(
                Words.withStops(Stream.of(plain.task(), caption)), "", "", plain.start(), side, this, List.of());
    }

    public boolean hasMoves() {
        return !game.root().children().isEmpty();
    }

    public boolean hasVariations() {
        return nodes(game).anyMatch(node -> node.children().size() > 1);
    }

    /** The main line from the solver's first move, if this is a puzzle. */
    public Optional<Combination> puzzle() {
        List<Node> line = game.mainLine().stream()
                .dropWhile(node -> node.position().turn() == side)
                .takeWhile(node -> !node.move().isPass())
                .toList();
        if (kind != Kind.PUZZLE || line.isEmpty()) {
            return Optional.empty();
        }
        History setting = line.get(0).history().previous().orElseThrow();
        return Optional.of(
                new Combination(setting, line.stream().map(Node::move).toList()));
    }

    private static Stream<Node> nodes(Game game) {
        List<Node> all = new ArrayList<>(List.of(game.root()));
        for (int next = 0; next < all.size(); next++) {
            all.addAll(all.get(next).children());
        }
        return all.stream();
    }
}
