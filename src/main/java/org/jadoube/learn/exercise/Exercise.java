package org.jadoube.learn.exercise;

import java.util.List;
import org.jadoube.rules.History;
import org.jadoube.rules.Side;

/**
 * One thing to do on a board.
 *
 * @param hint may be empty, if naming the piece to move will do
 * @param done what to add once it is solved; may be empty
 * @param view the side at the bottom of the board
 * @param facts what its texts claim about the position, for the tests to check against the rules
 */
public record Exercise(
        String task, String hint, String done, History start, Side view, Challenge challenge, List<String> facts) {
    public Exercise {
        facts = List.copyOf(facts);
    }

    /** The same small game, with other players. */
    public Exercise playedAs(Challenge.PlaySmall play) {
        return new Exercise(task, hint, done, start, play.side(), play, facts);
    }
}
