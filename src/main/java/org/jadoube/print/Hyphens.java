package org.jadoube.print;

import io.github.nianna.api.Hyphenator;
import io.github.nianna.api.HyphenatorProperties;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** Where English words may be broken at the end of a line, by TeX's British patterns. */
final class Hyphens {
    private static final Pattern BREAKABLE = Pattern.compile("^(\\P{L}{0,2})([A-Za-z][a-z]{5,30})\\P{L}{0,4}$");
    private static final Set<String> COMMON_ENGLISH = Set.of(
            "the", "and", "of", "to", "is", "with", "this", "that", "but", "for", "it", "white", "black", "would",
            "his");
    private static final Hyphenator ENGLISH = load();

    private Hyphens() {}

    /** Whether some prose is English. Other languages are left unbroken, as these patterns would break them wrongly. */
    static boolean suit(String prose) {
        List<Block.Word> words = Block.Word.of(prose.toLowerCase(Locale.ROOT), Typeface.TEXT, false);
        return 12
                        * words.stream()
                                .filter(word -> COMMON_ENGLISH.contains(word.text()))
                                .count()
                > words.size();
    }

    /** The places in a word, which may have punctuation around it. */
    static List<Integer> in(String word) {
        Matcher letters = BREAKABLE.matcher(word);
        return letters.matches()
                ? ENGLISH.hyphenateToken(letters.group(2).toLowerCase(Locale.ROOT)).hyphenIndexes().stream()
                        .map(at -> at + letters.start(2))
                        .toList()
                : List.of();
    }

    private static Hyphenator load() {
        try {
            String file = IOUtils.resourceToString("/com/itextpdf/hyph/en_GB.xml", StandardCharsets.UTF_8);
            return new Hyphenator(
                    List.of(StringUtils.split(StringUtils.substringBetween(file, "<patterns>", "</patterns>"))),
                    new HyphenatorProperties(3, 3));
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
