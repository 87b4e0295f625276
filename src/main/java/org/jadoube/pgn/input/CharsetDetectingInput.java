package org.jadoube.pgn.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.input.BrokenInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Passes bytes through, and has their encoding named before the first one beyond ASCII leaves. Up to there every
 * encoding reads alike, so a plain file costs the detector nothing, and a late accent is not missed. Text in which
 * ASCII does not stand for itself, such as UTF-16, is converted to UTF-8.
 */
final class CharsetDetectingInput extends BulkInput {
    private static final int SAMPLE_BYTES = 128 << 10;

    /** How much text on either side of a byte beyond ASCII the detector is shown. The moves would only mislead it. */
    private static final int CONTEXT_BYTES = 12;

    /** So much is kept of the text before the first such byte, so that the name that holds it can be shown whole. */
    private static final int LEAD_BYTES = 64;

    private final InputStream source;
    private final @Nullable Charset chosen;
    private final boolean member;
    private InputStream in;
    private volatile Encoding encoding = Encoding.ASCII_SO_FAR;
    private volatile @Nullable Charset convertedFrom;
    private volatile @Nullable EncodingGuess guess;
    private String lead = "";
    private long delivered;

    private CharsetDetectingInput(InputStream source, @Nullable Charset chosen, boolean member) throws IOException {
        this.source = source;
        this.chosen = chosen;
        this.member = member;
        in = source;
        if (chosen != null && !Encoding.keepsAscii(chosen)) {
            readAs(chosen, source);
        }
    }

    /**
     * The text of a file.
     *
     * @param chosen the encoding, or null to detect it. UTF-16 and UTF-32 are read as such whatever is chosen
     */
    static CharsetDetectingInput ofFile(InputStream in, @Nullable Charset chosen) throws IOException {
        return new CharsetDetectingInput(in, chosen, false);
    }

    /**
     * The text of one of an archive's files, always in UTF-8, so that it can be joined to the others.
     *
     * @param chosen the encoding if it is not Unicode, or null to detect that too
     */
    static CharsetDetectingInput ofMember(InputStream in, @Nullable Charset chosen) throws IOException {
        return new CharsetDetectingInput(in, chosen, true);
    }

    /** The encoding of the bytes delivered so far. */
    Encoding encoding() {
        return encoding;
    }

    @Nullable
    Charset convertedFrom() {
        return convertedFrom;
    }

    @Nullable
    EncodingGuess guess() {
        return guess;
    }

    @Override
    public int read(byte[] bytes, int from, int size) throws IOException {
        int count = in.read(bytes, from, size);
        if (count <= 0 || !encoding.isAsciiSoFar()) {
            return count;
        }
        // UTF-16 and UTF-32 may have no byte beyond ASCII, but their first character has a zero.
        boolean wide = delivered == 0 && (bytes[from] == 0 || (count > 1 && bytes[from + 1] == 0));
        int first = wide ? from : Encoding.firstBeyondAscii(bytes, from, from + count);
        int kept = Math.min(first - from, LEAD_BYTES);
        lead = lead.substring(Math.max(0, lead.length() + kept - LEAD_BYTES))
                + new String(bytes, first - kept, kept, US_ASCII);
        delivered += first - from;
        if (first == from + count) {
            return count;
        }
        detect(Arrays.copyOfRange(bytes, first, from + count));
        return first > from ? first - from : in.read(bytes, from, size);
    }

    /** Names the encoding from these bytes and those that follow them, none of which have been delivered. */
    private void detect(byte[] held) throws IOException {
        if (chosen != null && !member && delivered > 0) {
            readAs(chosen, new SequenceInputStream(new ByteArrayInputStream(held), source));
            return;
        }
        byte[] ahead = Arrays.copyOf(held, Math.max(held.length, SAMPLE_BYTES));
        int length = held.length;
        InputStream rest = source;
        try {
            for (int count = 0; count >= 0 && length < ahead.length; length += Math.max(count, 0)) {
                count = source.read(ahead, length, ahead.length - length);
            }
        } catch (IOException failure) {
            rest = new BrokenInputStream(() -> failure); // It is thrown once the bytes before it have been read.
        }
        int sampled = Math.min(length, SAMPLE_BYTES);
        List<Charset> ranked = Charsets.ranked(sample(ahead, sampled));
        Charset found = ranked.get(0);
        boolean unicode = Charsets.isUnicode(found);
        if (chosen == null && !unicode) {
            guess = new EncodingGuess(ranked, lead + new String(ahead, 0, sampled, ISO_8859_1), delivered);
        }
        boolean certain = unicode && (member || !Encoding.keepsAscii(found));
        readAs(
                chosen == null || certain ? found : chosen,
                new SequenceInputStream(new ByteArrayInputStream(ahead, 0, length), rest));
    }

    private byte[] sample(byte[] ahead, int length) {
        int end = length;
        while (length == SAMPLE_BYTES && end > length / 2 && (ahead[end - 1] & 0xc0) == 0x80) {
            end--;
        }
        // A full sample may end inside a character of UTF-8, which is then left out.
        end -= length == SAMPLE_BYTES && ahead[end - 1] < 0 ? 1 : 0;
        ByteArrayOutputStream sample = new ByteArrayOutputStream();
        sample.writeBytes(
                lead.substring(Math.max(0, lead.length() - CONTEXT_BYTES)).getBytes(US_ASCII));
        int copied = 0;
        for (int at = 0; at < end; at++) {
            if (ahead[at] <= 0) {
                int from = Math.max(copied, at - CONTEXT_BYTES);
                copied = Math.min(end, at + CONTEXT_BYTES);
                sample.write(ahead, from, copied - from);
            }
        }
        return sample.toByteArray();
    }

    private void readAs(Charset charset, InputStream rest) throws IOException {
        boolean converts = !Encoding.keepsAscii(charset) || (member && !charset.equals(UTF_8));
        in = converts ? Transcoder.toUtf8(rest, charset) : rest;
        convertedFrom = converts ? charset : null;
        encoding = converts ? Encoding.UNICODE : Encoding.of(charset);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    /** This class is apart, so that reading a plain file does not load the library. */
    private static final class Transcoder {
        static InputStream toUtf8(InputStream in, Charset charset) throws IOException {
            return ReaderInputStream.builder()
                    .setReader(new InputStreamReader(in, charset))
                    .setCharset(UTF_8)
                    .get();
        }
    }
}
