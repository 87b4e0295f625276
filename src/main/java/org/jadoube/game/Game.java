package org.jadoube.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/**
 * An immutable game. An edit copies only the path to the change, so undo and autosave just keep a root. The writer
 * takes the Result tag from {@code result}, and adds the FEN and Variant tags from the root where they are missing.
 */
public record Game(Tags tags, Node root, Result result) {
    /** A game together with a place in it. */
    public record At(Game game, NodePath path) {}

    public static Game from(Position start) {
        return new Game(Tags.NONE, Node.of(History.from(start)), Result.UNFINISHED);
    }

    /** A game of just these moves. */
    public static Game of(History history) {
        Node node = Node.of(history);
        for (History at = history.previous().orElse(null);
                at != null;
                at = at.previous().orElse(null)) {
            node = Node.of(at).withChildren(List.of(node));
        }
        return new Game(Tags.NONE, node, Result.UNFINISHED);
    }

    public Game withTags(Tags changed) {
        return new Game(changed, root, result);
    }

    public Game withResult(Result changed) {
        return new Game(tags.with("Result", changed.mark()), root, changed);
    }

    public Node node(NodePath path) {
        Node node = root;
        for (int step : path.steps()) {
            node = node.children().get(step);
        }
        return node;
    }

    /** The last node of the main line. */
    public Node last() {
        Node node = root;
        while (!node.children().isEmpty()) {
            node = node.children().get(0);
        }
        return node;
    }

    /** The main line's moves, without the root. */
    public List<Node> mainLine() {
        return Stream.iterate(
                        root,
                        Objects::nonNull,
                        node -> node.children().isEmpty()
                                ? null
                                : node.children().get(0))
                .skip(1)
                .toList();
    }

    /** The root and then the main line: one node for each position that the game passes through. */
    public List<Node> mainLineWithRoot() {
        return Stream.concat(Stream.of(root), mainLine().stream()).toList();
    }

    /** The end of the line that runs through a node. */
    public NodePath endOfLine(NodePath path) {
        NodePath end = path;
        for (Node node = node(path);
                !node.children().isEmpty();
                node = node.children().get(0)) {
            end = end.child(0);
        }
        return end;
    }

    /** Follows a legal move if the game has it there already, and otherwise adds it as the last choice. */
    public At play(NodePath path, Move move) {
        Node node = node(path);
        List<Node> children = new ArrayList<>(node.children());
        int known = node.indexOf(move);
        if (known >= 0) {
            return new At(this, path.child(known));
        }
        children.add(Node.of(node.history().play(move)));
        return new At(update(path, unused -> node.withChildren(children)), path.child(children.size() - 1));
    }

    /** Without a move and all that follows it. */
    public At delete(NodePath path) {
        Node doomed = node(path);
        return new At(
                update(
                        path.parent(),
                        parent -> parent.withChildren(parent.children().stream()
                                .filter(child -> !child.equals(doomed))
                                .toList())),
                path.parent());
    }

    /** With the innermost variation that holds a node put ahead of the line that it branches from. */
    public At promote(NodePath path) {
        NodePath branch = path.branch();
        if (branch.depth() == 0) {
            return new At(this, path);
        }
        List<Node> children = new ArrayList<>(node(branch.parent()).children());
        children.add(0, children.remove(branch.index()));
        NodePath moved = branch.parent();
        while (moved.depth() < path.depth()) {
            moved = moved.child(0);
        }
        return new At(update(branch.parent(), parent -> parent.withChildren(children)), moved);
    }

    public Game annotate(NodePath path, UnaryOperator<Annotations> change) {
        return update(path, node -> node.withAnnotations(change.apply(node.annotations())));
    }

    public Game update(NodePath path, UnaryOperator<Node> change) {
        int[] steps = path.steps();
        Node[] above = new Node[steps.length];
        Node node = root;
        for (int i = 0; i < steps.length; i++) {
            above[i] = node;
            node = node.children().get(steps[i]);
        }
        node = change.apply(node);
        for (int i = steps.length - 1; i >= 0; i--) {
            List<Node> children = new ArrayList<>(above[i].children());
            children.set(steps[i], node);
            node = above[i].withChildren(children);
        }
        return new Game(tags, node, result);
    }
}
