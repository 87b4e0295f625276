package org.jadoube.language;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The phrases that a language's sentences share, such as a piece with its article. A sentence uses one as {-piece victim}. */
public final class Terms {
    private static final Pattern USE = Pattern.compile("\\{-([\\w.-]+)((?: \\w+)*)}");
    private static final int DEEPEST = 10;

    private Terms() {}

    /**
     * A pattern for ICU's MessageFormat, with each term written out. An apostrophe is only ever an apostrophe.
     *
     * @throws IllegalArgumentException if a term is unknown, or uses itself
     */
    public static String expand(Language language, String pattern) {
        return expand(language, pattern, 0).replace("'", "''");
    }

    private static String expand(Language language, String pattern, int depth) {
        return !pattern.contains("{-")
                ? pattern
                : USE.matcher(pattern).replaceAll(use -> {
                    String term = language.file("terms").get(use.group(1));
                    if (term == null || depth > DEEPEST) {
                        throw new IllegalArgumentException(
                                use.group() + (term == null ? " is not in terms.properties" : " uses itself"));
                    }
                    String[] arguments = use.group(2).split(" ", -1);
                    for (int i = 1; i < arguments.length; i++) {
                        term = term.replace("$" + i, arguments[i]);
                    }
                    return Matcher.quoteReplacement(expand(language, term, depth + 1));
                });
    }
}
