package org.jadoube.names;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Makes text comparable whatever its capitals and accents. */
public final class Folding {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");

    private Folding() {}

    public static String folded(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        if (lower.chars().allMatch(c -> c < 0x80)) {
            return lower;
        }
        return ACCENTS.matcher(Normalizer.normalize(lower, Normalizer.Form.NFD))
                .replaceAll("")
                .replace("½", "1/2")
                .replace("ß", "ss")
                .replace("æ", "ae")
                .replace('–', '-')
                .replace('’', '\'')
                .replace('ø', 'o')
                .replace('ł', 'l')
                .replace('ı', 'i')
                .replace('đ', 'd');
    }
}
