package org.jadoube.library.search;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.index.GameRow;
import org.jadoube.task.Progress;

/** The players or the events of a file, the commonest first, to complete what is typed. */
public final class KnownNames {
    public static final KnownNames NONE = new KnownNames(List.of());

    private static final int MAX_NAMES = 20_000;
    private static final int MAX_OFFERED = 8;

    private final List<String> names;
    private final List<String> folded;

    private KnownNames(List<String> names) {
        this.names = names;
        folded = names.stream().map(SearchWords::spaced).toList();
    }

    /** Reads every row, so it blocks. */
    public static KnownNames of(GameCollection games, List<GameColumn> columns, Progress progress) throws IOException {
        return games.file().usingRows(() -> count(games, columns, progress));
    }

    private static KnownNames count(GameCollection games, List<GameColumn> columns, Progress progress) {
        Map<String, Integer> counts = new HashMap<>();
        for (int game = 0; game < games.size(); game++) {
            progress.stopIfCancelled();
            GameRow row = games.row(game);
            columns.forEach(column -> counts.merge(column.text(row), 1, Integer::sum));
        }
        return new KnownNames(counts.keySet().stream()
                .filter(name -> !name.isEmpty() && !name.endsWith("…"))
                .sorted(Comparator.comparing((String name) -> counts.get(name))
                        .reversed()
                        .thenComparing(Comparator.naturalOrder()))
                .limit(MAX_NAMES)
                .toList());
    }

    /** A test of whether each typed word begins a word of a name, whatever their capitals and accents. */
    public static Predicate<String> startingWith(String typed) {
        return SearchWords.ofName(typed).test();
    }

    /** The names in which each typed word begins a word. */
    public List<String> completions(String typed) {
        List<String> starts = SearchWords.ofName(typed).words();
        return IntStream.range(0, starts.isEmpty() ? 0 : names.size())
                .filter(name -> starts.stream().allMatch(folded.get(name)::contains))
                .mapToObj(names::get)
                .limit(MAX_OFFERED)
                .toList();
    }
}
