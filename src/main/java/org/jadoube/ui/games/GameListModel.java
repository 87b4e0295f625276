package org.jadoube.ui.games;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.pgn.file.GameCollection;
import org.jadoube.pgn.file.GameColumn;
import org.jadoube.pgn.file.GameFile;
import org.jadoube.pgn.file.GameQuery;
import org.jadoube.pgn.file.GameRow;
import org.jadoube.pgn.file.GameSearch;
import org.jadoube.pgn.file.KnownNames;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jspecify.annotations.Nullable;

/** Which of a tab's games the table shows, in what order, and which are selected. Filters and sorts in the background. */
final class GameListModel {
    /**
     * The rows to show. With no order they are all, as in the file, which needs no work however many there are.
     *
     * @param own who played each, if these are My games
     */
    @SuppressWarnings("ArrayRecordComponent") // Every listing is a new one.
    record Listing(@Nullable GameCollection games, List<OwnGame> own, int @Nullable [] order) {
        static final Listing NONE = new Listing(null, List.of(), null);

        int total() {
            return games == null ? 0 : games.size();
        }

        int size() {
            return order == null ? total() : order.length;
        }

        /** The index in the file of the game at a place in the table. */
        int indexAt(int place) {
            return order == null ? place : order[place];
        }

        /** The place in the table of a game, or -1. */
        int placeOf(int index) {
            int[] shown = order;
            return shown == null || index < 0
                    ? (index < total() ? index : -1)
                    : IntStream.range(0, shown.length)
                            .filter(place -> shown[place] == index)
                            .findFirst()
                            .orElse(-1);
        }

        GameRow row(int index) {
            return Objects.requireNonNull(games).row(index);
        }

        Optional<OwnGame> own(int index) {
            return index >= 0 && index < own.size() ? Optional.of(own.get(index)) : Optional.empty();
        }
    }

    final ObjectProperty<GameQuery> query = new SimpleObjectProperty<>(GameQuery.ALL);

    // These three are parts of the query, as they are typed.
    final StringProperty filter = new SimpleStringProperty("");
    final StringProperty player = new SimpleStringProperty("");
    final ObjectProperty<GameSearch.PlayerColour> seat = new SimpleObjectProperty<>(GameSearch.PlayerColour.EITHER);

    final ObjectProperty<Listing> listing = new SimpleObjectProperty<>(Listing.NONE);

    /** Places in the table. */
    final ObjectProperty<List<Integer>> selected = new SimpleObjectProperty<>(List.of());

    /** Set to the places that the table is to select and bring into view. */
    final ObjectProperty<@Nullable List<Integer>> toSelect = new SimpleObjectProperty<>();

    final ObjectProperty<KnownNames> players = new SimpleObjectProperty<>(KnownNames.NONE);
    final ObjectProperty<KnownNames> events = new SimpleObjectProperty<>(KnownNames.NONE);

    private final BackgroundTask selection;
    private final BackgroundTask naming;
    private final Consumer<Throwable> onFailure;
    private Listing source = Listing.NONE;
    private Listing named = Listing.NONE;
    private Map.@Nullable Entry<GameFile, BitSet> marked;

    /** The watcher hears of the progress of a long search. */
    GameListModel(Background background, Runnable watcher, Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
        selection = background.task(watcher);
        naming = background.task();
        follow(filter, GameSearch.SearchField.ANYWHERE);
        follow(player, GameSearch.SearchField.PLAYER);
        seat.subscribe((old, chosen) -> search(query.get().search().with(chosen)));
        query.subscribe((old, asked) -> {
            seat.set(asked.search().seat());
            select();
        });
    }

    /** Starts afresh, for another tab. */
    void begin(GameQuery remembered) {
        source = Listing.NONE;
        listing.set(source);
        players.set(KnownNames.NONE);
        events.set(KnownNames.NONE);
        naming.cancel();
        named = source;
        query.set(remembered);
        select();
    }

    /** A selection in progress is left to finish, or none would while a large file is being read. */
    void show(GameCollection games, List<OwnGame> own) {
        source = new Listing(games, own, null);
        if (!selection.isRunning()) {
            select();
        }
    }

    void search(GameSearch search) {
        query.set(query.get().with(search));
    }

    void showAll() {
        query.set(query.get().with(GameSearch.ALL).at(null));
    }

    /** Selects some games of a file, once the table shows that file. */
    void mark(GameFile file, BitSet games) {
        marked = Map.entry(file, games);
        if (!selection.isRunning()) {
            applyMark();
        }
    }

    boolean isSearching() {
        return selection.isRunning();
    }

    double share() {
        return selection.share();
    }

    void stop() {
        selection.cancel();
        showAll();
    }

    /** Gathers the names that fields complete from. */
    void learnNames() {
        GameCollection games = source.games;
        if (games != null && !games.equals(named.games)) {
            named = source;
            naming.run(
                    progress -> List.of(
                            KnownNames.of(games, List.of(GameColumn.WHITE, GameColumn.BLACK), progress),
                            KnownNames.of(games, List.of(GameColumn.EVENT), progress)),
                    found -> {
                        players.set(found.get(0));
                        events.set(found.get(1));
                    });
        }
    }

    private void follow(StringProperty typed, GameSearch.SearchField field) {
        typed.subscribe((old, text) -> search(query.get().search().with(field, text)));
        query.subscribe((old, asked) -> {
            if (!asked.search().text(field).equals(typed.get().strip())) {
                typed.set(asked.search().text(field));
            }
        });
    }

    private void select() {
        Listing from = source;
        GameCollection games = from.games;
        GameQuery asked = query.get();
        selection.cancel();
        if (games == null || (asked.equals(GameQuery.ALL) && !games.isNarrowed())) {
            land(from);
        } else if (asked.needsIndex() && !games.isIndexed()) {
            land(new Listing(games, from.own, new int[0]));
        } else {
            selection.run(
                    progress -> asked.select(games, progress),
                    order -> {
                        land(new Listing(games, from.own, order));
                        if (!from.equals(source)) {
                            select();
                        }
                    },
                    onFailure);
        }
    }

    private void land(Listing shown) {
        listing.set(shown);
        applyMark();
    }

    private void applyMark() {
        Listing shown = listing.get();
        Map.Entry<GameFile, BitSet> wanted = marked;
        if (wanted != null
                && shown.games != null
                && shown.games.isOf(wanted.getKey())
                && shown.total() >= wanted.getKey().size()) {
            marked = null;
            toSelect.set(null);
            toSelect.set(IntStream.range(0, shown.size())
                    .filter(place -> wanted.getValue().get(shown.indexAt(place)))
                    .boxed()
                    .toList());
        }
    }
}
