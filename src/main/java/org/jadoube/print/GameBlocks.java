package org.jadoube.print;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.Result;
import org.jadoube.notation.San;
import org.jadoube.rules.Side;
import org.jadoube.text.GameText;
import org.jadoube.text.Words;

/** Turns a game's score into paragraphs and diagrams: the main line in bold, and variations indented. */
final class GameBlocks {
    private static final Words WORDS = Words.of("print");

    /** Diagrams that nobody asked for stand at least so many half-moves apart. */
    private static final int DIAGRAM_SPACING = 16;

    private static final float INDENT = 10;

    private final Game game;
    private final PrintOptions options;
    private final Side bottom;
    private final boolean english;

    GameBlocks(Game game, PrintOptions options, Side bottom) {
        this.game = game;
        this.options = options;
        this.bottom = bottom;
        english = Hyphens.suit(game.mainLine().stream()
                .map(node -> node.annotations().prose())
                .collect(Collectors.joining(" ", game.root().annotations().prose() + " ", "")));
    }

    /** Has the diagrams that are marked. If none is asked for, it has some at moments with a comment, and at the end. */
    List<Block> illustrated() {
        List<Node> line = game.mainLine();
        Set<Node> added = new HashSet<>();
        if (line.stream().noneMatch(node -> node.annotations().asksForDiagram())) {
            int last = 0;
            for (Node node : line) {
                boolean end = node.children().isEmpty();
                boolean due = (end || !node.annotations().prose().isEmpty())
                        && node.history().plies() - last >= (end ? 6 : DIAGRAM_SPACING);
                if (due || isMarked(node)) {
                    added.add(node);
                    last = node.history().plies();
                }
            }
        }
        if (!game.root().position().isUsualStart()) {
            added.add(game.root());
        }
        return blocks("", BookScore.of(game, node -> isMarked(node) || added.contains(node)));
    }

    /** The moves and what is said about them, after a label. The arrows that a task leaves out are shown here. */
    List<Block> answer(String label) {
        Node start = game.root()
                .withAnnotations(
                        Annotations.NONE.withShapes(game.root().annotations().shapes()));
        return blocks(label, BookScore.of(new Game(game.tags(), start, Result.UNFINISHED), GameBlocks::isMarked));
    }

    private static boolean isMarked(Node node) {
        return node.annotations().asksForDiagram()
                || !node.annotations().shapes().isEmpty()
                || node.children().stream().anyMatch(next -> next.annotations().asksForDiagramBefore());
    }

    private List<Block> blocks(String label, List<BookScore.Part> parts) {
        List<Block> blocks = new ArrayList<>();
        List<Block.Word> lead = Block.Word.of(label, Typeface.TEXT, false);
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof BookScore.Passage passage) {
                blocks.add(paragraph(lead, passage, i + 1 < parts.size()));
            } else {
                if (!lead.isEmpty()) {
                    blocks.add(
                            Block.Paragraph.heading(label, Typeface.TEXT, Block.Paragraph.BODY, Block.Alignment.LEFT));
                }
                blocks.add(diagram(((BookScore.Diagram) parts.get(i)).node()));
            }
            lead = List.of();
        }
        return blocks;
    }

    private Block diagram(Node node) {
        String caption = node.history().previous().isEmpty()
                ? GameText.turn(node.position().turn())
                : WORDS.say(
                        "after",
                        "move",
                        San.number(node.positionBefore())
                                + options.move(San.write(node.positionBefore(), node.move())));
        return new Block.Diagram(node.position(), node.annotations().shapes(), bottom, caption);
    }

    private Block paragraph(List<Block.Word> lead, BookScore.Passage passage, boolean followed) {
        boolean main = passage.kind() == BookScore.Kind.MAIN_LINE;
        Typeface face = main ? Typeface.BOLD : Typeface.TEXT;
        List<Block.Word> words = new ArrayList<>(lead);
        String opening = "";
        for (BookScore.Item item : passage.items()) {
            if (item instanceof BookScore.Played move) {
                words.add(new Block.Word(opening + move.text(options::move), face, false));
                opening = "";
            } else if (item instanceof BookScore.Prose prose) {
                words.addAll(Block.Word.of(opening + prose.text().strip(), face, english));
                opening = "";
            } else if (item == BookScore.Bracket.OPEN) {
                opening += "(";
            } else if (!words.isEmpty()) {
                Block.Word last = words.remove(words.size() - 1);
                words.add(new Block.Word(last.text() + ")", face, last.hyphenated()));
            }
        }
        return new Block.Paragraph(
                words,
                Block.Paragraph.BODY,
                passage.kind() == BookScore.Kind.VARIATION ? INDENT : 0,
                Block.Alignment.JUSTIFIED,
                main && followed);
    }
}
