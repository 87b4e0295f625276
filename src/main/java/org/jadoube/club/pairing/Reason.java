package org.jadoube.club.pairing;

import java.util.Objects;

/**
 * Why two players meet, as things stood when they were paired.
 *
 * @param higher the one who ranked higher
 * @param higherPoints in halves, as are the other's
 * @param firstChoice whom the higher player would have met if nothing had stood in the way, or 0
 */
public record Reason(Cause cause, int higher, int higherPoints, int lowerPoints, int firstChoice, Colour colour) {
    public Reason {
        Objects.requireNonNull(cause);
        Objects.requireNonNull(colour);
    }

    public enum Cause {
        /** They have the same place in the upper and the lower half of those with their score. */
        HALVES,
        /** Both are in the upper half or both in the lower, because the halves could not be paired as well. */
        EXCHANGE,
        FIRST_CHOICE_MET,
        FIRST_CHOICE_APART,
        FIRST_CHOICE_SAME_COLOUR,
        FIRST_CHOICE_NEEDED,
        /** Nobody else had the higher player's score. */
        ALONE,
        /** The rules let the higher player meet nobody with their own score. */
        NOBODY_LEFT,
        /** The higher player was the one left over from an odd number. */
        ODD_ONE_OUT,
        /** Not everyone with the higher player's score could be paired together. */
        MOVED_DOWN,
        /** The Berger table says so. */
        TABLE,
        NEIGHBOURS,
        NEAREST_FREE
    }

    /** The rule that gave the colours. */
    public enum Colour {
        BOTH_DUE,
        WHITE_DUE,
        BLACK_DUE,
        WHITE_NEEDED_MORE,
        BLACK_NEEDED_MORE,
        ALTERNATED,
        HIGHER_RANK,
        DRAWN,
        TABLE
    }
}
