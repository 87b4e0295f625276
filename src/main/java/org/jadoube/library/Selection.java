package org.jadoube.library;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jadoube.game.Game;
import org.jadoube.library.edit.GameCollection;

/** Some of a collection's games, in the order in which they were chosen. */
@SuppressWarnings("ArrayRecordComponent") // A selection is handed on, and never compared.
public record Selection(GameCollection games, int[] indexes) {
    public int size() {
        return indexes.length;
    }

    /** Reads the game at a place in the selection, so it blocks. */
    public Game game(int place) throws IOException {
        return games.game(indexes[place]);
    }

    /** The same games in a later reading, found by their text; empty if one of them is no longer there as it was. */
    Optional<Selection> foundIn(GameCollection later) {
        Map<String, Deque<Integer>> places = new HashMap<>();
        for (int game = 0; game < later.size(); game++) {
            int index = game;
            later.played(game)
                    .ifPresent(played -> places.computeIfAbsent(played.bytes(), text -> new ArrayDeque<>())
                            .add(index));
        }
        int[] found = IntStream.of(indexes)
                .map(game -> games.played(game)
                        .map(played -> places.get(played.bytes()))
                        .map(Deque::poll)
                        .orElse(-1))
                .toArray();
        return IntStream.of(found).anyMatch(game -> game < 0)
                ? Optional.empty()
                : Optional.of(new Selection(later, found));
    }

    BitSet bits() {
        BitSet bits = new BitSet();
        IntStream.of(indexes).forEach(bits::set);
        return bits;
    }
}
