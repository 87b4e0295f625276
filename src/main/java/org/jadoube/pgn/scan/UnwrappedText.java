package org.jadoube.pgn.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.pgn.input.Encoding;

/** A stretch of a file with its wrappings taken off, which knows where each of its places is in the file. */
final class UnwrappedText {
    /** With the ASCII byte that may complete the last character. */
    private static final Pattern BEYOND_ASCII = Pattern.compile("[^\\x00-\\x7f]++[0-~]?");

    /** Pairs of places that correspond, before and after one rule was applied. Between pairs the text is unchanged. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Shifts(int[] before, int[] after) {
        /** Where marks were taken out, {@code earliest} gives the place ahead of them. */
        int back(int at, boolean earliest) {
            int low = 0;
            for (int high = after.length; low < high; ) {
                int middle = (low + high) >>> 1;
                if (after[middle] < at || (after[middle] == at && !earliest)) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            int unshifted = low == 0 ? at : before[low - 1] + at - after[low - 1];
            return low == after.length ? unshifted : after[low] == at ? before[low] : Math.min(unshifted, before[low]);
        }
    }

    final int from;
    final int to;
    final Encoding encoding;
    final byte[] bytes;

    private final Deque<Shifts> shifts = new ArrayDeque<>();
    private String text;

    UnwrappedText(byte[] source, int from, int to, Encoding written, Set<Wrapping> wrappings) {
        this.from = from;
        this.to = to;
        text = new String(source, from, to - from, ISO_8859_1);
        // An entity may stand for a character that the file's encoding lacks.
        encoding = wrappings.isEmpty() ? written : Encoding.UNICODE;
        if (!encoding.charset().equals(written.charset())) {
            replace(BEYOND_ASCII, run -> written.decode(run.getBytes(ISO_8859_1), 0, run.length()));
        }
        wrappings.forEach(wrapping -> replace(wrapping.marks, wrapping.meaning));
        bytes = text.getBytes(ISO_8859_1);
    }

    /** Where the character at this place stands in the source. */
    int sourceOf(int at) {
        return source(at, false);
    }

    /** Where the source is cut if this text is cut here. A quotation mark goes with the line that it opens. */
    int sourceCut(int at) {
        return at == bytes.length ? to : source(at, true);
    }

    /** The wrapping, other than these, whose sign begins here. */
    Optional<Wrapping> signAt(int at, Set<Wrapping> known) {
        return Stream.of(Wrapping.values())
                .filter(wrapping -> !known.contains(wrapping)
                        && wrapping.sign
                                .matcher(text)
                                .region(at, text.length())
                                .useTransparentBounds(true)
                                .useAnchoringBounds(false)
                                .lookingAt())
                .findFirst();
    }

    private int source(int at, boolean earliest) {
        int place = at;
        for (Shifts step : shifts) {
            place = step.back(place, earliest);
        }
        return from + place;
    }

    private void replace(Pattern marks, UnaryOperator<String> meaning) {
        StringBuilder plain = new StringBuilder();
        IntStream.Builder before = IntStream.builder();
        IntStream.Builder after = IntStream.builder();
        int done = 0;
        for (Matcher mark = marks.matcher(text); mark.find(); done = mark.end()) {
            after.add(plain.append(text, done, mark.start()).length());
            after.add(plain.append(new String(meaning.apply(mark.group()).getBytes(UTF_8), ISO_8859_1))
                    .length());
            before.add(mark.start()).add(mark.end());
        }
        text = plain.append(text, done, text.length()).toString();
        shifts.push(new Shifts(before.build().toArray(), after.build().toArray()));
    }
}
