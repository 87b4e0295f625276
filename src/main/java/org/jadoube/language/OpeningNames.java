package org.jadoube.language;

import java.util.Map;
import java.util.stream.Collectors;

/** The names of openings in the language that is in use. Files, indexes and JSON keep the English ones. */
public final class OpeningNames {
    private static final String FILE = "opening-names";

    /** It is read when a name is first translated. */
    private static final class Keys {
        static final Map<String, String> BY_NAME = Language.ENGLISH.file(FILE).entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
    }

    private OpeningNames() {}

    /** A name that is not one of Jadoube's own, such as one from a game's tag, stays as it is. */
    public static String local(String english) {
        Language language = Language.current();
        return language.equals(Language.ENGLISH)
                ? english
                : language.file(FILE).getOrDefault(Keys.BY_NAME.getOrDefault(english, ""), english);
    }
}
