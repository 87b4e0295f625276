package org.jadoube.pgn.input;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** The members of a gzip file, one after another, without the zeros that tapes and some servers pad them with. */
final class GzipMembers extends BulkInput {
    private final InputStream packed;
    private InputStream member;

    GzipMembers(InputStream in) throws IOException {
        packed = new BufferedInputStream(in);
        member = open();
    }

    @Override
    public int read(byte[] bytes, int from, int size) throws IOException {
        int count = member.read(bytes, from, size);
        while (count < 0 && skipPadding()) {
            member.close();
            member = open();
            count = member.read(bytes, from, size);
        }
        return count;
    }

    private InputStream open() throws IOException {
        return new GzipCompressorInputStream(CloseShieldInputStream.wrap(packed));
    }

    /** Returns whether anything follows. */
    private boolean skipPadding() throws IOException {
        int next;
        do {
            packed.mark(1);
            next = packed.read();
        } while (next == 0);
        packed.reset();
        return next > 0;
    }

    @Override
    public void close() throws IOException {
        try (packed) {
            member.close();
        }
    }
}
