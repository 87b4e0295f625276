package org.jadoube.pgn.input;

import java.io.IOException;
import java.io.InputStream;

/** A stream that need only say how to read many bytes at once. */
public abstract class BulkInput extends InputStream {
    protected BulkInput() {}

    @Override
    public abstract int read(byte[] bytes, int from, int size) throws IOException;

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xff;
    }
}
