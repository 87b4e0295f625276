package org.jadoube.game.opening;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jspecify.annotations.Nullable;

/** Gives positions their codes in the Encyclopaedia of Chess Openings. The table is read at the first call, on any thread. */
public final class EcoCodes {
    /** No code is first reached later than this, even by a slow order of moves. */
    public static final int LAST_PLY = 32;

    /** Each row is a code, two names that we do not use and moves, with bars between them. */
    private static final String TABLE = "/io/github/wolfraam/chessgame/opening/opening-book.csv";

    private static final class CodeTable {
        static final PositionTable<String> BY_KEY = new PositionTable<>(read());
    }

    private EcoCodes() {}

    /** The code of the latest position in a game that has one, such as "B90". */
    public static Optional<String> of(History game) {
        return Stream.iterate(Optional.of(game), Optional::isPresent, at -> at.flatMap(History::previous))
                .flatMap(Optional::stream)
                .filter(at -> at.position().moveNumber() <= LAST_PLY / 2 + 1)
                .flatMap(at ->
                        Stream.ofNullable(CodeTable.BY_KEY.get(at.position().key())))
                .findFirst();
    }

    /** The code of exactly the position with this key, for those who replay games on a board. */
    public static @Nullable String withKey(long key) {
        return CodeTable.BY_KEY.get(key);
    }

    private static Map<Long, String> read() {
        Map<Long, String> table = new HashMap<>();
        List<String> previous = List.of();
        List<Position> line = new ArrayList<>(List.of(Position.standard()));
        for (String row : Openings.rows(TABLE)) {
            List<String> moves =
                    List.of(row.substring(row.lastIndexOf('|') + 1).strip().split(" +", -1));
            int shared = 0;
            while (shared < Math.min(moves.size(), previous.size())
                    && moves.get(shared).equals(previous.get(shared))) {
                shared++;
            }
            line.subList(shared + 1, line.size()).clear();
            moves.subList(shared, moves.size()).forEach(san -> line.add(Openings.play(line.get(line.size() - 1), san)));
            table.putIfAbsent(line.get(line.size() - 1).key(), row.substring(0, row.indexOf('|')));
            previous = moves;
        }
        return table;
    }
}
