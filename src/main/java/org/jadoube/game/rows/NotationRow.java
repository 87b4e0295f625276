package org.jadoube.game.rows;

import java.util.List;
import org.jadoube.game.Annotations;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jspecify.annotations.Nullable;

/** One line of the notation panel. */
public sealed interface NotationRow {
    /** A move. It holds no node, as those are copied by edits further on, and its row must stay equal. */
    record ListedMove(History history, Annotations notes) {
        public Position before() {
            return history.previous().orElseThrow().position();
        }

        public Move move() {
            return history.lastMove().orElseThrow();
        }
    }

    /** A move of the main line for each side; either may be absent. */
    record Pair(
            int number,
            @Nullable ListedMove white,
            @Nullable ListedMove black) implements NotationRow {}

    /** A comment on the main line. */
    record Prose(String text) implements NotationRow {}

    /** Part of a variation, with its comments, as running text. */
    record Variation(int depth, List<ListedMove> steps, Fold fold) implements NotationRow {}

    /** The first row of a variation has a handle, if there is something to fold away. */
    enum Fold {
        /** The row goes on from an earlier one. */
        NONE,
        /** The variation is a single move. */
        SINGLE,
        OPEN,
        FOLDED
    }

    /** Text that could not be read as moves, and the node at which it stands. */
    record Unread(int depth, String text, NodePath path) implements NotationRow {}

    record Ending(Result result) implements NotationRow {}
}
