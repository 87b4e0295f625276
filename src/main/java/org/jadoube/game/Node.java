package org.jadoube.game;

import java.util.List;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** A position in a game's tree. Nodes are compared by identity, as a deep comparison would recurse once a move. */
public final class Node {
    private final History history;
    private final Annotations annotations;
    private final List<Node> children;
    private final List<String> unread;

    public Node(History history, Annotations annotations, List<Node> children, List<String> unread) {
        this.history = history;
        this.annotations = annotations;
        this.children = List.copyOf(children);
        this.unread = List.copyOf(unread);
    }

    public static Node of(History history) {
        return new Node(history, Annotations.NONE, List.of(), List.of());
    }

    public History history() {
        return history;
    }

    public Position position() {
        return history.position();
    }

    /** The move that leads here; throws at the root. */
    public Move move() {
        return history.lastMove().orElseThrow();
    }

    /** The position in which {@link #move} was played; throws at the root. */
    public Position positionBefore() {
        return history.previous().orElseThrow().position();
    }

    public Annotations annotations() {
        return annotations;
    }

    /** The next move first, then the variations on it. */
    public List<Node> children() {
        return children;
    }

    /** Lines that go on from here but could not be read, kept as text. */
    public List<String> unread() {
        return unread;
    }

    public Node withAnnotations(Annotations changed) {
        return new Node(history, changed, children, unread);
    }

    public Node withChildren(List<Node> changed) {
        return new Node(history, annotations, changed, unread);
    }

    public Node withUnread(List<String> changed) {
        return new Node(history, annotations, children, changed);
    }

    /** Which of the moves from here this one is, or -1 if the game does not have it. */
    public int indexOf(Move next) {
        return children().stream().map(Node::move).toList().indexOf(next);
    }
}
