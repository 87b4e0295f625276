package org.jadoube.ui.games;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.pgn.file.GameColumn;
import org.jadoube.pgn.file.GameQuery;
import org.jadoube.pgn.file.GameRow;
import org.jadoube.rules.Position;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jspecify.annotations.Nullable;

/** Which of a file's games the table shows, and in what order. Filters and sorts in the background. */
public final class GameListModel {
    /** A file's rows at one moment. If a position is sought, only those {@code among} reach it. */
    record Rows(
            IntFunction<GameRow> row,
            int count,
            Set<Integer> edited,
            @Nullable Position sought,
            BitSet among) {
        static final Rows NONE = new Rows(List.<GameRow>of()::get, 0, Set.of(), null, new BitSet());
    }

    /** The rows to show. With no order they are all, as in the file, which needs no work however many there are. */
    @SuppressWarnings("ArrayRecordComponent") // Every listing is a new one.
    record Listing(Rows rows, int @Nullable [] order) {
        int size() {
            return order == null ? rows.count : order.length;
        }

        /** The index in the file of the game at a place in the table. */
        int indexAt(int place) {
            return order == null ? place : order[place];
        }

        /** The place in the table of a game, or -1. */
        int placeOf(int index) {
            int[] shown = order;
            return shown == null
                    ? (index < rows.count ? index : -1)
                    : IntStream.range(0, shown.length)
                            .filter(place -> shown[place] == index)
                            .findFirst()
                            .orElse(-1);
        }
    }

    final StringProperty filter = new SimpleStringProperty("");
    final ObjectProperty<GameQuery> query = new SimpleObjectProperty<>(GameQuery.ALL);
    final ObjectProperty<Listing> listing = new SimpleObjectProperty<>(new Listing(Rows.NONE, null));
    final BooleanProperty selecting = new SimpleBooleanProperty();
    private final BackgroundTask selection;
    private Rows rows = Rows.NONE;

    public GameListModel(Background background) {
        selection = background.task();
        filter.subscribe((old, text) -> query.set(
                new GameQuery(text.strip(), query.get().column(), query.get().descending())));
        query.subscribe((old, asked) -> select());
    }

    void sort(GameColumn column, boolean descending) {
        query.set(new GameQuery(query.get().filter(), column, descending));
    }

    /** Starts afresh, for another file. */
    void reset() {
        filter.set("");
        query.set(GameQuery.ALL);
        rows = Rows.NONE;
        select();
    }

    /** A selection in progress is left to finish, or none would while a large file is being read. */
    void show(Rows changed) {
        boolean sameSearch = Objects.equals(rows.sought, changed.sought);
        rows = changed;
        if (!sameSearch || !selection.isRunning()) {
            select();
        }
    }

    private void select() {
        Rows from = rows;
        GameQuery asked = query.get();
        selection.cancel();
        if (asked.equals(GameQuery.ALL) && from.sought == null) {
            listing.set(new Listing(from, null));
        } else {
            selection.run(
                    progress -> asked.select(from.row, from.count, from.sought == null ? null : from.among, progress),
                    order -> {
                        selecting.set(false);
                        listing.set(new Listing(from, order));
                        if (!from.equals(rows)) {
                            select();
                        }
                    });
        }
        selecting.set(selection.isRunning());
    }
}
