package org.jadoube.ui.games.tabs;

import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.library.CollectionState;
import org.jadoube.library.OpenCollection;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.index.PositionFinder;
import org.jadoube.library.search.GameQuery;
import org.jadoube.rules.Position;
import org.jadoube.text.LibraryText;
import org.jspecify.annotations.Nullable;

/** One tab: its collection, and where the user is in it. */
public final class TabModel {
    public enum Page {
        LIST,
        BOARD,
        SOLVE
    }

    /**
     * A tab at one moment.
     *
     * @param game the game that is on the board, or was last
     * @param left the game that was on the board before the tree led away from it
     */
    public record State(
            TabModel tab,
            CollectionState collection,
            Page page,
            @Nullable GameEditor game,
            @Nullable GameEditor left) {
        public boolean isExploring() {
            return page == Page.BOARD && game != null && game.isScratch();
        }

        public boolean hasGames() {
            return collection.contents() != null;
        }
    }

    public final OpenCollection collection;

    /** What the table showed when the tab was last in front. */
    public GameQuery query;

    final ObjectProperty<State> state;

    /** The game last asked for, which may not have been read yet. */
    private int wanted = -1;

    TabModel(OpenCollection collection) {
        this.collection = collection;
        query = collection.unsorted();
        state = new SimpleObjectProperty<>(new State(this, collection.state(), Page.LIST, null, null));
        collection.listen(this::follow);
    }

    public String name() {
        return LibraryText.title(collection.title());
    }

    /** Where a file that is made from this one is likely to go. */
    public @Nullable Path folder() {
        return collection.userFile().map(Path::getParent).orElse(null);
    }

    public int wanted() {
        return wanted;
    }

    /** Puts a game on the board, where it reaches the position if one is given. */
    public void openGame(int index, @Nullable Position position, Runnable then) {
        wanted = index;
        collection.openGame(index, game -> {
            if (position != null) {
                PositionFinder.place(game.game(), position).ifPresent(game::go);
            }
            show(game);
            then.run();
        });
    }

    public void show(GameEditor game) {
        State now = state.get();
        boolean leadsAway = game.isScratch() && now.page == Page.BOARD && !now.isExploring();
        wanted = game.index();
        state.set(new State(this, now.collection, Page.BOARD, game, leadsAway ? now.game : null));
    }

    public void returnToGame() {
        Optional.ofNullable(state.get().left).ifPresent(this::show);
    }

    public void turnTo(Page page) {
        State now = state.get();
        boolean noGame = page == Page.BOARD && now.game == null;
        state.set(new State(this, now.collection, noGame ? Page.LIST : page, now.game, now.left));
    }

    private void follow(CollectionState next) {
        State now = state.get();
        GameEditor game = stillThere(now.game);
        if (now.game != null && now.collection instanceof CollectionState.Loading && next.isReady()) {
            // Reading the file again may have given the game another index.
            wanted = game == null ? -1 : game.index();
        }
        Page page = game == null && now.page == Page.BOARD ? Page.LIST : now.page;
        state.set(new State(this, next, page, game, stillThere(now.left)));
        if (!now.hasGames() && next.isReady() && collection.isClosable()) {
            next.games().ifPresent(this::openLoneGame);
        }
    }

    private @Nullable GameEditor stillThere(@Nullable GameEditor game) {
        return game == null || game.isScratch() || collection.holds(game) ? game : null;
    }

    /** A lone game goes straight to the board, and so does a lone edit. */
    private void openLoneGame(GameCollection games) {
        if (games.size() == 1 || games.edited().size() == 1) {
            openGame(games.edited().keySet().stream().findFirst().orElse(0), null, () -> {});
        }
    }
}
