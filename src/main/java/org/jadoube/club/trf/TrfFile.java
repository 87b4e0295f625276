package org.jadoube.club.trf;

import java.time.LocalDate;
import java.util.List;
import org.jadoube.club.tournament.Tournament;

/**
 * A tournament that has been read from a file. Each entrant's id is their number there.
 *
 * @param againstPairing why its next round cannot be paired as the file means it to be
 * @param aboutPairing what to know before pairing it
 * @param aboutTieBreaks which of its tie-breaks are left out
 */
public record TrfFile(
        Tournament tournament,
        List<TrfFault> againstPairing,
        List<TrfFault> aboutPairing,
        List<TrfFault> aboutTieBreaks) {

    /** Reads either form of the format. The day is taken for its start if the file gives none. */
    public static TrfFile read(String text, LocalDate today) throws TrfException {
        return new TrfReader().read(text, today);
    }
}
