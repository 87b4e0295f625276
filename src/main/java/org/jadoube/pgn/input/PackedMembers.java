package org.jadoube.pgn.input;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.CloseShieldInputStream;

/**
 * The members of a gzip or bzip2 file, one after another. Tapes, servers and editors add zeros, a line end or a few
 * stray bytes, which are passed over. Text that was added to the file is read too.
 */
final class PackedMembers extends BulkInput {
    /** Fewer bytes than this are too few for a damaged member. */
    private static final int LONGEST_JUNK = 64;

    private final InputStream packed;
    private final Packing packing;
    private final IOFunction<InputStream, InputStream> unpacker;
    private InputStream member;

    PackedMembers(InputStream in, Packing packing, IOFunction<InputStream, InputStream> unpacker) throws IOException {
        this.packed = new BufferedInputStream(in);
        this.packing = packing;
        this.unpacker = unpacker;
        member = unpacker.apply(CloseShieldInputStream.wrap(packed));
    }

    @Override
    public int read(byte[] bytes, int from, int size) throws IOException {
        int count = member.read(bytes, from, size);
        while (count < 0 && skipPadding()) {
            member.close();
            member = openNext();
            count = member.read(bytes, from, size);
        }
        return count;
    }

    private InputStream openNext() throws IOException {
        FileHead head = FileHead.of(packed);
        InputStream rest = CloseShieldInputStream.wrap(packed);
        if (Packing.of(head) == packing) {
            return unpacker.apply(rest);
        }
        if (head.bytes.length < LONGEST_JUNK && head.isBinary()) {
            packed.skipNBytes(head.bytes.length);
            return InputStream.nullInputStream();
        }
        if (head.isBinary()) {
            throw new UnreadableException(UnreadableException.Defect.DAMAGED_ARCHIVE, null);
        }
        return new SequenceInputStream(new ByteArrayInputStream("\n\n".getBytes(US_ASCII)), rest);
    }

    /** Returns whether anything follows. */
    private boolean skipPadding() throws IOException {
        int next;
        do {
            packed.mark(1);
            next = packed.read();
        } while (next == 0 || next == '\r' || next == '\n' || next == ' ');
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
