package org.jadoube.library;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.search.GameQuery;
import org.jadoube.task.Background;

/** A file of the user's, or pasted text, which has a file in the data folder until it is saved. */
final class FileCollection extends WritableCollection {

    FileCollection(
            Path file,
            Library library,
            CollectionLoader.Reader reader,
            WriteQueue writes,
            FileChanges changes,
            Exports exports,
            Background background,
            Executor afterDrawing) {
        super(file, library, reader, writes, changes, exports, background, afterDrawing);
    }

    static Reading.Source source(ChosenEncodings encodings) {
        return file -> GameFile.open(file, encodings.of(file));
    }

    @Override
    public Title title() {
        return library.titleOf(file());
    }

    @Override
    public Optional<Path> userFile() {
        return isPasted() ? Optional.empty() : Optional.of(file());
    }

    @Override
    public boolean isClosable() {
        return true;
    }

    @Override
    public boolean knowsPlayers() {
        return false;
    }

    @Override
    public GameQuery unsorted() {
        return GameQuery.ALL;
    }

    @Override
    Set<Ability> abilities(GameFile file) {
        Set<Ability> abilities = EnumSet.of(Ability.SAVE_AS, isPasted() ? Ability.SAVE : Ability.CHOOSE_ENCODING);
        if (file.isWhole()) {
            abilities.addAll(List.of(Ability.ADD_GAMES, Ability.ADD_POSITIONS));
        }
        if (file.isWhole() && savesInPlace(file)) {
            abilities.addAll(List.of(Ability.DELETE, Ability.REORDER));
        }
        return abilities;
    }

    @Override
    boolean savesInPlace(GameFile file) {
        return !isPasted() && file.isWritable();
    }

    @Override
    boolean isShared() {
        return false;
    }

    private boolean isPasted() {
        return title() instanceof Title.Pasted;
    }
}
