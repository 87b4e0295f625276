package org.jadoube.pgn.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a text that is not Unicode was taken for. No detector can be sure of that, so the user is told. */
public final class EncodingGuess {
    private static final int MAX_NAMES = 2;
    private static final Pattern PLAYER = Pattern.compile("(?i)\\[(?:White|Black) \"([^\"\r\n]{1,40})\"");

    /** Where no name has such a letter, this finds one elsewhere, with a little of the text around it. */
    private static final Pattern WORD =
            Pattern.compile("((?:[!-~]{1,9} )?[!-~]{0,9}[\\x80-\\xff][!-~\\x80-\\xff]{0,16})");

    /** A few of the text's names, as they read in one encoding. */
    public record Preview(Charset charset, List<String> names) {}

    private final List<Charset> ranked;
    private final String sample;
    private final long offset;

    /** @param sample some of the text, a character for each byte */
    EncodingGuess(List<Charset> ranked, String sample, long offset) {
        this.ranked = ranked;
        this.sample = sample;
        this.offset = offset;
    }

    public Charset taken() {
        return ranked.get(0);
    }

    /** Where the first byte beyond ASCII stands in the unpacked text. */
    public long offset() {
        return offset;
    }

    /** This guess, for a text that so many bytes come before. */
    EncodingGuess after(long bytes) {
        return new EncodingGuess(ranked, sample, offset + bytes);
    }

    /** The encoding that was taken, and then each other one that gives different and readable names, likeliest first. */
    public List<Preview> previews() {
        List<byte[]> names = Stream.of(PLAYER, WORD)
                .map(this::namesMatching)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        Set<List<String>> seen = new HashSet<>();
        return ranked.stream()
                .map(charset -> new Preview(
                        charset,
                        names.stream().map(name -> new String(name, charset)).toList()))
                .filter(preview -> preview.charset.equals(taken()) || isReadable(preview))
                .filter(preview -> seen.add(preview.names))
                .toList();
    }

    private List<byte[]> namesMatching(Pattern pattern) {
        return pattern.matcher(sample)
                .results()
                .map(found -> found.group(1))
                .filter(name -> name.chars().anyMatch(c -> c >= 0x80))
                .distinct()
                .limit(MAX_NAMES)
                .map(name -> name.getBytes(ISO_8859_1))
                .toList();
    }

    private static boolean isReadable(Preview preview) {
        return String.join("", preview.names).chars().noneMatch(c -> c == '\uFFFD' || Character.isISOControl(c));
    }
}
