package org.jadoube.people;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The things that a {@link Journal} counts. Their names are stored. */
public enum Count {
    SECONDS,
    /** Exercises and puzzles that were solved, with help or without. */
    SOLVED,
    LESSONS,
    STARS,
    PUZZLES_TRIED,
    PUZZLES_SOLVED,
    // Each of these is counted apart for each reason, motif, lesson or small game.
    REFUSED,
    MOTIF_TRIED,
    MOTIF_SOLVED,
    MISSED,
    SMALL_WON,
    SMALL_PLAYED,
    // These are counted apart for each task of some homework.
    HOMEWORK_SOLVED,
    HOMEWORK_MISSED,
    HOMEWORK_WRONG_MOVE;

    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String key(String detail) {
        return key() + ":" + detail;
    }

    /** Picks this kind's counts out of many, by their detail. */
    public Map<String, Integer> details(Map<String, Integer> counts) {
        String prefix = key("");
        return counts.entrySet().stream()
                .filter(count -> count.getKey().startsWith(prefix))
                .collect(Collectors.toMap(count -> count.getKey().substring(prefix.length()), Map.Entry::getValue));
    }
}
