package org.jadoube.ui.games;

import java.util.BitSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.function.IntFunction;
import javafx.application.Platform;
import org.jadoube.pgn.file.GameQuery;
import org.jadoube.pgn.file.GameRow;
import org.jadoube.pgn.file.Progress;
import org.jadoube.ui.common.Threads;
import org.jspecify.annotations.Nullable;

/** Which of a file's games the table shows, and in what order. Filters and sorts in the background. */
final class RowsModel {
    private final ExecutorService sorter = Threads.single("sort");
    private final Runnable onChange;
    private GameQuery query = GameQuery.ALL;
    private IntFunction<GameRow> rows = index -> {
        throw new IndexOutOfBoundsException(index);
    };
    private int total;
    private @Nullable BitSet among;

    /** Null while all games show in file order, which needs no work however many there are. */
    private int @Nullable [] order;

    private @Nullable Progress selecting;
    private boolean stale;

    RowsModel(Runnable onChange) {
        this.onChange = onChange;
    }

    GameQuery query() {
        return query;
    }

    int size() {
        return order == null ? total : order.length;
    }

    /** The index in the file of the game at a place in the table. */
    int indexAt(int place) {
        return order == null ? place : order[place];
    }

    /** The place in the table of a game, or -1. */
    int placeOf(int index) {
        int[] shown = order;
        if (shown == null) {
            return index < total ? index : -1;
        }
        for (int place = 0; place < shown.length; place++) {
            if (shown[place] == index) {
                return place;
            }
        }
        return -1;
    }

    boolean isSelecting() {
        return selecting != null;
    }

    void ask(GameQuery changed) {
        query = changed;
        restart();
    }

    /** Drops a selection in progress, whose answer nobody wants any more. */
    void restart() {
        abandon();
        select();
    }

    /** The games have changed. {@code snapshot} must be safe to call from another thread. */
    void update(IntFunction<GameRow> snapshot, int count, @Nullable BitSet only) {
        rows = snapshot;
        total = count;
        among = only;
        stale = true;
        if (selecting == null) {
            select();
        }
    }

    private void select() {
        stale = false;
        if (query.equals(GameQuery.ALL) && among == null) {
            order = null;
            onChange.run();
            return;
        }
        Progress progress = new Progress();
        selecting = progress;
        GameQuery asked = query;
        IntFunction<GameRow> source = rows;
        int count = total;
        BitSet only = among;
        sorter.execute(() -> {
            try {
                int[] found = asked.select(source, count, only, progress);
                Platform.runLater(() -> selected(found, progress));
            } catch (CancellationException superseded) {
                // A newer query is waiting.
            }
        });
    }

    private void selected(int[] found, Progress progress) {
        if (!progress.isCancelled()) {
            selecting = null;
            order = found;
            if (stale) {
                select();
            }
            onChange.run();
        }
    }

    private void abandon() {
        if (selecting != null) {
            selecting.cancel();
            selecting = null;
        }
    }

    void close() {
        abandon();
        sorter.shutdown();
    }
}
