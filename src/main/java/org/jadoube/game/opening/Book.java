package org.jadoube.game.opening;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;

/** The opening moves that are established theory. The table is read at the first call. Safe to call from any thread. */
public final class Book {
    /** The shorter rows of the table of names include jokes and beginners' tries, which a name does not make good. */
    private static final int SHORTEST_NAMED_LINE = 5;

    private static final class BookPositions {
        static final Set<Long> KEYS = read();
    }

    private Book() {}

    /** Whether a legal move leads from one position of the book to another. */
    public static boolean has(Position position, Move move) {
        return BookPositions.KEYS.contains(position.key())
                && BookPositions.KEYS.contains(position.play(move).key());
    }

    private static Set<Long> read() {
        Set<Long> keys = new HashSet<>();
        List<Position> line = new ArrayList<>(List.of(Position.standard()));
        keys.add(line.get(0).key());
        Stream<String> named = Openings.mainRows().stream()
                .map(row -> "0 " + row.substring(row.indexOf('\t') + 1))
                .filter(row -> row.split(" ", -1).length > SHORTEST_NAMED_LINE);
        for (String row :
                Stream.concat(Openings.rows("book.txt").stream(), named).toList()) {
            List<String> words = List.of(row.split(" ", -1));
            line.subList(Integer.parseInt(words.get(0)) + 1, line.size()).clear();
            for (String san : words.subList(1, words.size())) {
                Position next = Openings.play(line.get(line.size() - 1), san);
                line.add(next);
                keys.add(next.key());
            }
        }
        return keys;
    }
}
