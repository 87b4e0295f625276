package org.jadoube.print;

import java.util.Locale;
import java.util.Set;

public enum Paper {
    A4,
    LETTER;

    /** What is usual in the user's country. */
    public static Paper local() {
        return Set.of("US", "CA", "MX", "PH", "CL", "CO")
                        .contains(Locale.getDefault().getCountry())
                ? LETTER
                : A4;
    }
}
