package org.jadoube.ui.games.list;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.library.CollectionState;
import org.jadoube.library.Selection;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.library.search.ColumnChoice;
import org.jadoube.library.search.GameColumn;
import org.jadoube.library.search.GameFinder;
import org.jadoube.library.search.GameQuery;
import org.jadoube.library.search.GameSearch;
import org.jadoube.library.search.KnownNames;
import org.jadoube.library.search.Listing;
import org.jadoube.people.Person;
import org.jadoube.pgn.Pgn;
import org.jadoube.rules.Position;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.games.tabs.TabModel;
import org.jadoube.ui.games.tabs.TabsModel;
import org.jspecify.annotations.Nullable;

/** Which of a tab's games the table shows, in what order, and which are selected. It filters and sorts in the background. */
public final class GameListModel {
    private static final Words WORDS = Words.of("games");

    /** Which games a command is for. */
    enum Scope {
        SELECTED,
        SHOWN
    }

    /** What the user is waiting for, and how much of it is done. The text is empty if there is nothing. */
    public record Work(String text, double share) {}

    public final ObjectProperty<GameQuery> query = new SimpleObjectProperty<>(GameQuery.ALL);
    public final ObjectProperty<Listing> listing = new SimpleObjectProperty<>(Listing.NONE);

    /** Searches the games that the table and the tree draw on; null until the tab has some. */
    public final ObjectProperty<@Nullable GameFinder> finder = new SimpleObjectProperty<>();

    // These three are parts of the query, as they are typed.
    public final StringProperty player = new SimpleStringProperty("");
    public final ObjectProperty<GameSearch.PlayerColour> seat =
            new SimpleObjectProperty<>(GameSearch.PlayerColour.EITHER);
    final StringProperty filter = new SimpleStringProperty("");

    public final ObjectProperty<KnownNames> players = new SimpleObjectProperty<>(KnownNames.NONE);
    public final ObjectProperty<KnownNames> events = new SimpleObjectProperty<>(KnownNames.NONE);
    public final ObservableValue<Work> work;

    /** The search form, while it is being filled in. */
    public final ObjectProperty<@Nullable SearchModel> form = new SimpleObjectProperty<>();

    final TabsModel tabs;
    final PlayersModel played;
    final ObservableValue<String> whyEmpty;

    /** The columns that suit the games of the tab in front. */
    final ObjectProperty<Set<GameColumn>> columns = new SimpleObjectProperty<>(ColumnChoice.ofOwnGames());

    /** Places in the table. */
    final ObjectProperty<List<Integer>> selected = new SimpleObjectProperty<>(List.of());

    /** Set to the places that the table is to select and bring into view. */
    final ObjectProperty<@Nullable List<Integer>> toSelect = new SimpleObjectProperty<>();

    /** Counts the times that the user has asked to type in the filter. */
    final IntegerProperty filterRequests = new SimpleIntegerProperty();

    /** How much of the search under way is done, or -1 if there is none. */
    private final DoubleProperty searching = new SimpleDoubleProperty(-1);

    private final BackgroundTask selecting;
    private final BackgroundTask naming;
    private final BackgroundTask copying;
    private @Nullable GameCollection named;
    private @Nullable Runnable whenListed;

    public GameListModel(TabsModel tabs, PlayersModel played, Background background) {
        this.tabs = tabs;
        this.played = played;
        selecting = background.task(this::followSearch);
        naming = background.task();
        copying = background.task();
        follow(filter, GameSearch.SearchField.ANYWHERE);
        follow(player, GameSearch.SearchField.PLAYER);
        seat.subscribe((old, chosen) -> search(query.get().search().with(chosen)));
        query.subscribe((old, asked) -> {
            tabs.current().query = asked;
            tabs.moved();
            seat.set(asked.search().seat());
            if (asked.needsIndex()) {
                tabs.current().collection.buildIndex();
            }
            select();
        });
        Observables.watch(this::narrow, played.whose, played.people.portraits);
        tabs.shown.subscribe((old, now) -> {
            if (!old.tab().equals(now.tab())) {
                begin(now.tab());
            } else if (!old.collection().games().equals(now.collection().games())) {
                findAnew();
                // A search is left to finish, or none would while a large file is being read.
                if (!selecting.isRunning()) {
                    select();
                }
            }
        });
        begin(tabs.current());
        work = Observables.derive(this::work, tabs.shown, searching);
        whyEmpty = Observables.derive(this::whyEmpty, work, searching, query, played.whose, tabs.shown);
    }

    public void showAll() {
        query.set(query.get().with(GameSearch.ALL).at(null));
    }

    /** The search stays, so that the table lists what the tree counts. */
    public void showReaching(Position position) {
        query.set(query.get().at(position));
        tabs.current().turnTo(TabModel.Page.LIST);
    }

    /** Puts a game of a listing on the board, where it reaches a position if one is given. */
    public void open(Listing from, int place, @Nullable Position position) {
        if (from.indexAt(place) >= 0 && isCurrent(from)) {
            tabs.current().openGame(from.indexAt(place), position, () -> {});
        }
    }

    /** Opens the game that is so many rows from the one last asked for. */
    public void step(int by) {
        open(
                listing.get(),
                listing.get().placeOf(tabs.current().wanted()) + by,
                query.get().position());
    }

    /**
     * Opens the search form.
     *
     * @param stayOnBoard whether the board shows the search's result too, so that the page need not turn
     */
    public void editSearch(@Nullable Position onBoard, boolean stayOnBoard) {
        learnNames();
        form.set(new SearchModel(this, onBoard, accepted -> {
            form.set(null);
            if (accepted && !stayOnBoard) {
                tabs.current().turnTo(TabModel.Page.LIST);
            }
        }));
    }

    /** Gathers the names that fields complete from. */
    public void learnNames() {
        GameCollection games = tabs.shown.get().collection().games().orElse(null);
        if (games != null && !games.equals(named)) {
            named = games;
            naming.run(
                    progress -> List.of(
                            KnownNames.of(games, List.of(GameColumn.WHITE, GameColumn.BLACK), progress),
                            KnownNames.of(games, List.of(GameColumn.EVENT), progress)),
                    found -> {
                        players.set(found.get(0));
                        events.set(found.get(1));
                    },
                    tabs.current().collection::readFailed);
        }
    }

    /** The names of the people who play here. */
    public List<String> people() {
        return played.people.roster.get().people().stream().map(Person::name).toList();
    }

    /** Stops whatever the user is waiting for. */
    public void stop() {
        if (!tabs.current().collection.stop()) {
            showAll();
        }
    }

    void search(GameSearch search) {
        query.set(query.get().with(search));
    }

    void askForFilter() {
        tabs.current().turnTo(TabModel.Page.LIST);
        filterRequests.set(filterRequests.get() + 1);
    }

    void findCopies() {
        query.set(query.get().with(GameSearch.SPARE_COPIES).at(null));
        tabs.current().turnTo(TabModel.Page.LIST);
    }

    /** The query in the order that its collection has until the user sorts it. */
    GameQuery unsorted(GameQuery sorted) {
        GameQuery usual = tabs.current().collection.unsorted();
        return sorted.sortedBy(usual.column(), usual.descending());
    }

    /** There are none while the table still shows an earlier reading of the file. */
    Optional<Selection> chosen(Scope scope) {
        Listing shown = listing.get();
        IntStream places = scope == Scope.SHOWN
                ? IntStream.range(0, shown.size())
                : selected.get().stream().mapToInt(place -> place).sorted();
        int[] indexes = places.map(shown::indexAt).filter(index -> index >= 0).toArray();
        return tabs.shown
                .get()
                .collection()
                .games()
                .filter(games -> indexes.length > 0 && isCurrent(shown))
                .map(games -> new Selection(games, indexes));
    }

    /** Hands the PGN of the selected games to the clipboard, and returns whether any are selected. */
    public boolean copySelected(Consumer<String> clipboard) {
        Optional<Selection> chosen = chosen(Scope.SELECTED);
        chosen.ifPresent(games -> copying.run(
                progress -> {
                    StringBuilder pgn = new StringBuilder();
                    for (int game = 0; game < games.size(); game++) {
                        progress.stopIfCancelled();
                        pgn.append(Pgn.write(games.game(game)));
                    }
                    return pgn.toString();
                },
                clipboard,
                tabs.current().collection::readFailed));
        return chosen.isPresent();
    }

    /** Selects some games, once the table shows the file as it is now. */
    void mark(BitSet games) {
        whenListed = () -> {
            Listing shown = listing.get();
            toSelect.set(null);
            toSelect.set(IntStream.range(0, shown.size())
                    .filter(place -> games.get(shown.indexAt(place)))
                    .boxed()
                    .toList());
        };
        land(listing.get());
    }

    private boolean isCurrent(Listing shown) {
        GameCollection listed = shown.games();
        return listed != null
                && tabs.shown
                        .get()
                        .collection()
                        .games()
                        .filter(listed::isSameReading)
                        .isPresent();
    }

    private void begin(TabModel tab) {
        GameQuery remembered = tab.query;
        listing.set(Listing.NONE);
        naming.cancel();
        named = null;
        whenListed = null;
        players.set(KnownNames.NONE);
        events.set(KnownNames.NONE);
        findAnew();
        query.set(remembered);
        select();
    }

    private void narrow() {
        if (tabs.current().collection.knowsPlayers()) {
            findAnew();
            select();
        }
    }

    private void findAnew() {
        Predicate<ArchivedGame> wanted =
                tabs.current().collection.knowsPlayers() ? played.wanted().orElse(null) : null;
        finder.set(tabs.shown
                .get()
                .collection()
                .games()
                .map(games -> new GameFinder(games, wanted))
                .orElse(null));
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
        GameFinder from = finder.get();
        GameQuery asked = query.get();
        selecting.cancel();
        if (from == null || from.findsAll(asked)) {
            land(new Listing(from == null ? null : from.games(), null));
        } else if (asked.needsIndex() && !from.games().isIndexed()) {
            land(new Listing(from.games(), new int[0]));
        } else {
            selecting.run(
                    progress -> from.select(asked, progress),
                    order -> {
                        land(new Listing(from.games(), order));
                        catchUp(from);
                    },
                    problem -> {
                        tabs.current().collection.readFailed(problem);
                        catchUp(from);
                    });
        }
        followSearch();
    }

    private void catchUp(GameFinder searched) {
        if (!searched.equals(finder.get())) {
            select();
        }
    }

    private void land(Listing shown) {
        GameCollection games = shown.games();
        if (tabs.current().collection.knowsPlayers()) {
            columns.set(ColumnChoice.ofOwnGames());
        } else if (games != null && !games.equals(listing.get().games())) {
            columns.set(ColumnChoice.of(games));
        }
        listing.set(shown);
        Runnable waiting = whenListed;
        if (waiting != null && isCurrent(shown)) {
            whenListed = null;
            waiting.run();
        }
    }

    private void followSearch() {
        searching.set(selecting.isRunning() ? selecting.share() : -1);
    }

    private Work work() {
        CollectionState state = tabs.shown.get().collection();
        if (state instanceof CollectionState.Saving saving) {
            return new Work(WORDS.say("task.save", "file", tabs.name(saving.target())), saving.share());
        }
        if (state instanceof CollectionState.Loading loading) {
            return new Work(
                    WORDS.say("task.read", "file", tabs.current().name(), "count", loading.found()), loading.share());
        }
        if (state instanceof CollectionState.Ready ready && ready.indexing().isPresent()) {
            return new Work(WORDS.say("task.index"), ready.indexing().getAsDouble());
        }
        return new Work(searching.get() > 0 ? WORDS.say("task.search") : "", Math.max(0, searching.get()));
    }

    private String whyEmpty() {
        GameQuery asked = query.get();
        boolean working = !work.getValue().text.isEmpty();
        if (searching.get() >= 0 || (working && (finder.get() == null || asked.needsIndex()))) {
            return WORDS.say("table.looking");
        }
        if (!asked.isUnfiltered()) {
            return WORDS.say(asked.search().equals(GameSearch.SPARE_COPIES) ? "table.no-copies" : "table.empty");
        }
        return tabs.current().collection.knowsPlayers() ? played.whyEmpty() : WORDS.say("table.new");
    }
}
