package org.jadoube.pgn.scan;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into blocks, each ending where a game seems to begin. Only a guess: a comment can look the same. */
final class BlockCutter {
    /** The first blocks are small, so that a window has its first rows before the reader has been compiled. */
    private static final int SMALL_BLOCKS = 8;

    private static final int SMALL_BYTES = 32 << 10;

    private final InputStream in;
    private final int size;
    private final int lookahead;
    private long blocks;
    private byte[] rest = {};
    private SourceLocation location = SourceLocation.START;
    private @Nullable IOException failure;

    BlockCutter(InputStream in, int size) {
        this.in = in;
        this.size = size;
        this.lookahead = Math.max(4, size / 128);
    }

    /** Why the stream ended early, if it did. What came before the failure has been handed out. */
    @Nullable
    IOException failure() {
        return failure;
    }

    ScanBlock next() {
        byte[] bytes =
                Arrays.copyOf(rest, rest.length + (blocks++ < SMALL_BLOCKS ? Math.min(size, SMALL_BYTES) : size));
        int length = fill(bytes, rest.length);
        if (length < bytes.length) {
            return new ScanBlock(bytes, length, length, location, true);
        }
        ScanBlock block = new ScanBlock(bytes, seam(bytes, length - lookahead), length, location, false);
        rest = Arrays.copyOfRange(bytes, block.cut(), length);
        location = location.after(bytes, 0, block.cut());
        return block;
    }

    private int fill(byte[] bytes, int from) {
        int length = from;
        try {
            int count = 0;
            while (length < bytes.length && count >= 0) {
                count = in.read(bytes, length, bytes.length - length);
                length += Math.max(count, 0);
            }
        } catch (IOException e) {
            failure = e;
        }
        return length;
    }

    /** The last line that follows a result, or failing that an empty line, in the second half of the block. */
    private static int seam(byte[] bytes, int latest) {
        int afterEmptyLine = -1;
        for (int at = latest; at > latest / 2 && at > 4; at--) {
            if (ByteWindow.isBreak(bytes[at - 1]) && (bytes[at] & 0xff) > ' ') {
                int end = at - 1;
                int feeds = 0;
                while (end > 2 && bytes[end] >= 0 && bytes[end] <= ' ') {
                    feeds += bytes[end--] == '\n' ? 1 : 0;
                }
                if (endsResult(bytes[end - 1], bytes[end])) {
                    return at;
                }
                if (afterEmptyLine < 0 && feeds > 1 && bytes[at] == '[') {
                    afterEmptyLine = at;
                }
            }
        }
        if (afterEmptyLine > 0) {
            return afterEmptyLine;
        }
        int at = latest;
        while (at > latest - 3 && (bytes[at] & 0xc0) == 0x80) {
            at--;
        }
        return at;
    }

    private static boolean endsResult(byte before, byte last) {
        return last == '*' || (before == '-' && (last == '0' || last == '1')) || (before == '/' && last == '2');
    }
}
