package org.jadoube.library;

import java.util.List;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.rows.Walk;
import org.jadoube.library.search.GameQuery;

/**
 * Where the user is in a collection.
 *
 * @param game the index of the game that was last opened, or -1
 * @param onBoard whether that game is showing, and not the table
 * @param steps the way to the move that is showing, as {@link NodePath#steps} gives it
 */
public record Bookmark(GameQuery query, int game, boolean onBoard, List<Integer> steps) {
    public Bookmark {
        steps = List.copyOf(steps);
    }

    public Bookmark atTable() {
        return new Bookmark(query, game, false, steps);
    }

    /** The move in a game, or the nearest before it if the game has changed. */
    public NodePath placeIn(Game opened) {
        return Walk.follow(opened, steps.stream().mapToInt(step -> step).toArray());
    }
}
