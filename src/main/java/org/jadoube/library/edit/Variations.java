package org.jadoube.library.edit;

import java.util.List;
import java.util.stream.Stream;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.rules.Move;

/** Adds moves that were not played. Neither a finished game nor a faulty move is changed by them. */
final class Variations {
    private Variations() {}

    /** Returns the game with the moves, at the last of them. */
    static Game.At add(Game.At from, List<Move> moves) {
        Game.At at = from;
        NodePath path = from.path();
        Node node = from.game().node(path);
        boolean finished = path.isMainLine() && from.game().result() != Result.UNFINISHED && path.depth() > 0;
        if (node.children().isEmpty() && (finished || !node.unread().isEmpty())) {
            if (path.depth() == 0) {
                return from;
            }
            at = twin(from.game(), path);
        }
        for (Move move : moves) {
            at = at.game().play(at.path(), move);
        }
        return at;
    }

    /** PGN has no variation after a line's last move, so that move is repeated as a variation on itself. */
    private static Game.At twin(Game game, NodePath path) {
        NodePath parent = path.parent();
        Move last = game.node(path).move();
        List<Node> rivals = game.node(parent).children();
        int known = rivals.stream().map(Node::move).toList().lastIndexOf(last);
        if (known > path.index()) {
            return new Game.At(game, parent.child(known));
        }
        Node twin = Node.of(game.node(parent).history().play(last));
        return new Game.At(
                game.update(
                        parent,
                        old -> old.withChildren(
                                Stream.concat(rivals.stream(), Stream.of(twin)).toList())),
                parent.child(rivals.size()));
    }
}
