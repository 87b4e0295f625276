package org.jadoube.learn.practice;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.people.Card;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;

/**
 * Asks for one side's moves in a game, and plays the other's. It follows the file, and needs no search. For one thread.
 */
public final class Study {
    private static final Set<Integer> BAD_GLYPHS = Set.of(2, 4, 6);
    private static final Set<Integer> GOOD_GLYPHS = Set.of(1, 3);

    public enum StudyKind {
        /** The main line from a set-up position. Any mate will do, and so will a variation that is marked good. */
        PUZZLE,
        /** The moves that were played. */
        GUESS,
        /** Every line of the other side's, with any of one's own moves that is not marked bad. */
        DRILL
    }

    public enum Judgement {
        RIGHT,
        /** The file gives it, but goes on otherwise. It is no miss. */
        SIDELINE,
        WRONG
    }

    private final Game game;
    private final StudyKind kind;
    private final Side side;
    private final RandomGenerator random;
    private final Set<Node> finished = new HashSet<>();
    private final Set<Node> missed = new HashSet<>();

    /** From the root to where the study stands. */
    private final List<Node> line = new ArrayList<>();

    private int asked;
    private int clean;
    private boolean stumbled;

    public Study(Game game, StudyKind kind, Side side, RandomGenerator random) {
        this.game = game;
        this.kind = kind;
        this.side = side;
        this.random = random;
        line.add(game.root());
    }

    /** Of the kind that suits the game, for the side that it is about. */
    public static Study of(Game game, RandomGenerator random) {
        Map<Side, Long> forks = nodes(game)
                .filter(node -> node.children().size() > 1)
                .collect(Collectors.groupingBy(node -> node.position().turn(), Collectors.counting()));
        Position start = game.root().position();
        if (!start.repeats(Position.standard()) && !start.isChess960()) {
            // Some files begin a puzzle with the move that allows it.
            Position end = game.last().position();
            return new Study(
                    game, StudyKind.PUZZLE, end.isCheckmate() ? end.turn().other() : start.turn(), random);
        }
        if (game.result() == Result.UNFINISHED && !forks.isEmpty()) {
            // A repertoire has one move for its owner, and many for the opponent.
            boolean white = forks.getOrDefault(Side.WHITE, 0L) <= forks.getOrDefault(Side.BLACK, 0L);
            return new Study(game, StudyKind.DRILL, white ? Side.WHITE : Side.BLACK, random);
        }
        return new Study(game, StudyKind.GUESS, game.result() == Result.BLACK_WINS ? Side.BLACK : Side.WHITE, random);
    }

    /** The same game afresh. */
    public Study as(StudyKind changed, Side solver) {
        return new Study(game, changed, solver, random);
    }

    public StudyKind kind() {
        return kind;
    }

    public Side side() {
        return side;
    }

    public boolean hasMoves() {
        return !game.root().children().isEmpty();
    }

    public boolean hasVariations() {
        return nodes(game).anyMatch(node -> node.children().size() > 1);
    }

    /** How many moves have been found or shown, and how many of them were found at once. */
    public int asked() {
        return asked;
    }

    public int clean() {
        return clean;
    }

    public boolean isAsking() {
        return !isLineOver() && here().position().turn() == side;
    }

    public boolean isLineOver() {
        return here().children().isEmpty();
    }

    public boolean isOver() {
        return isLineOver() && (kind != StudyKind.DRILL || !hasMoves() || finished.contains(game.root()));
    }

    /** Just the moves so far. Their comments show, but drawings only once nothing is left for them to give away. */
    public Game.At shown() {
        Node shown = null;
        for (int ply = line.size() - 1; ply >= 0; ply--) {
            Annotations notes = line.get(ply).annotations();
            shown = new Node(
                    line.get(ply).history(),
                    isLineOver() ? notes : notes.withShapes(List.of()),
                    shown == null ? List.of() : List.of(shown),
                    List.of());
        }
        Result result = isOver() && kind == StudyKind.GUESS ? game.result() : Result.UNFINISHED;
        return new Game.At(
                new Game(game.tags(), Objects.requireNonNull(shown), result), NodePath.mainLine(line.size() - 1));
    }

    /** Judges a legal move, and plays it if it is right. The listener hears of the first miss in each position. */
    public Judgement answer(Move move, Consumer<Card.StudyMove> toPractise) {
        Optional<Node> known = here().children().stream()
                .filter(child -> child.move().equals(move))
                .findFirst();
        Optional<Node> right = known.filter(this::isAccepted)
                .or(() -> Optional.of(Node.of(here().history().play(move)))
                        .filter(mate ->
                                kind == StudyKind.PUZZLE && mate.position().isCheckmate()));
        if (right.isPresent()) {
            asked++;
            clean += stumbled ? 0 : 1;
            advance(right.get());
            return Judgement.RIGHT;
        }
        if (kind == StudyKind.GUESS
                && known.filter(child -> !hasGlyph(child, BAD_GLYPHS)).isPresent()) {
            return Judgement.SIDELINE;
        }
        miss(toPractise);
        return Judgement.WRONG;
    }

    /** What the file says about a move that it gives here. */
    public String remarkOn(Move move) {
        return here().children().stream()
                .filter(child -> child.move().equals(move))
                .map(child -> child.annotations().prose())
                .findFirst()
                .orElse("");
    }

    /** The move that is wanted. Whoever is told it has not found it at once. */
    public Move hint() {
        stumbled = true;
        return wanted().move();
    }

    /** Plays the move that is wanted, which counts as a miss. */
    public void giveUp(Consumer<Card.StudyMove> toPractise) {
        miss(toPractise);
        asked++;
        advance(wanted());
    }

    /** Plays the other side's move: in a drill, any that leads to a line that is still to do. */
    public void reply() {
        List<Node> open = here().children().stream()
                .filter(child -> !finished.contains(child))
                .toList();
        advance(
                kind == StudyKind.DRILL && !open.isEmpty()
                        ? open.get(random.nextInt(open.size()))
                        : here().children().get(0));
    }

    /** Back to the start of a drill, for another line. */
    public void nextLine() {
        line.subList(1, line.size()).clear();
    }

    private void miss(Consumer<Card.StudyMove> toPractise) {
        stumbled = true;
        if (missed.add(here()) && !wanted().move().isPass()) {
            toPractise.accept(new Card.StudyMove(here().position(), wanted().move()));
        }
    }

    private Node wanted() {
        return here().children().stream().filter(this::isAccepted).findFirst().orElseThrow();
    }

    private boolean isAccepted(Node child) {
        List<Node> choices = here().children();
        return switch (kind) {
            case GUESS -> child.equals(choices.get(0));
            case PUZZLE -> child.equals(choices.get(0)) || hasGlyph(child, GOOD_GLYPHS);
            case DRILL ->
                !hasGlyph(child, BAD_GLYPHS) || choices.stream().allMatch(other -> hasGlyph(other, BAD_GLYPHS));
        };
    }

    private void advance(Node child) {
        line.add(child);
        stumbled = false;
        // One's own turn is done with any one move, and the other side's only with all of them.
        for (int ply = line.size() - 1; isLineOver() && ply >= 0; ply--) {
            Node node = line.get(ply);
            if (node.position().turn() != side && !finished.containsAll(node.children())) {
                break;
            }
            finished.add(node);
        }
    }

    private Node here() {
        return line.get(line.size() - 1);
    }

    private static boolean hasGlyph(Node node, Set<Integer> glyphs) {
        return node.annotations().glyphs().stream().anyMatch(glyphs::contains);
    }

    private static Stream<Node> nodes(Game game) {
        List<Node> all = new ArrayList<>(List.of(game.root()));
        for (int next = 0; next < all.size(); next++) {
            all.addAll(all.get(next).children());
        }
        return all.stream();
    }
}
