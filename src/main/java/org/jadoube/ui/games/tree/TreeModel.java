package org.jadoube.ui.games.tree;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.game.opening.Opening;
import org.jadoube.library.index.MoveTree;
import org.jadoube.library.search.GameFinder;
import org.jadoube.library.search.GameSearch;
import org.jadoube.library.search.Listing;
import org.jadoube.notation.San;
import org.jadoube.rules.Position;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.games.list.GameListModel;
import org.jadoube.ui.games.tabs.TabsModel;
import org.jspecify.annotations.Nullable;

/** What the games that the table's search finds played from the position on the board. */
public final class TreeModel {
    public record TreeMove(String san, String opening, MoveTree.Branch branch) {}

    /** {@code reaching} lists the games that come to the position. */
    record TreeState(Position position, List<TreeMove> moves, Listing reaching) {}

    private record TreeRequest(GameFinder finder, GameSearch search, Position position) {}

    /** The last that was worked out, which stays until the next is. Null while there is no index. */
    final ObjectProperty<@Nullable TreeState> state = new SimpleObjectProperty<>();

    private final BackgroundTask counting;
    final GameListModel list;
    private final TabsModel tabs;
    private @Nullable TreeRequest asked;

    /** @param position the one on the board, or null while the tree is out of sight */
    public TreeModel(
            TabsModel tabs, GameListModel list, ObservableValue<@Nullable Position> position, Background background) {
        this.tabs = tabs;
        this.list = list;
        counting = background.task();
        Observables.watch(() -> count(position.getValue()), position, list.finder, list.query);
        position.subscribe((old, now) -> {
            if (old == null) {
                buildIndex();
                list.learnNames();
            }
        });
    }

    void buildIndex() {
        tabs.current().collection.buildIndex();
    }

    private void count(@Nullable Position position) {
        GameFinder finder = list.finder.get();
        GameSearch search = list.query.get().search();
        TreeRequest wanted =
                finder == null || position == null || !finder.games().isIndexed()
                        ? null
                        : new TreeRequest(finder, search, position);
        if (wanted == null) {
            counting.cancel();
            state.set(null);
        } else if (!wanted.equals(asked)) {
            counting.run(
                    progress -> {
                        MoveTree tree = wanted.finder.tree(wanted.position, search, progress);
                        return new TreeState(
                                wanted.position,
                                tree.branches().stream()
                                        .map(branch -> new TreeMove(
                                                San.write(wanted.position, branch.move()),
                                                tree.opening(branch)
                                                        .map(Opening::name)
                                                        .orElse(""),
                                                branch))
                                        .toList(),
                                new Listing(
                                        wanted.finder.games(),
                                        tree.games().stream().toArray()));
                    },
                    state::set,
                    tabs.current().collection::readFailed);
        }
        asked = wanted;
    }

    /** The tree, unless the board or the games have moved on since. */
    Optional<TreeState> current() {
        return Optional.ofNullable(state.get()).filter(unused -> !counting.isRunning());
    }
}
