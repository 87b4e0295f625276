package org.jadoube.club.tournament;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jadoube.club.pairing.PlayerRound;
import org.jadoube.names.Folding;
import org.jadoube.people.PersonId;
import org.jspecify.annotations.Nullable;

/**
 * A player in a tournament.
 *
 * @param id theirs for the whole tournament, whoever enters later
 * @param rating 0 if they have none
 * @param person null for somebody who came from a file and has no record here
 * @param absences the points, in halves, for each round that they miss, counted from 0. Any other round that they missed gave none
 * @param trfDetails their title, federation and so on, as the columns of the TRF file that they came from
 */
public record Entrant(
        int id,
        String name,
        int rating,
        String group,
        @Nullable PersonId person,
        Map<Integer, Integer> absences,
        boolean withdrawn,
        String trfDetails) {
    /** The order of pairing numbers. */
    static final Comparator<Entrant> SEEDING = Comparator.comparingInt((Entrant entrant) -> -entrant.rating)
            .thenComparing(entrant -> Folding.folded(entrant.name));

    public Entrant {
        Stream.of(name, group, trfDetails).forEach(Objects::requireNonNull);
        if (id <= 0
                || rating < 0
                || absences.values().stream().anyMatch(points -> points < 0 || points > PlayerRound.WIN)) {
            throw new IllegalArgumentException("Impossible entrant " + id);
        }
        absences = Collections.unmodifiableMap(new TreeMap<>(absences));
    }

    public boolean comesTo(int round) {
        return !withdrawn && !absences.containsKey(round);
    }

    /** Marks them as away from a round for so many half points, or with null as there after all. */
    public Entrant withAbsence(int round, @Nullable Integer points) {
        Map<Integer, Integer> changed = new HashMap<>(absences);
        changed.compute(round, (unused, old) -> points);
        return new Entrant(id, name, rating, group, person, changed, withdrawn, trfDetails);
    }

    public Entrant withWithdrawn(boolean gone) {
        return new Entrant(id, name, rating, group, person, absences, gone, trfDetails);
    }

    public Entrant withPerson(@Nullable PersonId who, String called, String in) {
        return new Entrant(id, called, rating, in, who, absences, withdrawn, trfDetails);
    }
}
