package org.jadoube.library.edit;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jadoube.library.edit.Drafts.Draft;
import org.jspecify.annotations.Nullable;

/** The games of one reading of a file that are being edited, whose drafts it keeps up to date. For one thread. */
public final class Edits {
    private final Drafts drafts;
    private final Path file;
    private final SortedMap<Integer, GameEditor> touched = new TreeMap<>();
    private final Map<Integer, GameCollection.EditedGame> games = new HashMap<>();
    private List<Draft> kept = List.of();
    private @Nullable GameEditor latest;

    public Edits(Drafts drafts, Path file) {
        this.drafts = drafts;
        this.file = file;
    }

    /** The games that differ from the file, by index. */
    public Map<Integer, GameCollection.EditedGame> games() {
        return Map.copyOf(games);
    }

    /** One past the highest index that has been edited. */
    public int end() {
        return touched.isEmpty() ? 0 : touched.lastKey() + 1;
    }

    /** The editor of a game, if that has been edited or was the last to be opened. */
    public Optional<GameEditor> find(int index) {
        return Optional.ofNullable(touched.get(index))
                .or(() -> Optional.ofNullable(latest).filter(game -> game.index() == index));
    }

    /** Every editor that {@link #find} gives. */
    public List<GameEditor> editors() {
        return Stream.concat(touched.values().stream(), Stream.ofNullable(latest))
                .distinct()
                .toList();
    }

    public void opened(GameEditor game) {
        latest = game;
    }

    /** Takes over an editor of an earlier reading, with its undo history. */
    public void adopt(GameEditor game) {
        note(game);
    }

    /** To be called after every edit, undo and redo. */
    public void changed(GameEditor game) {
        note(game);
        keep(index -> true);
    }

    /**
     * Takes over the editors that were made from stored drafts.
     *
     * @param stored the drafts as they were found, which are replaced at the next {@link #keep}
     */
    public void recover(List<Draft> stored, List<GameEditor> editors) {
        kept = stored;
        editors.forEach(this::note);
    }

    /** Has drafts kept of just these games' edits. */
    public void keep(IntPredicate wanted) {
        List<Draft> now = touched.values().stream()
                .filter(game -> game.isEdited() && wanted.test(game.index()))
                .map(GameEditor::draft)
                .toList();
        drafts.replace(file, kept, now);
        kept = now;
    }

    private void note(GameEditor game) {
        touched.put(game.index(), game);
        games.compute(game.index(), (index, old) -> game.isEdited() ? game.edited() : null);
    }
}
