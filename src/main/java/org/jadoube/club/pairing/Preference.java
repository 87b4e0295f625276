package org.jadoube.club.pairing;

import java.util.Collections;
import java.util.List;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * The colour that a player is due, from the games that they have played.
 *
 * @param colour null for somebody who has not played
 * @param difference games with White less games with Black
 */
record Preference(List<Side> history, @Nullable Side colour, Strength strength, int difference) {
    enum Strength {
        NONE,
        MILD,
        STRONG,
        ABSOLUTE
    }

    /** The colour of the higher-ranked of two players. */
    record Allocation(Side higher, Reason.Colour reason) {}

    static Preference of(Contender player) {
        List<Side> history = player.colours();
        if (history.isEmpty()) {
            return new Preference(history, null, Strength.NONE, 0);
        }
        int difference = 2 * Collections.frequency(history, Side.WHITE) - history.size();
        Side rarer = difference > 0 ? Side.BLACK : Side.WHITE;
        Side last = history.get(history.size() - 1);
        if (Math.abs(difference) > 1) {
            return new Preference(history, rarer, Strength.ABSOLUTE, difference);
        }
        if (endsInTwo(history, last)) {
            return new Preference(history, last.other(), Strength.ABSOLUTE, difference);
        }
        return difference == 0
                ? new Preference(history, last.other(), Strength.MILD, 0)
                : new Preference(history, rarer, Strength.STRONG, difference);
    }

    boolean sameAs(Preference other) {
        return colour != null && colour == other.colour;
    }

    /** Whether both players must have the same colour. */
    boolean clashesWith(Preference other) {
        return sameAs(other) && strength == Strength.ABSOLUTE && other.strength == Strength.ABSOLUTE;
    }

    boolean goesBeyondTwo(Side given) {
        return Math.abs(difference + (given == Side.WHITE ? 1 : -1)) > 2;
    }

    boolean isThirdRunning(Side given) {
        return endsInTwo(history, given);
    }

    /**
     * Gives this player and a lower-ranked one their colours.
     *
     * @param drawn this player's colour if neither has played
     */
    Allocation against(Preference lower, Side drawn) {
        if (colour == null) {
            return lower.colour == null
                    ? new Allocation(drawn, Reason.Colour.DRAWN)
                    : new Allocation(lower.colour.other(), due(lower.colour));
        }
        if (colour != lower.colour) {
            return new Allocation(colour, lower.colour == null ? due(colour) : Reason.Colour.BOTH_DUE);
        }
        int stronger = clashesWith(lower)
                ? Math.abs(difference) - Math.abs(lower.difference)
                : strength.compareTo(lower.strength);
        if (stronger != 0) {
            return new Allocation(
                    stronger > 0 ? colour : colour.other(),
                    colour == Side.WHITE ? Reason.Colour.WHITE_NEEDED_MORE : Reason.Colour.BLACK_NEEDED_MORE);
        }
        for (int back = 1; back <= Math.min(history.size(), lower.history.size()); back++) {
            Side theirs = lower.history.get(lower.history.size() - back);
            if (history.get(history.size() - back) != theirs) {
                return new Allocation(theirs, Reason.Colour.ALTERNATED);
            }
        }
        return new Allocation(colour, Reason.Colour.HIGHER_RANK);
    }

    private static Reason.Colour due(Side colour) {
        return colour == Side.WHITE ? Reason.Colour.WHITE_DUE : Reason.Colour.BLACK_DUE;
    }

    private static boolean endsInTwo(List<Side> history, Side colour) {
        return history.size() > 1
                && history.get(history.size() - 1) == colour
                && history.get(history.size() - 2) == colour;
    }
}
