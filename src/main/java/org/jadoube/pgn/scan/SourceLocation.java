package org.jadoube.pgn.scan;

import java.nio.ByteBuffer;
import org.jadoube.pgn.input.Encoding;

/** A place in a file: bytes from its start, and line and column counted from 1, the column in characters. */
public record SourceLocation(long offset, long line, long column) {
    public static final SourceLocation START = new SourceLocation(0, 1, 1);

    private static final long ONES = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7f7f7f7f7f7f7f7fL;

    /** Where these bytes lead, if they begin here. The array must hold the byte that follows them, if any does. */
    public SourceLocation after(byte[] bytes, int from, int to) {
        long lines = breaks(bytes, from, to);
        int at = from;
        if (lines > 0) {
            at = to;
            while (!ByteWindow.isBreak(bytes[at - 1])) {
                at--;
            }
        }
        long characters = lines > 0 ? 1 : column;
        while (at < to) {
            int width = bytes[at] >= 0 ? 1 : Encoding.utf8Width(bytes, at, to);
            boolean byteOrderMark = width == 3 && bytes[at] == (byte) 0xef && bytes[at + 1] == (byte) 0xbb;
            characters += byteOrderMark ? 0 : 1;
            at += width;
        }
        return new SourceLocation(offset + to - from, line + lines, characters);
    }

    /** Counts each LF, and each CR that no LF follows, eight bytes at a time. */
    private static long breaks(byte[] bytes, int from, int to) {
        ByteBuffer longs = ByteBuffer.wrap(bytes);
        long count = 0;
        int at = from;
        for (; at + Long.BYTES < to; at += Long.BYTES) {
            long eight = longs.getLong(at);
            long feeds = matching(eight, '\n');
            long followedByFeed = feeds << 8 | (bytes[at + Long.BYTES] == '\n' ? 0x80 : 0);
            count += Long.bitCount(feeds | (matching(eight, '\r') & ~followedByFeed));
        }
        for (; at < to; at++) {
            if (bytes[at] == '\n' || (bytes[at] == '\r' && (at + 1 == bytes.length || bytes[at + 1] != '\n'))) {
                count++;
            }
        }
        return count;
    }

    private static long matching(long eight, char wanted) {
        long differences = eight ^ (ONES * wanted);
        return ~(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS);
    }
}
