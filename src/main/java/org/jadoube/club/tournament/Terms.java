package org.jadoube.club.tournament;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jadoube.play.TimeControl;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * What a tournament is called, and how it is run.
 *
 * @param rounds how many are planned, or 0 for as many as are wanted. An all-play-all has as many as its table
 * @param firstColour what the top player has in the first round of a Swiss
 * @param clock for games that are played here, or null for none
 * @param trfLines the lines of the TRF file that it came from which say nothing about pairing, such as the arbiter's name
 */
public record Terms(
        String name,
        LocalDate begun,
        Format format,
        int rounds,
        Side firstColour,
        List<TieBreak> tieBreaks,
        @Nullable TimeControl clock,
        List<String> trfLines) {
    public static final int LONGEST_NAME = 80;

    public Terms {
        Stream.of(name, begun, format, firstColour).forEach(Objects::requireNonNull);
        if (rounds < 0 || rounds > Tournament.MAX_ROUNDS) {
            throw new IllegalArgumentException(rounds + " rounds");
        }
        tieBreaks = List.copyOf(tieBreaks);
        trfLines = List.copyOf(trfLines);
    }

    public Terms withRounds(int planned) {
        return new Terms(name, begun, format, planned, firstColour, tieBreaks, clock, trfLines);
    }

    public Terms withTieBreaks(List<TieBreak> chosen) {
        return new Terms(name, begun, format, rounds, firstColour, chosen, clock, trfLines);
    }
}
