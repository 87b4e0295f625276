package org.jadoube.coach.tactics;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The patterns that have a name, and what each one's squares are. Where a line has several, the earlier says more.
 * Their ids are part of the command line's output and of stored records.
 */
public enum MotifKind {
    /** The knight, then the king. */
    SMOTHERED_MATE,
    /** The piece that mates, then the king. */
    BACK_RANK_MATE,
    /** The two pieces that check, then the king. */
    DOUBLE_CHECK,
    /** The piece. */
    HANGING_PIECE,
    /** The piece that forks, then its victims. */
    FORK,
    /** The attacker, the piece that must move, and the one behind it. */
    SKEWER,
    /** The piece that moved away, the one that it uncovered, and that one's victim. */
    DISCOVERED_ATTACK,
    /** The attacker, the pinned piece, the one behind it, and perhaps the square to which it cannot go. */
    PIN,
    /** The piece. */
    TRAPPED_PIECE,
    /** The defender, then the piece that it guarded. */
    REMOVING_THE_DEFENDER,
    /** The piece that is lured, then the square that it is lured to. */
    ATTRACTION,
    /** The defender, then the square that it guarded. */
    DEFLECTION;

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static Optional<MotifKind> withId(String id) {
        return Stream.of(values()).filter(kind -> kind.id().equals(id)).findFirst();
    }
}
