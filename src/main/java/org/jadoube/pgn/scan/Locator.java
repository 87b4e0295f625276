package org.jadoube.pgn.scan;

/** Turns places in a lexer's bytes into places in the file. Quickest when asked in rising order. */
public final class Locator {
    private final byte[] bytes;
    private final SourceLocation origin;
    private SourceLocation known;
    private int knownAt;

    /** {@code origin} is where the first of the bytes stands in the file. */
    public Locator(byte[] bytes, SourceLocation origin) {
        this.bytes = bytes;
        this.origin = origin;
        this.known = origin;
    }

    /** Where the first of the bytes stands. Unlike {@link #location}, this counts no lines. */
    public SourceLocation origin() {
        return origin;
    }

    public SourceLocation location(int at) {
        known = at < knownAt ? origin.after(bytes, 0, at) : known.after(bytes, knownAt, at);
        knownAt = at;
        return known;
    }
}
