package org.jadoube.library;

import com.google.gson.Gson;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.library.search.GameColumn;
import org.jadoube.library.search.GameQuery;
import org.jadoube.library.search.GameSearch;
import org.jadoube.notation.Fen;
import org.jadoube.notation.FenException;
import org.jadoube.rules.Position;
import org.jadoube.store.Setting;
import org.jadoube.store.Settings;

/** Keeps a bookmark for each open collection among the settings, as a line of JSON. One that makes no sense is ignored. */
final class Bookmarks {
    private static final Setting<List<String>> STORED = Setting.lines("bookmarks");

    /** A bookmark as it is written, with an empty FEN where the table is not narrowed to a position. */
    private record Line(
            String file,
            GameSearch search,
            String fen,
            GameColumn column,
            boolean descending,
            int game,
            boolean onBoard,
            List<Integer> steps) {}

    private final Settings settings;

    Bookmarks(Settings settings) {
        this.settings = settings;
    }

    Optional<Bookmark> find(String file) {
        return settings.get(STORED).stream()
                .flatMap(text -> read(text, file).stream())
                .findFirst();
    }

    /** Stores these bookmarks in place of all the earlier ones. */
    void keep(Map<String, Bookmark> byFile) {
        Gson json = new Gson();
        settings.set(
                STORED,
                byFile.entrySet().stream()
                        .map(each -> json.toJson(line(each.getKey(), each.getValue())))
                        .sorted()
                        .toList());
    }

    private static Line line(String file, Bookmark mark) {
        GameQuery query = mark.query();
        Position position = query.position();
        return new Line(
                file,
                query.search(),
                position == null ? "" : Fen.write(position),
                query.column(),
                query.descending(),
                mark.game(),
                mark.onBoard(),
                mark.steps());
    }

    private static Optional<Bookmark> read(String text, String file) {
        try {
            Line line = new Gson().fromJson(text, Line.class);
            GameSearch search = line.search;
            // Gson leaves null in place of whatever is missing or unknown.
            if (!line.file.equals(file)
                    || Stream.of(line.column, search.seat(), search.verdict(), search.dates(), search.ratings())
                            .anyMatch(Objects::isNull)) {
                return Optional.empty();
            }
            Position position = line.fen.isEmpty() ? null : Fen.parse(line.fen).toLoosePosition();
            return Optional.of(new Bookmark(
                    new GameQuery(search, position, line.column, line.descending),
                    line.game,
                    line.onBoard,
                    line.steps));
        } catch (FenException | RuntimeException damaged) {
            return Optional.empty();
        }
    }
}
