package org.jadoube.ui.games;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.game.opening.Opening;
import org.jadoube.notation.San;
import org.jadoube.pgn.file.GameCollection;
import org.jadoube.pgn.file.GameSearch;
import org.jadoube.pgn.file.MoveTree;
import org.jadoube.rules.Position;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jspecify.annotations.Nullable;

/** What the games that the table's search finds played from the position on the board. */
final class TreeModel {
    record TreeMove(String san, String opening, MoveTree.Branch branch) {}

    /** {@code reaching} lists the games that come to the position. */
    record TreeState(Position position, List<TreeMove> moves, GameListModel.Listing reaching) {}

    private record TreeRequest(GameCollection games, GameSearch search, Position position) {}

    /** The last that was worked out, which stays until the next is. Null while there is no index. */
    final ObjectProperty<@Nullable TreeState> state = new SimpleObjectProperty<>();

    private final BackgroundTask counting;
    private final Consumer<Throwable> onFailure;
    private @Nullable TreeRequest asked;

    TreeModel(Background background, Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
        counting = background.task();
    }

    /** With no position, the tree is out of sight. */
    void show(@Nullable GameCollection games, List<OwnGame> own, GameSearch search, @Nullable Position position) {
        TreeRequest wanted = games == null || position == null || !games.isIndexed()
                ? null
                : new TreeRequest(games, search, position);
        if (wanted == null) {
            counting.cancel();
            state.set(null);
        } else if (!wanted.equals(asked)) {
            counting.run(
                    progress -> {
                        MoveTree tree = wanted.games.tree(wanted.position, search, progress);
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
                                new GameListModel.Listing(
                                        wanted.games, own, tree.games().stream().toArray()));
                    },
                    state::set,
                    onFailure);
        }
        asked = wanted;
    }

    /** The tree, unless the board or the games have moved on since. */
    Optional<TreeState> current() {
        return Optional.ofNullable(state.get()).filter(unused -> !counting.isRunning());
    }
}
