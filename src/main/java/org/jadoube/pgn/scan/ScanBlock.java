package org.jadoube.pgn.scan;

import java.util.Arrays;

/**
 * A piece of a file. It owns the bytes before {@code cut}; those from there to {@code length} are the start of the next
 * block, and are only looked at.
 */
@SuppressWarnings("ArrayRecordComponent") // Blocks are handed on, never compared.
record ScanBlock(byte[] bytes, int cut, int length, SourceLocation location, boolean last) {
    /** The same block without its first bytes. */
    ScanBlock from(int start) {
        byte[] rest = Arrays.copyOfRange(bytes, start, length);
        return new ScanBlock(rest, cut - start, rest.length, location.after(bytes, 0, start), last);
    }

    ScanBlock followedBy(ScanBlock next) {
        byte[] both = Arrays.copyOf(bytes, cut + next.length);
        System.arraycopy(next.bytes, 0, both, cut, next.length);
        return new ScanBlock(both, cut + next.cut, both.length, location, next.last);
    }
}
