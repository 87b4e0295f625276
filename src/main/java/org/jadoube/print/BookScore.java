package org.jadoube.print;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.Result;
import org.jadoube.notation.San;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A game in the order in which a book tells it: the main line, each comment and variation in a passage after it, and
 * deeper variations in brackets. Keeps its own stack, as they may nest deeply.
 */
public final class BookScore {
    public sealed interface Part {}

    public record Passage(Kind kind, List<Item> items) implements Part {}

    public record Diagram(Node node) implements Part {}

    public enum Kind {
        MAIN_LINE,
        COMMENT,
        VARIATION
    }

    public sealed interface Item {}

    /** A move, which shows its number if it is White's or follows an interruption. */
    public record Played(Node node, boolean numbered) implements Item {
        /** The move with its number and marks, given its SAN as it is to be shown. */
        public String text(UnaryOperator<String> pieces) {
            Position before = node.positionBefore();
            return (numbered ? San.number(before) : "")
                    + pieces.apply(San.write(before, node.move()))
                    + MoveText.glyphs(node.annotations().glyphs().stream()
                            .filter(glyph -> !Annotations.DIAGRAM_GLYPHS.contains(glyph))
                            .toList());
        }
    }

    public record Prose(String text) implements Item {}

    public enum Bracket implements Item {
        OPEN,
        CLOSE
    }

    private final Predicate<Node> illustrated;
    private final List<Part> parts = new ArrayList<>();
    private final Deque<Runnable> steps = new ArrayDeque<>();
    private List<Item> items = new ArrayList<>();
    private Kind kind = Kind.MAIN_LINE;
    private boolean interrupted = true;

    /** A diagram waits for any brackets that close straight after its move. */
    private @Nullable Node waiting;

    private BookScore(Predicate<Node> illustrated) {
        this.illustrated = illustrated;
    }

    /** The parts of a game, with a diagram after each move that is to be illustrated. */
    public static List<Part> of(Game game, Predicate<Node> illustrated) {
        return new BookScore(illustrated).write(game);
    }

    private List<Part> write(Game game) {
        Node parent = null;
        for (Node node : game.mainLineWithRoot()) {
            if (parent != null) {
                comment(node.annotations().proseBefore());
                move(node);
            }
            if (node.children().isEmpty() && node.unread().isEmpty()) {
                result(game);
            }
            illustrate(node);
            comment(node.annotations().prose());
            if (parent != null) {
                variations(parent);
            }
            parent = node;
        }
        if (!game.last().unread().isEmpty()) {
            game.last().unread().forEach(text -> comment(Words.of("print").say("unread", "text", text)));
            result(game);
        }
        begin(Kind.MAIN_LINE);
        return parts;
    }

    private void result(Game game) {
        if (game.result() != Result.UNFINISHED) {
            add(new Prose(MoveText.result(game.result().mark())));
        }
    }

    private void comment(String prose) {
        for (String paragraph : prose.isEmpty() ? new String[0] : prose.split("\n\n", -1)) {
            begin(Kind.COMMENT);
            words(paragraph);
            begin(Kind.MAIN_LINE);
        }
    }

    private void variations(Node parent) {
        for (Runnable rival : rivals(parent)) {
            begin(Kind.VARIATION);
            rival.run();
            while (!steps.isEmpty()) {
                steps.pop().run();
            }
            begin(Kind.MAIN_LINE);
        }
    }

    /** Each writes one line that could have been played in place of a node's first child. */
    private List<Runnable> rivals(Node parent) {
        return Stream.<Runnable>concat(
                        parent.children().stream().skip(1).map(rival -> () -> line(null, rival)),
                        parent.unread().stream().map(text -> () -> words(text)))
                .toList();
    }

    /** The parent is given where the move's rivals have yet to be listed. */
    private void line(@Nullable Node parent, Node node) {
        words(node.annotations().proseBefore());
        move(node);
        illustrate(node);
        words(node.annotations().prose());
        steps.push(
                node.children().isEmpty()
                        ? () -> node.unread().forEach(this::words)
                        : () -> line(node, node.children().get(0)));
        List<Runnable> rivals = parent == null ? List.of() : rivals(parent);
        for (int i = rivals.size() - 1; i >= 0; i--) {
            steps.push(() -> add(Bracket.CLOSE));
            steps.push(rivals.get(i));
            steps.push(() -> add(Bracket.OPEN));
        }
    }

    private void illustrate(Node node) {
        if (illustrated.test(node)) {
            waiting = node;
        }
    }

    private void move(Node node) {
        add(new Played(
                node, interrupted || waiting != null || node.positionBefore().turn() == Side.WHITE));
    }

    private void words(String text) {
        if (!text.isBlank()) {
            add(new Prose(text));
        }
    }

    private void add(Item item) {
        if (waiting != null && item != Bracket.CLOSE) {
            begin(kind);
        }
        items.add(item);
        interrupted = !(item instanceof Played);
    }

    private void begin(Kind next) {
        if (!items.isEmpty()) {
            parts.add(new Passage(kind, items));
            items = new ArrayList<>();
        }
        if (waiting != null) {
            parts.add(new Diagram(waiting));
            waiting = null;
        }
        kind = next;
        interrupted = true;
    }
}
