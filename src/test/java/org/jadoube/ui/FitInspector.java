package org.jadoube.ui;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** Looks through a scene for text that is cut, and controls that overlap or are out of reach. */
public final class FitInspector {
    /** Names, lines of analysis and a table's cells may be of any length, and end in an ellipsis where they must. */
    private static final String UNBOUNDED =
            ".analysis-move, .table-cell, .list-cell, .file-link, .file-title, .user-button";

    public final Set<String> faults = new TreeSet<>();
    public final Set<Double> boards = new HashSet<>();
    public int seen;

    public void inspect(String screen, Scene scene) {
        // Background work may have changed a text since the last layout.
        scene.getRoot().applyCss();
        scene.getRoot().layout();
        Set<Node> unbounded = Stream.of(UNBOUNDED.split(", ", -1))
                .flatMap(query -> scene.getRoot().lookupAll(query).stream())
                .collect(Collectors.toSet());
        Map<Node, Rectangle2D> inView = new LinkedHashMap<>();
        walk(
                scene.getRoot(),
                new Rectangle2D(0, 0, scene.getWidth(), scene.getHeight()),
                false,
                (node, fault) -> {
                    if (!unbounded.contains(node)) {
                        faults.add(screen + ": " + fault + ": " + node);
                    }
                },
                inView);
        inView.forEach((one, box) -> inView.forEach((other, otherBox) -> {
            if (!one.equals(other) && box.intersects(otherBox)) {
                faults.add(screen + ": " + one + " meets " + other);
            }
        }));
    }

    private void walk(
            Node node,
            Rectangle2D view,
            boolean scrolls,
            BiConsumer<Node, String> fault,
            Map<Node, Rectangle2D> inView) {
        if (!node.isVisible() || node.getOpacity() == 0 || node instanceof ScrollBar) {
            return;
        }
        Bounds box = node.localToScene(node.getLayoutBounds());
        boolean board = node.getStyleClass().contains("board");
        if (board) {
            boards.add(box.getWidth());
        }
        if (node instanceof Labeled labeled) {
            seen++;
            cutText(labeled).ifPresent(why -> fault.accept(node, why));
        } else if (node instanceof TextField field
                && width(field.getPromptText(), field.getFont())
                        > field.getWidth()
                                - field.getPadding().getLeft()
                                - field.getPadding().getRight()) {
            fault.accept(node, "its prompt is cut");
        }
        boolean leaf = board
                || node instanceof Labeled
                || node instanceof TextInputControl
                || node instanceof ChoiceBox
                || node instanceof TableView
                || node instanceof ListView
                || node.getStyleClass().contains("moves")
                || node.getStyleClass().contains("analysis-moves");
        if (leaf && !inView.keySet().stream().anyMatch(outer -> holds(outer, node))) {
            if (box.getMinX() < view.getMinX() - 1
                    || box.getMaxX() > view.getMaxX() + 1
                    || (!scrolls && (box.getMinY() < view.getMinY() - 1 || box.getMaxY() > view.getMaxY() + 1))) {
                fault.accept(node, "it is out of reach");
            }
            double top = Math.max(box.getMinY(), view.getMinY()) + 1;
            double height = Math.min(box.getMaxY(), view.getMaxY()) - 1 - top;
            inView.put(
                    node,
                    height > 0 && box.getWidth() > 2
                            ? new Rectangle2D(box.getMinX() + 1, top, box.getWidth() - 2, height)
                            : Rectangle2D.EMPTY);
        }
        if (node instanceof Parent parent && !board) {
            Rectangle2D inner = view;
            if (node instanceof ScrollPane scroll) {
                boolean hasBar = scroll.getChildrenUnmodifiable().stream()
                        .anyMatch(part -> part instanceof ScrollBar && part.isVisible());
                if (!hasBar && scroll.getContent().getLayoutBounds().getHeight() > box.getHeight() + 1) {
                    fault.accept(node, "it hides something, and has no bar");
                }
                double top = Math.max(box.getMinY(), view.getMinY());
                inner = new Rectangle2D(
                        box.getMinX(), top, box.getWidth(), Math.max(0, Math.min(box.getMaxY(), view.getMaxY()) - top));
            }
            for (Node child : parent.getChildrenUnmodifiable()) {
                walk(child, inner, scrolls || node instanceof ScrollPane, fault, inView);
            }
        }
    }

    private static boolean holds(Node outer, Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(outer::equals);
    }

    private static Optional<String> cutText(Labeled labeled) {
        String words = Objects.toString(labeled.getText(), "").replace("_", "");
        return labeled.getChildrenUnmodifiable().stream()
                .filter(child -> child instanceof Text && child.getStyleClass().contains("text") && !words.isBlank())
                .map(Text.class::cast)
                .flatMap(shown -> {
                    boolean broken = shown.getWrappingWidth() > 0
                            && Stream.of(words.split("[\\s/-]", -1))
                                    .anyMatch(word -> width(word, shown.getFont()) > shown.getWrappingWidth() + 1);
                    boolean squashed =
                            shown.getLayoutBounds().getHeight() > labeled.getHeight() + 2 || shown.getClip() != null;
                    return Stream.of(
                                    shown.getText().replace("_", "").equals(words)
                                            ? ""
                                            : "it shows “" + shown.getText() + "”",
                                    broken ? "a word is broken" : "",
                                    squashed ? "it is too low for its text" : "")
                            .filter(why -> !why.isEmpty());
                })
                .findFirst();
    }

    private static double width(String words, Font font) {
        Text text = new Text(words);
        text.setFont(font);
        return text.getLayoutBounds().getWidth();
    }
}
