package org.jadoube.engine.opponent;

/** Who is looking at the board: a player of some rating, and how carefully. */
record PlayerProfile(int rating, Care care) {
    private static final int LOWEST = 800;
    private static final int STEP = 150;
    private static final int BANDS = 6;

    enum Care {
        USUAL,
        /** As in a game of a minute or two. */
        HURRIED,
        /** Sees how the pieces stand, and not what they attack or defend. */
        BLIND
    }

    /** The model's rows for this profile. The first is everyone's. */
    int[] rows() {
        return new int[] {0, 1 + Math.max(0, Math.min(BANDS - 1, (rating - LOWEST) / STEP)), 1 + BANDS + care.ordinal()
        };
    }

    boolean notices(char row) {
        return care != Care.BLIND || row < FeatureList.TACTICAL;
    }
}
