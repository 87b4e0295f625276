package org.jadoube.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.library.file.GameArchive;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.search.GameColumn;
import org.jadoube.library.search.GameQuery;
import org.jadoube.task.Background;

/** The games that were played here. Every running copy adds to them, so they keep the order in which they ended. */
final class MyGamesCollection extends WritableCollection {

    MyGamesCollection(
            MyGames myGames,
            Library library,
            CollectionLoader.Reader reader,
            WriteQueue writes,
            FileChanges changes,
            Exports exports,
            Background background,
            Executor afterDrawing) {
        super(myGames.file(), library, reader, writes, changes, exports, background, afterDrawing);
    }

    /** A file that is not there yet has no games, and none can be added while it is read. */
    static Reading.Source source(MyGames myGames) {
        return new Reading.Source() {
            @Override
            public GameFile open(Path file) throws IOException {
                return GameFile.openOrBegin(file, UTF_8);
            }

            @Override
            public List<ArchivedGame> played(GameFile file) throws IOException {
                return GameArchive.describe(file, "");
            }

            @Override
            public <T> T exclusively(IOSupplier<T> work) throws IOException {
                return myGames.exclusively(work);
            }
        };
    }

    @Override
    public Title title() {
        return new Title.OwnGames();
    }

    @Override
    public Optional<Path> userFile() {
        return Optional.empty();
    }

    @Override
    public boolean isClosable() {
        return false;
    }

    @Override
    public boolean knowsPlayers() {
        return true;
    }

    @Override
    public GameQuery unsorted() {
        return GameQuery.ALL.sortedBy(GameColumn.NUMBER, true);
    }

    @Override
    Set<Ability> abilities(GameFile file) {
        return file.isWhole() && file.isWritable() ? Set.of(Ability.ADD_GAMES, Ability.DELETE) : Set.of();
    }

    @Override
    boolean savesInPlace(GameFile file) {
        return file.isWritable();
    }

    @Override
    boolean isShared() {
        return true;
    }
}
