package org.jadoube.library.search;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.file.GameArchive;
import org.jadoube.library.index.GameRow;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a table shows.
 *
 * @param order their games' indexes, or null for all of them as in the file, which needs no work however many there are
 */
@SuppressWarnings("ArrayRecordComponent") // Every listing is a new one.
public record Listing(@Nullable GameCollection games, int @Nullable [] order) {
    public static final Listing NONE = new Listing(null, null);

    public int total() {
        return games == null ? 0 : games.size();
    }

    public int size() {
        return order == null ? total() : order.length;
    }

    /** The index in the file of the game at a place in the table, or -1. */
    public int indexAt(int place) {
        if (place < 0 || place >= size()) {
            return -1;
        }
        return order == null ? place : order[place];
    }

    /** The place in the table of a game, or -1. */
    public int placeOf(int index) {
        int[] shown = order;
        if (shown == null || index < 0) {
            return index < total() ? index : -1;
        }
        return IntStream.range(0, shown.length)
                .filter(place -> shown[place] == index)
                .findFirst()
                .orElse(-1);
    }

    public GameRow rowAt(int place) {
        return Objects.requireNonNull(games).shownRow(indexAt(place));
    }

    /** The game at a place with the tags that say who played it, if it was played here. */
    public Optional<GameArchive.ArchivedGame> playedAt(int place) {
        return Optional.ofNullable(games).flatMap(all -> all.played(indexAt(place)));
    }
}
