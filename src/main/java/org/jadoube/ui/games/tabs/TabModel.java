package org.jadoube.ui.games.tabs;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.library.Bookmark;
import org.jadoube.library.CollectionState;
import org.jadoube.library.OpenCollection;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.index.PositionFinder;
import org.jadoube.library.search.GameQuery;
import org.jadoube.rules.Position;
import org.jadoube.task.Background;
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
     * @param wayBack leads to the screen from which a position was brought here, if one was
     */
    public record State(
            TabModel tab,
            CollectionState collection,
            Page page,
            @Nullable GameEditor game,
            @Nullable Runnable wayBack) {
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

    public final ObjectProperty<State> state;

    /** The game last asked for, which may not have been read yet. */
    private int wanted = -1;

    /** Where the user was when the program last ran, until the file has been read far enough to go back there. */
    private @Nullable Bookmark pending;

    TabModel(OpenCollection collection, @Nullable Bookmark bookmark, Background background) {
        pending = bookmark;
        this.collection = collection;
        query = bookmark == null ? collection.unsorted() : bookmark.query();
        state = new SimpleObjectProperty<>(new State(this, collection.state(), Page.LIST, null, null));
        background.hold(collection.listen(this::follow));
        if (collection.state().isReady()) {
            resume();
        }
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
        pending = null;
        collection.openGame(index, game -> {
            if (position != null) {
                PositionFinder.place(game.game(), position).ifPresent(game::go);
            }
            show(game);
            then.run();
        });
    }

    public void show(GameEditor game) {
        show(game, null);
    }

    /** Shows moves that belong to no file. Going back leaves the tab as it was. */
    public void visit(GameEditor scratch, Runnable back) {
        State before = state.get();
        show(scratch, () -> {
            GameEditor game = stillThere(before.game);
            wanted = game == null ? -1 : game.index();
            state.set(new State(this, state.get().collection, Page.LIST, game, before.wayBack));
            turnTo(before.page);
            back.run();
        });
    }

    /** Shows a game, with the way back to the screen from which it was brought here, if it was. */
    public void show(GameEditor game, @Nullable Runnable wayBack) {
        wanted = game.index();
        state.set(new State(this, state.get().collection, Page.BOARD, game, wayBack));
    }

    Bookmark bookmark() {
        State now = state.get();
        if (now.game == null || now.game.isScratch()) {
            return pending == null
                    ? new Bookmark(query, -1, false, List.of())
                    : new Bookmark(query, pending.game(), pending.onBoard(), pending.steps());
        }
        return new Bookmark(
                query,
                now.game.index(),
                now.page == Page.BOARD,
                Arrays.stream(now.game.path().steps()).boxed().toList());
    }

    public void turnTo(Page page) {
        State now = state.get();
        if (pending != null && page == Page.LIST) {
            pending = pending.atTable();
        }
        boolean noGame = page == Page.BOARD && now.game == null;
        state.set(new State(this, now.collection, noGame ? Page.LIST : page, now.game, now.wayBack));
    }

    private void follow(CollectionState next) {
        State now = state.get();
        GameEditor game = stillThere(now.game);
        if (now.game != null && now.collection instanceof CollectionState.Loading && next.isReady()) {
            // Reading the file again may have given the game another index.
            wanted = game == null ? -1 : game.index();
        }
        Page page = game == null && now.page == Page.BOARD ? Page.LIST : now.page;
        state.set(new State(this, next, page, game, now.wayBack));
        if (next.isReady() && pending != null) {
            resume();
        } else if (!now.hasGames() && next.isReady() && collection.isClosable() && game == null) {
            next.games().ifPresent(this::openLoneGame);
        }
    }

    /** Goes back to the game and the move of the bookmark, unless the user has gone elsewhere meanwhile. */
    private void resume() {
        Bookmark mark = pending;
        int size = collection.state().games().map(GameCollection::size).orElse(0);
        if (mark == null || state.get().game != null || mark.game() < 0 || mark.game() >= size) {
            pending = null;
            return;
        }
        wanted = mark.game();
        collection.openGame(mark.game(), game -> {
            Bookmark latest = pending;
            pending = null;
            if (latest != null && state.get().game == null) {
                game.go(latest.placeIn(game.game()));
                state.set(
                        new State(this, state.get().collection, latest.onBoard() ? Page.BOARD : Page.LIST, game, null));
            }
        });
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
