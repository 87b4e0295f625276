package org.jadoube.pgn.file;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.rules.Position;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** A file's games at one moment, with their unsaved edits. Any thread may use it; all but the plain getters block. */
public final class GameCollection {
    /** A game as it has been edited, or added past the file's last. */
    public record EditedGame(Game game, GameRow row, String pgn) {}

    /** How much text is moved to another file at once, all of which is held in memory. */
    public static final int MAX_COPIED_BYTES = FileText.COPIED_BYTES;

    private final GameFile file;
    private final int size;
    private final Map<Integer, EditedGame> edited;
    private final @Nullable GameIndex index;
    private final @Nullable BitSet within;

    /** Remembered, as every step in the tree asks again. */
    private volatile Map.@Nullable Entry<GameSearch, BitSet> matched;

    public GameCollection(GameFile file, int size, Map<Integer, EditedGame> edited) {
        this(file, size, edited, null);
    }

    private GameCollection(GameFile file, int size, Map<Integer, EditedGame> edited, @Nullable BitSet within) {
        this.file = file;
        this.size = size;
        this.edited = Map.copyOf(edited);
        this.within = within;
        index = file.index().orElse(null);
    }

    /** The same, except that searches find only these games. */
    public GameCollection within(BitSet games) {
        return new GameCollection(file, size, edited, games);
    }

    public boolean isNarrowed() {
        return within != null;
    }

    public boolean isOf(GameFile other) {
        return file.equals(other);
    }

    public int size() {
        return size;
    }

    public boolean isIndexed() {
        return index != null;
    }

    public Set<Integer> edited() {
        return edited.keySet();
    }

    public GameRow row(int game) {
        EditedGame edit = edited.isEmpty() ? null : edited.get(game);
        return edit == null ? file.row(game) : edit.row;
    }

    public Game game(int game) throws IOException {
        EditedGame edit = edited.get(game);
        return edit == null ? file.read(game).game() : edit.game;
    }

    /** What the games that meet a search played from a position. The collection must be indexed. */
    public MoveTree tree(Position position, GameSearch search, Progress progress) throws IOException {
        BitSet among = matching(search, progress);
        BitSet unedited = (BitSet) among.clone();
        MoveTree.MoveCounter counter = new MoveTree.MoveCounter(position);
        edited.forEach((game, edit) -> {
            unedited.clear(game);
            PositionFinder.place(edit.game, position)
                    .filter(unused -> among.get(game))
                    .map(edit.game::node)
                    .ifPresent(node -> counter.add(
                            game,
                            node.children().isEmpty()
                                    ? PositionFinder.ENDS
                                    : node.children().get(0).move().code(),
                            edit.game.result()));
        });
        Objects.requireNonNull(index).count(position, unedited::get, counter, progress);
        return counter.tree();
    }

    BitSet matching(GameSearch search, Progress progress) throws IOException {
        Map.Entry<GameSearch, BitSet> last = matched;
        if (last != null && last.getKey().equals(search)) {
            return last.getValue();
        }
        BitSet found = new BitSet();
        found.set(0, size);
        if (within != null) {
            found.and(within);
        }
        if (!search.equals(GameSearch.ALL)) {
            Predicate<GameRow> test = search.rowTest();
            for (int game = found.nextSetBit(0); game >= 0; game = found.nextSetBit(game + 1)) {
                progress.stopIfCancelled();
                found.set(game, test.test(row(game)));
            }
        }
        if (search.words().containsKey(GameSearch.SearchField.COMMENTS)) {
            found.and(commentedWith(SearchWords.of(search.text(GameSearch.SearchField.COMMENTS)), progress));
        }
        if (search.spareCopies()) {
            found.and(SpareCopies.in(Objects.requireNonNull(index), game -> !edited.containsKey(game), progress));
        }
        matched = Map.entry(search, found);
        return found;
    }

    private BitSet commentedWith(SearchWords words, Progress progress) throws IOException {
        BitSet found = (BitSet) file.commentedWith(words, progress).clone();
        edited.forEach((game, edit) -> {
            int met = 0;
            Deque<Node> nodes = new ArrayDeque<>(List.of(edit.game.root()));
            while (!nodes.isEmpty()) {
                Node node = nodes.pop();
                met |= words.metBy(node.annotations().proseBefore() + " "
                        + node.annotations().prose());
                nodes.addAll(node.children());
            }
            found.set(game, words.areAll(met));
        });
        return found;
    }

    /** Writes every game, with the edits, as {@link GameFile#save} does. */
    public @Nullable Charset save(Path target, boolean overwrite, SaveEncoding policy, Progress progress)
            throws IOException {
        return file.save(target, edits(), overwrite, policy, progress);
    }

    /** Writes just these games, in this order, to another file or in place of their own. */
    public @Nullable Charset save(Path target, int[] games, SaveEncoding policy, Progress progress) throws IOException {
        Map<Integer, String> edits = edits();
        edits.keySet()
                .retainAll(
                        IntStream.of(games).filter(edits::containsKey).boxed().collect(Collectors.toSet()));
        return file.save(target, games, edits, false, policy, progress);
    }

    /** Whether these games are few enough for {@link #texts}. */
    public boolean canCopy(int[] games) {
        return IntStream.of(games).mapToLong(game -> row(game).length()).sum() <= MAX_COPIED_BYTES;
    }

    public List<String> texts(int[] games) throws IOException {
        List<String> texts = new ArrayList<>();
        for (int game : games) {
            EditedGame edit = edited.get(game);
            texts.add(edit == null ? file.text(game) : edit.pgn);
        }
        return texts;
    }

    /** The file as it would be if it were saved now. */
    public FileSnapshot snapshot(SaveEncoding policy, Progress progress) throws IOException {
        return new FileSnapshot(out -> file.writeTo(out, edits(), policy, progress));
    }

    private Map<Integer, String> edits() {
        Map<Integer, String> edits = new HashMap<>();
        edited.forEach((game, edit) -> edits.put(game, edit.pgn));
        return edits;
    }
}
