package org.jadoube.arbiter;

/** A draw that the player to move may claim, or the one who announces the move that brings it about. */
public enum Claim {
    /** Article 9.3 */
    FIFTY_MOVES,
    /** Article 9.2 */
    THREEFOLD_REPETITION
}
