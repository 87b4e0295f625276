package org.jadoube.ui.games.tree;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.game.opening.Opening;
import org.jadoube.language.OpeningNames;
import org.jadoube.library.CollectionState;
import org.jadoube.library.OpenCollection;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.index.MoveTree;
import org.jadoube.library.search.GameFinder;
import org.jadoube.library.search.GameSearch;
import org.jadoube.library.search.KnownNames;
import org.jadoube.library.search.Listing;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Progress;
import org.jadoube.text.MoveText;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.games.list.GameListModel;
import org.jadoube.ui.games.tabs.TabModel;
import org.jadoube.ui.games.tabs.TabsModel;
import org.jspecify.annotations.Nullable;

/** What the games of an open file played from the position on the board. It counts those that the file's search finds. */
public final class TreeModel {
    /** A line of the table, with the side that played its move. */
    public record TreeMove(String san, Side side, String opening, MoveTree.Branch branch) {}

    /** {@code reaching} lists the games that come to the position. */
    record TreeState(Position position, List<TreeMove> moves, Listing reaching) {}

    private record TreeRequest(GameFinder finder, GameSearch search, Position position) {}

    /** The last that was worked out, which stays until the next is. Null while there is no index. */
    final ObjectProperty<@Nullable TreeState> state = new SimpleObjectProperty<>();

    /** The tab whose games are counted wherever the user goes, or empty for the tab in front. */
    final ObjectProperty<Optional<TabModel>> reference = new SimpleObjectProperty<>(Optional.empty());

    /** The search of the tab that is counted, and two parts of it as they are typed. */
    final ObjectProperty<GameSearch> search = new SimpleObjectProperty<>(GameSearch.ALL);

    final StringProperty player = new SimpleStringProperty("");
    final ObjectProperty<GameSearch.PlayerColour> seat = new SimpleObjectProperty<>(GameSearch.PlayerColour.EITHER);

    /** The state of the collection that is counted. */
    final ObservableValue<CollectionState> counted;

    final ObservableValue<KnownNames> names;
    final TabsModel tabs;
    private final GameListModel list;
    private final ObservableValue<@Nullable Position> position;
    private final BackgroundTask counting;
    private @Nullable GameFinder elsewhere;
    private @Nullable TreeRequest asked;

    /** @param position the one on the board, or null while the tree is out of sight */
    public TreeModel(
            TabsModel tabs, GameListModel list, ObservableValue<@Nullable Position> position, Background background) {
        this.tabs = tabs;
        this.list = list;
        this.position = position;
        counting = background.task();
        counted = reference
                .flatMap(tab -> tab.isPresent() ? tab.get().state : tabs.shown)
                .map(TabModel.State::collection);
        names = Observables.derive(() -> isOwn() ? list.players.get() : KnownNames.NONE, list.players, reference);
        Observables.watch(this::count, position, list.finder, list.query, reference, counted);
        player.subscribe((old, text) -> ask(search.get().with(GameSearch.SearchField.PLAYER, text)));
        seat.subscribe((old, colour) -> ask(search.get().with(colour)));
        tabs.faces.subscribe(faces -> reference.set(reference
                .get()
                .filter(tab -> faces.stream().anyMatch(face -> face.tab().equals(tab)))));
        position.subscribe((old, now) -> {
            if (old == null) {
                buildIndex();
                list.learnNames();
            }
        });
    }

    void choose(Optional<TabModel> tab) {
        state.set(null);
        asked = null;
        reference.set(tab);
        buildIndex();
        count();
    }

    void buildIndex() {
        OpenCollection collection = source().collection;
        collection.whenReady(collection::buildIndex);
    }

    void stop() {
        source().collection.stop();
    }

    /** The tree, unless the board or the games have moved on since. */
    Optional<TreeState> current() {
        return Optional.ofNullable(state.get()).filter(unused -> !counting.isRunning());
    }

    /** Turns to the table of the games that reach the position. */
    void listGames(TreeState tree) {
        tabs.select(source());
        list.showReaching(tree.position);
    }

    /** Puts one of those games on the board, at the position. */
    void open(TreeState tree, int place) {
        TabModel source = source();
        if (tree.reaching.indexAt(place) >= 0) {
            source.openGame(tree.reaching.indexAt(place), tree.position, () -> tabs.select(source));
        }
    }

    private TabModel source() {
        return reference.get().orElse(tabs.current());
    }

    private boolean isOwn() {
        return source().equals(tabs.current());
    }

    private void ask(GameSearch changed) {
        if (isOwn()) {
            list.query.set(list.query.get().with(changed));
        } else {
            source().query = source().query.with(changed);
            count();
        }
    }

    private void count() {
        GameFinder finder = finder();
        Position at = position.getValue();
        showSearch(source().query.search());
        TreeRequest wanted = finder == null || at == null || !finder.games().isIndexed()
                ? null
                : new TreeRequest(finder, search.get(), at);
        if (wanted == null) {
            counting.cancel();
            state.set(null);
        } else if (!wanted.equals(asked)) {
            counting.run(progress -> count(wanted, progress), state::set, source().collection::readFailed);
        }
        asked = wanted;
    }

    private void showSearch(GameSearch now) {
        if (!now.equals(search.get())) {
            search.set(now);
            if (!now.text(GameSearch.SearchField.PLAYER).equals(player.get().strip())) {
                player.set(now.text(GameSearch.SearchField.PLAYER));
            }
            seat.set(now.seat());
        }
    }

    /** A finder remembers its last search, so it is kept for as long as its games are the same. */
    private @Nullable GameFinder finder() {
        if (isOwn()) {
            return list.finder.get();
        }
        GameCollection games = source().collection.state().games().orElse(null);
        if (games == null || elsewhere == null || !elsewhere.games().equals(games)) {
            elsewhere = games == null ? null : new GameFinder(games);
        }
        return elsewhere;
    }

    private static TreeState count(TreeRequest wanted, Progress progress) throws IOException {
        Position position = wanted.position;
        MoveTree tree = wanted.finder.tree(position, wanted.search, progress);
        return new TreeState(
                position,
                tree.branches().stream()
                        .map(branch -> new TreeMove(
                                MoveText.written(position, branch.move()),
                                position.turn(),
                                tree.opening(branch)
                                        .map(Opening::name)
                                        .map(OpeningNames::local)
                                        .orElse(""),
                                branch))
                        .toList(),
                new Listing(wanted.finder.games(), tree.games().stream().toArray()));
    }
}
