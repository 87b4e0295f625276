package org.jadoube.print;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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
 * A game's moves as a book sets them: the main line in bold, each comment and variation in a paragraph after it, and
 * deeper variations in brackets. Keeps its own stack, as they may nest deeply.
 */
final class GameBlocks {

    /** Diagrams that nobody asked for stand at least so many half-moves apart. */
    private static final int DIAGRAM_SPACING = 16;

    private final List<Block> blocks = new ArrayList<>();
    private final Deque<Runnable> steps = new ArrayDeque<>();
    private List<Block.SetWord> words = new ArrayList<>();
    private int indent;
    private String opening = "";
    private boolean interrupted = true;

    private GameBlocks() {}

    /** With diagrams where the annotator asks for them, or else at moments that have a comment, and at the end. */
    static List<Block> illustrated(Game game) {
        List<Node> line =
                Stream.concat(Stream.of(game.root()), game.mainLine().stream()).toList();
        Set<Node> shown = line.stream()
                .filter(node -> node.annotations().asksForDiagram())
                .collect(Collectors.toCollection(HashSet::new));
        if (shown.isEmpty()) {
            int last = 0;
            for (Node node : line) {
                boolean telling = !node.annotations().prose().isEmpty()
                        || !node.annotations().shapes().isEmpty()
                        || node.children().isEmpty();
                if (telling && node.history().plies() - last >= (node.children().isEmpty() ? 6 : DIAGRAM_SPACING)) {
                    shown.add(node);
                    last = node.history().plies();
                }
            }
        }
        if (startsWithDiagram(game)) {
            shown.add(game.root());
        }
        return new GameBlocks().write(game, shown);
    }

    /** Only the moves and what is said about them, after a label. */
    static List<Block> answer(String label, Game game) {
        GameBlocks writer = new GameBlocks();
        writer.words.add(new Block.SetWord(label, Typeface.TEXT));
        return writer.write(
                new Game(game.tags(), game.root().withAnnotations(Annotations.NONE), Result.UNFINISHED), Set.of());
    }

    static boolean startsWithDiagram(Game game) {
        return !game.root().position().isUsualStart();
    }

    static String prose(Annotations notes) {
        return notes.prose().replace(Annotations.DIAGRAM_MARK, "").strip();
    }

    private List<Block> write(Game game, Set<Node> shown) {
        Node parent = null;
        for (Node node :
                Stream.concat(Stream.of(game.root()), game.mainLine().stream()).toList()) {
            if (parent != null) {
                remark(node.annotations().proseBefore());
                move(node, Typeface.BOLD);
            }
            if (node.children().isEmpty() && node.unread().isEmpty()) {
                result(game);
            }
            if (shown.contains(node)) {
                endParagraph(0);
                blocks.add(new Block.Diagram(node.position(), node.annotations().shapes()));
            }
            remark(prose(node.annotations()));
            if (parent != null) {
                variations(parent);
            }
            parent = node;
        }
        if (!game.last().unread().isEmpty()) {
            game.last().unread().forEach(text -> remark(Words.of("print").say("unread", text)));
            result(game);
        }
        endParagraph(0);
        return blocks;
    }

    private void result(Game game) {
        if (game.result() != Result.UNFINISHED) {
            add(MoveText.result(game.result().mark()), Typeface.BOLD);
        }
    }

    private void remark(String prose) {
        for (String paragraph : prose.isEmpty() ? new String[0] : prose.split("\n\n", -1)) {
            endParagraph(0);
            words(paragraph);
            endParagraph(0);
        }
    }

    private void variations(Node parent) {
        for (Runnable rival : rivals(parent)) {
            endParagraph(1);
            rival.run();
            while (!steps.isEmpty()) {
                steps.pop().run();
            }
            endParagraph(0);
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
        move(node, Typeface.TEXT);
        words(prose(node.annotations()));
        steps.push(
                node.children().isEmpty()
                        ? () -> node.unread().forEach(this::words)
                        : () -> line(node, node.children().get(0)));
        List<Runnable> rivals = parent == null ? List.of() : rivals(parent);
        for (int i = rivals.size() - 1; i >= 0; i--) {
            steps.push(this::closeBracket);
            steps.push(rivals.get(i));
            steps.push(() -> {
                opening += "(";
                interrupted = true;
            });
        }
    }

    private void closeBracket() {
        Block.SetWord last = words.remove(words.size() - 1);
        words.add(new Block.SetWord(last.text() + ")", last.face()));
        interrupted = true;
    }

    private void move(Node node, Typeface face) {
        Position before = node.positionBefore();
        add(
                (interrupted || before.turn() == Side.WHITE ? San.number(before) : "")
                        + MoveText.figurines(San.write(before, node.move()))
                        + MoveText.glyphs(node.annotations().glyphs().stream()
                                .filter(glyph -> !Annotations.DIAGRAM_GLYPHS.contains(glyph))
                                .toList()),
                face);
        interrupted = false;
    }

    private void words(String text) {
        Block.SetWord.of(text, Typeface.TEXT).forEach(word -> add(word.text(), word.face()));
        interrupted |= !text.isEmpty();
    }

    private void add(String text, Typeface face) {
        words.add(new Block.SetWord(opening + text, face));
        opening = "";
    }

    private void endParagraph(int nextIndent) {
        if (!words.isEmpty()) {
            blocks.add(new Block.Paragraph(words, indent, false));
            words = new ArrayList<>();
        }
        indent = nextIndent;
        interrupted = true;
    }
}
