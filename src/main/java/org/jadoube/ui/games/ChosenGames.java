package org.jadoube.ui.games;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.jadoube.learn.practice.GameSource;
import org.jadoube.pgn.file.GameCollection;

/** Some of a tab's games, in the table's order, that something is to be done with. */
@SuppressWarnings("ArrayRecordComponent") // They are handed on, never compared.
record ChosenGames(TabModel tab, OpenFileModel open, GameCollection games, int[] indexes) {
    BitSet bits() {
        BitSet bits = new BitSet();
        IntStream.of(indexes).forEach(bits::set);
        return bits;
    }

    GameSource source() {
        return new GameSource(indexes.length, place -> games.game(indexes[place]));
    }
}
