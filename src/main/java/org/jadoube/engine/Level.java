package org.jadoube.engine;

/**
 * The ten strengths of the computer opponent. Each is limited by positions searched, so it plays alike on any
 * computer; the weaker ones also look less far, fail to notice some moves and misjudge positions.
 */
public enum Level {
    ONE(200, 1, 60, 160, 400),
    TWO(300, 1, 35, 110, 560),
    THREE(500, 2, 23, 85, 670),
    FOUR(800, 2, 12, 60, 820),
    FIVE(1_200, 3, 7, 50, 990),
    SIX(2_000, 4, 3, 35, 1180),
    SEVEN(3_000, 5, 2, 25, 1270),
    EIGHT(7_000, 0, 0, 15, 1590),
    NINE(30_000, 0, 0, 0, 1940),
    TEN(200_000, 0, 0, 0, 2200);

    final int nodes;
    final int depth;
    final int overlookedPercent;
    final int misjudgement;
    private final int rating;

    Level(int nodes, int depth, int overlookedPercent, int misjudgement, int rating) {
        this.rating = rating;
        this.nodes = nodes;
        this.depth = depth;
        this.overlookedPercent = overlookedPercent;
        this.misjudgement = misjudgement;
    }

    /** The level with this number, or the nearest one. */
    public static Level of(int number) {
        return values()[Math.max(1, Math.min(values().length, number)) - 1];
    }

    /** From 1 to 10. */
    public int number() {
        return ordinal() + 1;
    }

    /** On Jadoube's own scale, which docs/development/people.md explains. */
    public int rating() {
        return rating;
    }

    /** The level to suggest after a person scored 1, 0.5 or 0 against this one. */
    public Level suggestedAfter(double points) {
        return of(number() + (int) Math.signum(points - 0.5));
    }
}
