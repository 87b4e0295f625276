package org.jadoube.language;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** The names of openings in the language that is in use. Files, indexes and JSON keep the English ones. */
public final class OpeningNames {
    private static final Pattern MARKS = Pattern.compile("[\\p{M}']");
    private static final Pattern GAPS = Pattern.compile("[^a-z0-9]+");

    private OpeningNames() {}

    /** A name that is not one of Jadoube's own, such as one from a game's tag, stays as it is. */
    public static String local(String english) {
        Language language = Language.current();
        return language.equals(Language.ENGLISH)
                ? english
                : language.file("opening-names").getOrDefault(key(english), english);
    }

    /** The key of "Réti Opening: Accepted" is "reti-opening-accepted". */
    public static String key(String english) {
        String plain = MARKS.matcher(Normalizer.normalize(english, Normalizer.Form.NFD))
                .replaceAll("");
        return GAPS.matcher(plain.toLowerCase(Locale.ROOT)).replaceAll("-");
    }
}
