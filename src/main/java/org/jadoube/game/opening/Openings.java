package org.jadoube.game.opening;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.notation.Fen;
import org.jadoube.notation.San;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jspecify.annotations.Nullable;

/** Looks positions up in the table of openings, which is read at the first call. Safe to call from any thread. */
public final class Openings {
    /** No line in the table is longer, so someone replaying many games can stop looking soon after this ply. */
    public static final int LONGEST_LINE = 18;

    private static final class OpeningTable {
        static final PositionTable<Opening> BY_KEY = new PositionTable<>(read());
    }

    private Openings() {}

    /** The opening with exactly this position. */
    public static Optional<Opening> of(Position position) {
        return Optional.ofNullable(OpeningTable.BY_KEY.get(position.key()));
    }

    /** The opening of the latest position in a game that has a name. */
    public static Optional<Opening> of(History game) {
        for (Optional<History> at = Optional.of(game);
                at.isPresent();
                at = at.get().previous()) {
            Optional<Opening> opening = of(at.get().position());
            if (opening.isPresent()) {
                return opening;
            }
        }
        return Optional.empty();
    }

    /** As {@link #of(Position)}, by the position's key, for those who replay games on a board. Equal names are the same object. */
    public static @Nullable Opening withKey(long key) {
        return OpeningTable.BY_KEY.get(key);
    }

    /** The table's rows, each a name, a tab and moves. */
    static List<String> rows() {
        return Stream.concat(mainRows().stream(), rows("sidelines.tsv").stream())
                .toList();
    }

    static List<String> mainRows() {
        return rows("openings.tsv");
    }

    static List<String> rows(String resource) {
        try (InputStream in = Objects.requireNonNull(Openings.class.getResourceAsStream(resource))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<Long, Opening> read() {
        Map<Long, Opening> table = new HashMap<>();
        Map<String, Opening> byName = new HashMap<>();
        for (String row : rows()) {
            int tab = row.indexOf('\t');
            Position position = Position.standard();
            for (String san : row.substring(tab + 1).split(" ", -1)) {
                position = play(position, san);
            }
            table.put(position.key(), byName.computeIfAbsent(row.substring(0, tab), Opening::new));
        }
        return table;
    }

    static Position play(Position position, String san) {
        return position.play(San.parse(position, san)
                .orElseThrow(() -> new IllegalStateException(san + " is illegal in " + Fen.write(position))));
    }
}
