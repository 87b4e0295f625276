package org.jadoube.library;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jadoube.game.Game;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.edit.GameOrder;
import org.jadoube.library.search.GameQuery;
import org.jadoube.task.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * A collection of games that is open, and the one owner of every change to it. It belongs to the library's thread, on
 * which no method waits for the disk.
 */
public interface OpenCollection {
    Path file();

    Title title();

    /** The file, if it is one that the user chose and so knows by name. */
    Optional<Path> userFile();

    boolean isClosable();

    /** Whether its games were played here, so that {@link GameCollection#played} says by whom. */
    boolean knowsPlayers();

    /** All its games, in the order in which they are shown until the user sorts them. */
    GameQuery unsorted();

    CollectionState state();

    /** The listener hears every new state. */
    Subscription listen(Consumer<CollectionState> listener);

    /** Reads the file, unless that has been done or begun. */
    void loadIfNeeded();

    /** Reads the file again, and puts its unsaved edits back. */
    void reload();

    /** Reads the file if it is unread or has changed, and then goes on. */
    void reloadIfChanged(Runnable then);

    /** Runs now, or as soon as the collection is ready. */
    void whenReady(Runnable work);

    /** Takes up building the index, if that was stopped. */
    void buildIndex();

    /** Stops the reading, indexing or writing that is under way. Returns false if there is none. */
    boolean stop();

    /** To be told when reading its games in the background has failed. */
    void readFailed(Throwable cause);

    /** Reads a game. One that has been edited comes back with its undo history. Only the latest request is answered. */
    void openGame(int index, Consumer<GameEditor> use);

    /** Whether an editor still stands for one of its games. Reading a changed file again may end that. */
    boolean holds(GameEditor game);

    /** Changes a game and keeps a draft of it. Returns false, with nothing changed, while the file is being written. */
    boolean edit(GameEditor game, Consumer<GameEditor> change);

    /** Puts a new game after the last, as an unsaved edit; empty if that cannot be done now. */
    Optional<GameEditor> add(Game game);

    /** Writes the edits into the file. A game that loses something by its edit goes to the bin as it was. */
    Command save();

    /** Writes every game to another file, which the collection then goes on with. */
    Command saveAs(Path target);

    Command discardEdits();

    /** Other games' edits stay unsaved. */
    Command delete(Selection games);

    Command move(Selection games, GameOrder.Direction direction);

    /** Gives the file the order of a selection that has all its games. */
    Command reorder(Selection all);

    /** Takes back the latest deletion or move. */
    Command undo();

    Command export(Selection games, Path target);

    Command print(Selection games, Path target, Document.OfGames pages);

    /**
     * Reads the file again in another encoding, and remembers the choice.
     *
     * @param encoding what to read the file as, or null to detect it
     */
    Command readAs(@Nullable Charset encoding);
}
