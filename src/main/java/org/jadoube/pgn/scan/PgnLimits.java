package org.jadoube.pgn.scan;

/** What one game may hold. All are far above real use, and together they fit a 256 MB heap. */
public final class PgnLimits {
    public static final int GAME_BYTES = 16 << 20;

    /** A game that is quoted, escaped or marked up, which is unwrapped in memory. */
    public static final int WRAPPED_BYTES = 2 << 20;

    public static final int COMMENT_BYTES = 4 << 20;
    public static final int TAG_BYTES = 64 << 10;
    public static final int TAGS = 1_000;
    public static final int NESTING = 1_000;

    /** Half-moves in a game, variations included. The longest legal game has 17,697. */
    public static final int MOVES = 100_000;

    /** Comments and glyphs in a game. */
    public static final int NOTES = 500_000;

    private PgnLimits() {}
}
