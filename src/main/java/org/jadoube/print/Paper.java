package org.jadoube.print;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

public enum Paper {
    A4,
    LETTER;

    private static final Pattern COUNTRY = Pattern.compile("[a-z]+_([A-Z]{2}).*");

    /** What is usual in the user's region, which need not be that of their language. */
    public static Paper local() {
        return of(System.getenv(), Locale.getDefault(Locale.Category.FORMAT));
    }

    /** Linux names the region for paper in a variable that Java does not read. */
    static Paper of(Map<String, String> environment, Locale region) {
        String country = Stream.of("LC_ALL", "LC_PAPER")
                .map(name -> COUNTRY.matcher(environment.getOrDefault(name, "")))
                .filter(Matcher::matches)
                .map(found -> found.group(1))
                .findFirst()
                .orElse(region.getCountry());
        return Set.of("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "PR", "SV", "VE", "BZ")
                        .contains(country)
                ? LETTER
                : A4;
    }
}
