package org.jadoube.pgn.scan;

/** The tags that mean something to us, found by a hash of their names so that no string is made. */
public enum KnownTag {
    EVENT("Event"),
    SITE("Site"),
    DATE("Date"),
    ROUND("Round"),
    WHITE("White"),
    BLACK("Black"),
    RESULT("Result"),
    FEN("FEN"),
    SET_UP("SetUp"),
    VARIANT("Variant"),
    WHITE_ELO("WhiteElo"),
    BLACK_ELO("BlackElo"),
    OPENING("Opening"),
    VARIATION("Variation"),
    ECO("ECO"),
    UTC_DATE("UTCDate"),
    CHAPTER_NAME("ChapterName"),
    OTHER("");

    private static final KnownTag[] BY_HASH = new KnownTag[256];

    static {
        for (KnownTag tag : values()) {
            int slot = (int) tag.hash & 0xff;
            while (BY_HASH[slot] != null) {
                slot = (slot + 1) & 0xff;
            }
            BY_HASH[slot] = tag;
        }
    }

    private final String spelling;
    private final long hash;

    KnownTag(String spelling) {
        this.spelling = spelling;
        long sum = 0;
        for (int i = 0; i < spelling.length(); i++) {
            sum = hash(sum, spelling.charAt(i));
        }
        this.hash = sum;
    }

    public String spelling() {
        return spelling;
    }

    /** Adds a letter, in either case, to the hash of a name. */
    static long hash(long sum, int letter) {
        return sum * 1_000_003 + (letter | 0x20);
    }

    static KnownTag withHash(long hash) {
        for (int slot = (int) hash & 0xff; BY_HASH[slot] != null; slot = (slot + 1) & 0xff) {
            if (BY_HASH[slot].hash == hash) {
                return BY_HASH[slot];
            }
        }
        return OTHER;
    }

    /** A bit of its own for each tag that no game has twice, and 0 for the rest. */
    int rosterBit() {
        return ordinal() <= FEN.ordinal() ? 1 << ordinal() : 0;
    }
}
