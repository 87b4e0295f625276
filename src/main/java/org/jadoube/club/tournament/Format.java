package org.jadoube.club.tournament;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a tournament is paired. The names of these constants are stored. */
public enum Format {
    SWISS,
    ALL_PLAY_ALL,
    DOUBLE_ALL_PLAY_ALL,
    KEIZER;

    public boolean isAllPlayAll() {
        return this == ALL_PLAY_ALL || this == DOUBLE_ALL_PLAY_ALL;
    }

    /** The tie-breaks that suit it, in their usual order. A ladder's scores are fine enough to need none. */
    public List<TieBreak> tieBreaks() {
        return switch (this) {
            case SWISS -> List.of(TieBreak.values());
            case ALL_PLAY_ALL, DOUBLE_ALL_PLAY_ALL ->
                List.of(TieBreak.DIRECT_ENCOUNTER, TieBreak.WINS, TieBreak.SONNEBORN_BERGER);
            case KEIZER -> List.of();
        };
    }

    /** The same, with one of them brought to the front. */
    public List<TieBreak> tieBreaksFrom(@Nullable TieBreak first) {
        return tieBreaks().stream()
                .sorted(Comparator.comparing(tieBreak -> tieBreak != first))
                .toList();
    }

    /** An all-play-all is limited by the rounds that it takes. */
    public int mostPlayers() {
        return switch (this) {
            case SWISS, KEIZER -> Tournament.MAX_PLAYERS;
            case ALL_PLAY_ALL -> Tournament.MAX_ROUNDS;
            case DOUBLE_ALL_PLAY_ALL -> Tournament.MAX_ROUNDS / 2;
        };
    }
}
