package org.jadoube.people;

import org.jadoube.engine.opponent.Level;

/** What beating one of our opponents earns. It is stored as a best score, which is its place in this list. */
public enum Medal {
    NONE,
    SILVER,
    /** The win came with no hint, and with no move taken back. */
    GOLD;

    public static Medal against(Level level, Earned earned) {
        return values()[Math.max(0, Math.min(GOLD.ordinal(), earned.best(id(level))))];
    }

    public Earned wonAgainst(Level level) {
        return this == NONE ? Earned.NOTHING : Earned.score(id(level), ordinal());
    }

    private static String id(Level level) {
        return "medal:" + level.code();
    }
}
