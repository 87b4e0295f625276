package org.jadoube.club.pairing;

import java.util.List;

/**
 * One round's pairs, in board order.
 *
 * @param bye the player who is left over, or 0
 * @param breaches empty unless no pairing keeps all the rules, in which case this is the one that comes nearest
 */
public record Pairing(List<Pair> pairs, int bye, List<Breach> breaches) {
    public record Pair(int white, int black, Reason reason) {}

    /** A rule that two players break. For a second bye, the second player is 0. */
    public record Breach(Rule rule, int first, int second) {}

    /** The rules that a Swiss never breaks. If one must give, it is the last that does. */
    public enum Rule {
        NO_SECOND_GAME,
        KEPT_APART,
        NO_SECOND_BYE,
        NO_COLOUR_CLASH
    }

    public Pairing {
        pairs = List.copyOf(pairs);
        breaches = List.copyOf(breaches);
    }
}
