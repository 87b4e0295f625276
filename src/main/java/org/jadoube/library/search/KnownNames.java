package org.jadoube.library.search;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.index.GameRow;
import org.jadoube.names.PlayerName;
import org.jadoube.task.Progress;

/** The players or the events of a file, the commonest first, to complete what is typed. */
public final class KnownNames {
    public static final KnownNames NONE = new KnownNames(List.of());

    private static final int MAX_NAMES = 20_000;
    private static final int MAX_OFFERED = 8;

    private final List<String> names;
    private final List<PlayerName> read;

    private KnownNames(List<String> names) {
        this.names = names;
        read = names.stream().map(PlayerName::of).toList();
    }

    private KnownNames(List<String> names, List<PlayerName> read) {
        this.names = names;
        this.read = read;
    }

    /** Puts other names ahead of these. A name that is in both, in any order of its words, is offered once. */
    public KnownNames after(List<String> first) {
        return new KnownNames(
                Stream.concat(first.stream(), names.stream()).toList(),
                Stream.concat(first.stream().map(PlayerName::of), read.stream()).toList());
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

    /** A test of whether each typed word begins a word of a name, whatever their order and accents; for one thread. */
    public static Predicate<String> startingWith(String typed) {
        PlayerName starts = PlayerName.of(typed);
        Map<String, Boolean> answers = new HashMap<>();
        return starts.words().isEmpty()
                ? name -> true
                : name -> {
                    if (answers.size() > SearchWords.MAX_REMEMBERED) {
                        answers.clear();
                    }
                    return answers.computeIfAbsent(
                            name, fresh -> PlayerName.of(fresh).isFoundBy(starts));
                };
    }

    /** The names in which each typed word begins a word. */
    public List<String> completions(String typed) {
        PlayerName starts = PlayerName.of(typed);
        Set<PlayerName> offered = new HashSet<>();
        return IntStream.range(0, starts.words().isEmpty() ? 0 : names.size())
                .filter(name -> read.get(name).isFoundBy(starts) && offered.add(read.get(name)))
                .mapToObj(names::get)
                .limit(MAX_OFFERED)
                .toList();
    }
}
