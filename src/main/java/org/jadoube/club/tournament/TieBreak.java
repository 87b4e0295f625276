package org.jadoube.club.tournament;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The ways to rank players who have the same points. The names of these constants are stored. */
public enum TieBreak {
    BUCHHOLZ_CUT_1("BH/C1"),
    BUCHHOLZ("BH"),
    SONNEBORN_BERGER("SB"),
    DIRECT_ENCOUNTER("DE"),
    WINS("WIN");

    /** FIDE's short name for it. */
    public final String code;

    TieBreak(String code) {
        this.code = code;
    }

    /** FIDE writes a modifier after a hyphen in its rules, and after a slash in its files. */
    public static Optional<TieBreak> withCode(String code) {
        return Stream.of(values())
                .filter(each -> each.code.equalsIgnoreCase(code.replace('-', '/')))
                .findFirst();
    }

    /** The codes in a list that has spaces or commas between them. Points always come first, so their code is left out. */
    public static List<String> codesIn(String list) {
        return Stream.of(list.split("[\\s,]+", -1))
                .filter(code -> !code.isEmpty() && !code.equalsIgnoreCase("PTS"))
                .toList();
    }
}
