package org.jadoube.learn.opening;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jadoube.arbiter.Arbiter;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.language.Language;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.library.GameStream;
import org.jadoube.notation.San;
import org.jadoube.people.Card;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.PgnGame;
import org.jadoube.pgn.Problem;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.task.Progress;
import org.jadoube.text.Words;

/** One side's openings, by position, so that a transposition counts once. It is immutable once it has been read. */
public final class Repertoire {
    /** In moves. Anything later in a file is left out, so that whole games can serve. */
    public static final int DEEPEST = 20;

    public static final int MAX_POSITIONS = 20_000;

    private static final Words WORDS = Words.of("openings");
    /** The glyphs for "?", "??" and "?!". */
    private static final Set<Integer> BAD_MOVES = Set.of(2, 4, 6);

    /**
     * A position in which the repertoire's side is to move.
     *
     * @param moves what it plays there, the one to teach first
     * @param idea what the file says of that move; may be empty
     */
    public record Turn(History game, List<Move> moves, String idea) {
        public Card.OpeningPosition card() {
            return new Card.OpeningPosition(game.position());
        }

        /** The move is asked for, and its idea follows. */
        public Exercise asked() {
            return exercise(WORDS.say("task.asked"), idea, false);
        }

        /** The move is shown, with its idea. */
        public Exercise shown() {
            return exercise(
                    Words.sentences(
                            WORDS.sentence("task.shown")
                                    .move(game.position(), moves.get(0))
                                    .text(),
                            idea),
                    "",
                    true);
        }

        private Exercise exercise(String task, String done, boolean shown) {
            return new Exercise(
                    task, "", done, game, game.position().turn(), new Challenge.Recall(moves, shown), List.of());
        }
    }

    /** A move of the file, and what is said of it. */
    record Branch(long next, String idea) {}

    /** A position of the file, by the shortest way to it. */
    private record Junction(History game, Map<Move, Branch> branches) {}

    private static final Map<Language, List<Repertoire>> SHIPPED = new ConcurrentHashMap<>();

    private final Side side;
    private final Map<Long, Junction> junctions = new LinkedHashMap<>();
    private final Map<Long, History> starts = new LinkedHashMap<>();

    private Repertoire(Side side) {
        this.side = side;
    }

    /** Jadoube's own. The first call in each language reads it. */
    public static Repertoire standard(Side side) {
        return SHIPPED.computeIfAbsent(
                        Language.current(),
                        language -> Stream.of(Side.values())
                                .map(each -> of(each, shipped(each)))
                                .toList())
                .get(side.ordinal());
    }

    /** Jadoube's own, as games whose comments are in the language that is in use. */
    public static List<Game> shipped(Side side) {
        try {
            String text = IOUtils.resourceToString(
                    "/org/jadoube/learn/opening/" + Words.id(side) + ".pgn", StandardCharsets.UTF_8);
            return Pgn.read(text).stream()
                    .map(PgnGame::game)
                    .map(game -> game.update(NodePath.ROOT, root -> withIdeas(root, Words.id(side))))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The key of a move's idea is the side, and then the moves up to that one. */
    private static Node withIdeas(Node node, String key) {
        Words ideas = Words.of("repertoire");
        return node.withAnnotations(ideas.has(key) ? node.annotations().withProse(ideas.say(key)) : node.annotations())
                .withChildren(node.children().stream()
                        .map(child -> withIdeas(
                                child,
                                key + "."
                                        + San.write(node.position(), child.move())
                                                .replaceAll("[+#=]", "")))
                        .toList());
    }

    static Repertoire of(Side side, List<Game> games) {
        var repertoire = new Repertoire(side);
        games.forEach(repertoire::add);
        return repertoire;
    }

    /** Reads every game and variation of a PGN file. One with an error is refused, as part of a line would be missing. */
    public static Repertoire read(GameStream file, Side side, Progress progress) throws IOException {
        var repertoire = new Repertoire(side);
        file.forEach(read -> {
            progress.stopIfCancelled();
            read.problems().stream()
                    .filter(problem -> problem.severity() == Problem.Severity.ERROR)
                    .findFirst()
                    .ifPresent(error -> {
                        throw new RepertoireException(WORDS.sentence("file.faulty")
                                .with("line", error.line())
                                .with("text", Words.embedded(error.text()))
                                .text());
                    });
            repertoire.add(read.game());
            if (repertoire.junctions.size() > MAX_POSITIONS) {
                throw new RepertoireException(WORDS.sentence("file.too-large")
                        .with("limit", MAX_POSITIONS)
                        .text());
            }
        });
        if (repertoire.turns(DEEPEST).isEmpty()) {
            throw new RepertoireException(
                    WORDS.sentence("file.empty").with("side", side).text());
        }
        return repertoire;
    }

    public Side side() {
        return side;
    }

    /** The side's positions within so many moves of the start, in the order of the file. */
    public List<Turn> turns(int depth) {
        return junctions.values().stream()
                .map(Junction::game)
                .filter(game -> isWithin(game, depth))
                .flatMap(game -> at(game).stream())
                .toList();
    }

    /** With the shortest moves that lead to it. */
    public Optional<Turn> at(Position position) {
        return Optional.ofNullable(junctions.get(position.key())).flatMap(junction -> at(junction.game));
    }

    /** With these moves as the ones that led to it. */
    Optional<Turn> at(History game) {
        Map<Move, Branch> branches = branches(game.position().key());
        return branches.values().stream()
                .findFirst()
                .filter(any -> game.position().turn() == side)
                .map(first -> new Turn(game, List.copyOf(branches.keySet()), first.idea));
    }

    Map<Move, Branch> branches(long key) {
        Junction junction = junctions.get(key);
        return junction == null ? Map.of() : junction.branches;
    }

    List<History> starts() {
        return List.copyOf(starts.values());
    }

    static boolean isWithin(History game, int depth) {
        return game.plies() < 2 * depth;
    }

    private void add(Game game) {
        if (Arbiter.hasBothKings(game.root().position())) {
            starts.putIfAbsent(game.root().position().key(), game.root().history());
            add(game.root());
        }
    }

    /** A move of the side's own that is marked as bad is there as a warning, and is left out with all that follows it. */
    private void add(Node node) {
        for (Node child : node.children()) {
            boolean warning = node.position().turn() == side
                    && child.annotations().glyphs().stream().anyMatch(BAD_MOVES::contains);
            if (!warning && !child.move().isPass() && isWithin(node.history(), DEEPEST)) {
                junctions
                        .merge(
                                node.position().key(),
                                new Junction(node.history(), new LinkedHashMap<>()),
                                (old, now) -> now.game.plies() < old.game.plies()
                                        ? new Junction(now.game, old.branches)
                                        : old)
                        .branches
                        .merge(
                                child.move(),
                                new Branch(
                                        child.position().key(),
                                        child.annotations().prose().replaceAll("\\s+", " ")),
                                (old, now) -> old.idea.isEmpty() ? now : old);
                add(child);
            }
        }
    }
}
