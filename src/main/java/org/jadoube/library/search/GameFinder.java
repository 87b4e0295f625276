package org.jadoube.library.search;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jadoube.game.Node;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.library.index.GameRow;
import org.jadoube.library.index.MoveTree;
import org.jadoube.library.index.PositionFinder;
import org.jadoube.rules.Position;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** Searches one snapshot of a collection. Any thread may use it, and every search blocks. */
public final class GameFinder {
    private final GameCollection games;
    private final @Nullable Predicate<ArchivedGame> wanted;

    /** The last answer is remembered, as every step in the tree asks again. */
    private volatile Map.@Nullable Entry<GameSearch, BitSet> matched;

    public GameFinder(GameCollection games) {
        this(games, null);
    }

    /** @param wanted which of the games that were played here may be found, or null for all of them */
    public GameFinder(GameCollection games, @Nullable Predicate<ArchivedGame> wanted) {
        this.games = games;
        this.wanted = wanted;
    }

    public GameCollection games() {
        return games;
    }

    /** Whether a query finds every game in the file's order, which takes no work however many there are. */
    public boolean findsAll(GameQuery query) {
        return wanted == null && query.equals(GameQuery.ALL);
    }

    /**
     * The indexes of the games that a query finds, in its order.
     *
     * @throws java.util.concurrent.CancellationException if cancelled
     */
    public int[] select(GameQuery query, Progress progress) throws IOException {
        Position position = query.position();
        return games.file().usingRows(() -> {
            BitSet found = position == null
                    ? matching(query.search(), progress)
                    : tree(position, query.search(), progress).games();
            return query.sorted(found.stream().toArray(), games::row, progress);
        });
    }

    /** What the games that meet a search played from a position. The collection must be indexed. */
    public MoveTree tree(Position position, GameSearch search, Progress progress) throws IOException {
        return games.file().usingRows(() -> count(position, matching(search, progress), progress));
    }

    private MoveTree count(Position position, BitSet among, Progress progress) {
        BitSet unedited = (BitSet) among.clone();
        MoveTree.MoveCounter counter = new MoveTree.MoveCounter(position);
        games.edited().forEach((game, edit) -> {
            unedited.clear(game);
            PositionFinder.place(edit.game(), position)
                    .filter(unused -> among.get(game))
                    .map(edit.game()::node)
                    .ifPresent(node -> counter.add(
                            game,
                            node.children().isEmpty()
                                    ? PositionFinder.ENDS
                                    : node.children().get(0).move().code(),
                            edit.game().result(),
                            edit.row().rating(position.turn()),
                            edit.row().day()));
        });
        games.index().orElseThrow().count(position, unedited::get, counter, progress);
        return counter.tree();
    }

    private BitSet matching(GameSearch search, Progress progress) throws IOException {
        Map.Entry<GameSearch, BitSet> last = matched;
        if (last != null && last.getKey().equals(search)) {
            return last.getValue();
        }
        BitSet found = new BitSet();
        found.set(0, games.size());
        if (wanted != null) {
            // A game that was entered by hand and is not yet saved is shown to everyone.
            for (int game = 0; game < games.size(); game++) {
                progress.stopIfCancelled();
                found.set(game, games.played(game).map(wanted::test).orElse(true));
            }
        }
        if (!search.equals(GameSearch.ALL)) {
            Predicate<GameRow> test = search.rowTest();
            for (int game = found.nextSetBit(0); game >= 0; game = found.nextSetBit(game + 1)) {
                progress.stopIfCancelled();
                found.set(game, test.test(games.row(game)));
            }
        }
        if (search.words().containsKey(GameSearch.SearchField.COMMENTS)) {
            found.and(commentedWith(SearchWords.of(search.text(GameSearch.SearchField.COMMENTS)), progress));
        }
        if (search.spareCopies()) {
            found.and(SpareCopies.in(games, progress));
        }
        matched = Map.entry(search, found);
        return found;
    }

    private BitSet commentedWith(SearchWords words, Progress progress) throws IOException {
        BitSet found = (BitSet) games.file().commentedWith(words, progress).clone();
        games.edited().forEach((game, edit) -> {
            int met = 0;
            Deque<Node> nodes = new ArrayDeque<>(List.of(edit.game().root()));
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
}
