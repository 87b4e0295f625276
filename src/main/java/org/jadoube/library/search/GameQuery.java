package org.jadoube.library.search;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jadoube.library.index.GameRow;
import org.jadoube.names.Folding;
import org.jadoube.rules.Position;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** Which games a table shows, and in what order. With a position, their main lines must reach it. */
public record GameQuery(GameSearch search, @Nullable Position position, GameColumn column, boolean descending) {
    public static final GameQuery ALL = new GameQuery(GameSearch.ALL, null, GameColumn.NUMBER, false);

    public GameQuery with(GameSearch changed) {
        return new GameQuery(changed, position, column, descending);
    }

    public GameQuery at(@Nullable Position changed) {
        return new GameQuery(search, changed, column, descending);
    }

    public GameQuery sortedBy(GameColumn by, boolean down) {
        return new GameQuery(search, position, by, down);
    }

    public boolean isInFileOrder() {
        return column == GameColumn.NUMBER && !descending;
    }

    public boolean isUnfiltered() {
        return search.equals(GameSearch.ALL) && position == null;
    }

    /** Whether it can be answered only once the games have been indexed. */
    public boolean needsIndex() {
        return position != null || search.spareCopies();
    }

    /** Sorts games that are in the file's order. Ties keep that order, and empty cells come last either way. */
    int[] sorted(int[] indexes, IntFunction<GameRow> rows, Progress progress) {
        if (isInFileOrder()) {
            return indexes;
        }
        int[] ranks;
        if (column == GameColumn.NUMBER) {
            ranks = Arrays.stream(indexes).map(index -> index + 1).toArray();
        } else if (column.isFigure()) {
            ranks = Arrays.stream(indexes)
                    .map(index -> column.figure(rows.apply(index)))
                    .toArray();
        } else {
            ranks = textRanks(indexes, rows, progress);
        }
        // Each rank and index is packed into a long, since sorting primitives is what makes a million rows quick.
        long[] keys = new long[indexes.length];
        for (int i = 0; i < keys.length; i++) {
            long rank = ranks[i] == 0 ? Integer.MAX_VALUE : descending ? Integer.MAX_VALUE - ranks[i] : ranks[i];
            keys[i] = rank << 32 | indexes[i];
        }
        progress.stopIfCancelled();
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
    }

    private static final class SortKey {
        final String key;
        int rank;

        SortKey(String text) {
            key = Folding.folded(text);
        }
    }

    private int[] textRanks(int[] indexes, IntFunction<GameRow> rows, Progress progress) {
        Map<String, SortKey> distinct = new HashMap<>();
        SortKey[] names = new SortKey[indexes.length];
        for (int i = 0; i < names.length; i++) {
            progress.stopIfCancelled();
            names[i] = distinct.computeIfAbsent(
                    column.text(rows.apply(indexes[i])), text -> new SortKey(column.sortedAs(text)));
        }
        SortKey[] ordered = distinct.values().toArray(SortKey[]::new);
        Arrays.sort(ordered, (one, other) -> one.key.compareTo(other.key));
        int rank = 0;
        String previous = "";
        for (SortKey name : ordered) {
            name.rank = name.key.equals(previous) ? rank : ++rank;
            previous = name.key;
        }
        return Arrays.stream(names).mapToInt(name -> name.rank).toArray();
    }
}
