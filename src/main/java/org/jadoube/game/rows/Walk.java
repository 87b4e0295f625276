package org.jadoube.game.rows;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;

/** Ways through a game's tree for someone who is reading it. */
public final class Walk {
    private Walk() {}

    /** The next move as a book prints them: a move, then the variations on it, and then the rest of its line. */
    public static Optional<NodePath> readOn(Game.At at) {
        Game game = at.game();
        NodePath path = at.path();
        if (path.depth() > 0
                && path.index() == 0
                && game.node(path.parent()).children().size() > 1) {
            return Optional.of(path.parent().child(1));
        }
        while (game.node(path).children().isEmpty()) {
            NodePath branch = path.branch();
            if (branch.depth() == 0) {
                return Optional.empty();
            }
            if (branch.index() + 1 < game.node(branch.parent()).children().size()) {
                return Optional.of(branch.parent().child(branch.index() + 1));
            }
            path = branch.parent().child(0);
        }
        return Optional.of(path.child(0));
    }

    /** The place at which a path leaves the main line, or the path itself if it never does. */
    public static NodePath backOnMainLine(NodePath path) {
        NodePath at = path;
        while (!at.isMainLine()) {
            at = at.branch().parent();
        }
        return at;
    }

    /** The first so many moves of a path. */
    public static NodePath first(int moves, NodePath path) {
        NodePath at = path;
        while (at.depth() > moves) {
            at = at.parent();
        }
        return at;
    }

    /** Follows some steps from the start, for as far as the game has them. */
    public static NodePath follow(Game game, int... steps) {
        NodePath path = NodePath.ROOT;
        Node node = game.root();
        for (int step : steps) {
            if (step < 0 || step >= node.children().size()) {
                break;
            }
            node = node.children().get(step);
            path = path.child(step);
        }
        return path;
    }

    /** A game of just the moves that lead to a place, with their notes, and with no result. */
    public static Game.At soFar(Game.At at) {
        Deque<Node> line = new ArrayDeque<>(List.of(at.game().root()));
        for (int step : at.path().steps()) {
            line.push(line.getFirst().children().get(step));
        }
        List<Node> rest = List.of();
        for (Node node : line) {
            rest = List.of(new Node(node.history(), node.annotations(), rest, List.of()));
        }
        return new Game.At(
                new Game(at.game().tags(), rest.get(0), Result.UNFINISHED),
                NodePath.mainLine(at.path().depth()));
    }
}
