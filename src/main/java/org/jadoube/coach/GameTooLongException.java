package org.jadoube.coach;

import org.jadoube.rules.History;
import org.jadoube.task.ExpectedFailure;

/** A game has more moves than the coach will go through. */
public final class GameTooLongException extends RuntimeException implements ExpectedFailure {
    /** About four times the longest game that people have played in a tournament. */
    public static final int MAX_PLIES = 2_000;

    private static final long serialVersionUID = 1;

    private GameTooLongException() {}

    public static boolean isTooLong(History game) {
        return game.plies() > MAX_PLIES;
    }

    static void check(History game) {
        if (isTooLong(game)) {
            throw new GameTooLongException();
        }
    }
}
