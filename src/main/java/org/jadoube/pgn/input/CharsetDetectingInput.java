package org.jadoube.pgn.input;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Passes bytes through, and has their encoding named before the first one beyond ASCII leaves. Up to there every encoding
 * reads alike, so a plain file costs the detector nothing, and a late accent is not missed.
 */
final class CharsetDetectingInput extends BulkInput {
    private static final int SAMPLE_BYTES = 128 << 10;

    /** The detector judges whole words, so the sample begins this far back. */
    private static final int LEAD_BYTES = 1 << 10;

    private final InputStream in;
    private volatile @Nullable Encoding encoding;
    private String lead = "";
    private InputStream sampled = InputStream.nullInputStream();

    /** Met while sampling, and thrown once the bytes before it have been read. */
    private @Nullable IOException failure;

    CharsetDetectingInput(InputStream in, @Nullable Encoding known) {
        this.in = in;
        encoding = known;
    }

    /** The encoding of the bytes read so far. */
    Encoding encoding() {
        return Objects.requireNonNullElse(encoding, Encoding.ASCII_SO_FAR);
    }

    @Override
    public int read(byte[] bytes, int from, int size) throws IOException {
        if (sampled.available() > 0) {
            return sampled.read(bytes, from, size);
        }
        if (failure != null) {
            throw failure;
        }
        int count = in.read(bytes, from, size);
        if (encoding == null && count > 0) {
            int first = Encoding.firstBeyondAscii(bytes, from, from + count);
            int kept = Math.min(first - from, LEAD_BYTES);
            lead = lead.substring(Math.max(0, lead.length() + kept - LEAD_BYTES))
                    + new String(bytes, first - kept, kept, US_ASCII);
            if (first < from + count) {
                name(bytes, first, from + count);
            }
        }
        return count;
    }

    private void name(byte[] bytes, int from, int to) throws IOException {
        byte[] sample = Arrays.copyOf(lead.getBytes(US_ASCII), lead.length() + SAMPLE_BYTES);
        int seen = lead.length() + Math.min(to - from, SAMPLE_BYTES);
        System.arraycopy(bytes, from, sample, lead.length(), seen - lead.length());
        int length = seen;
        try {
            for (int count = 0; count >= 0 && length < sample.length; length += Math.max(count, 0)) {
                count = in.read(sample, length, sample.length - length);
            }
        } catch (IOException later) {
            failure = later;
        }
        sampled = new ByteArrayInputStream(sample, seen, length - seen);
        encoding = Encoding.of(detect(sample, length));
    }

    private static Charset detect(byte[] sample, int length) throws IOException {
        // The library takes UTF-8 whose only accent is the one in "Ján" for Thai, and has no name for no-break spaces.
        String name = Encoding.UNICODE.firstUndecodable(sample, 0, length) < 0
                ? UTF_8.name()
                : UniversalDetector.detectCharset(new ByteArrayInputStream(sample, 0, length));
        return name == null ? Encoding.western() : Charset.forName(name);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
