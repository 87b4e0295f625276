package org.jadoube.library.edit;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jadoube.game.Game;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.file.Rewrite;
import org.jadoube.library.index.GameIndex;
import org.jadoube.library.index.GameRow;
import org.jspecify.annotations.Nullable;

/** A file's games at one moment, with their unsaved edits. Any thread may use it; what throws IOException blocks. */
public final class GameCollection {
    /** A game as it has been edited, or added past the file's last. */
    public record EditedGame(Game game, GameRow row, String pgn) {}

    private final GameFile file;
    private final int size;
    private final Map<Integer, EditedGame> edited;
    private final List<ArchivedGame> played;
    private final @Nullable GameIndex index;

    public GameCollection(GameFile file, int size, Map<Integer, EditedGame> edited) {
        this(file, size, edited, List.of());
    }

    /** @param played the file's games with all their tags, if they were played here, and else none */
    public GameCollection(GameFile file, int size, Map<Integer, EditedGame> edited, List<ArchivedGame> played) {
        this.file = file;
        this.size = size;
        this.edited = Map.copyOf(edited);
        this.played = played;
        index = file.index().orElse(null);
    }

    public GameFile file() {
        return file;
    }

    /** Whether an index means the same game in both. */
    public boolean isSameReading(GameCollection other) {
        return file.equals(other.file);
    }

    public int size() {
        return size;
    }

    public Optional<GameIndex> index() {
        return Optional.ofNullable(index);
    }

    public boolean isIndexed() {
        return index != null;
    }

    public Map<Integer, EditedGame> edited() {
        return edited;
    }

    /** Reading many rows belongs inside {@link GameFile#usingRows}. */
    public GameRow row(int game) {
        EditedGame edit = edited.isEmpty() ? null : edited.get(game);
        return edit == null ? file.row(game) : edit.row;
    }

    /** One row to show, which is blank while a damaged index is being built again. */
    public GameRow shownRow(int game) {
        try {
            return file.usingRows(() -> row(game));
        } catch (IOException damaged) {
            return GameRow.BLANK;
        }
    }

    /** A game with the tags that say who played it, if it was played here. */
    public Optional<ArchivedGame> played(int game) {
        return game >= 0 && game < played.size() ? Optional.of(played.get(game)) : Optional.empty();
    }

    /** Whether a game has been added, not yet saved, and has no moves. */
    public boolean isBlankAddition(int game) {
        EditedGame added = game < file.size() ? null : edited.get(game);
        return added != null
                && added.game().root().children().isEmpty()
                && added.game().root().unread().isEmpty();
    }

    /** The last of the games played or added here that has this value in a tag. */
    public OptionalInt lastWith(String tag, String value) {
        return IntStream.iterate(size() - 1, game -> game >= 0, game -> game - 1)
                .filter(game -> Optional.ofNullable(edited().get(game))
                        .map(edit -> edit.game().tags())
                        .or(() -> played(game).map(ArchivedGame::tags))
                        .flatMap(tags -> tags.get(tag))
                        .equals(Optional.of(value)))
                .findFirst();
    }

    public Game game(int game) throws IOException {
        EditedGame edit = edited.get(game);
        return edit == null ? file.usingRows(() -> file.read(game)).game() : edit.game;
    }

    /** All the games, with their edits. */
    public Rewrite whole() {
        return Rewrite.whole(file, editsOf(game -> true));
    }

    /** Some of the games in some order, with their edits. */
    public Rewrite only(int[] games) {
        Set<Integer> wanted =
                IntStream.of(games).filter(edited::containsKey).boxed().collect(Collectors.toSet());
        return new Rewrite(file, games, editsOf(wanted::contains));
    }

    /** The PGN of the edits to some games, by index. */
    public Map<Integer, String> editsOf(IntPredicate games) {
        return edited.entrySet().stream()
                .filter(edit -> games.test(edit.getKey()))
                .collect(Collectors.toMap(Map.Entry::getKey, edit -> edit.getValue().pgn));
    }
}
