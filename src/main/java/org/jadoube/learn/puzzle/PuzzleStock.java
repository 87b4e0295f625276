package org.jadoube.learn.puzzle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The shipped puzzles. The first call reads their file. */
public final class PuzzleStock {

    private static final class ShippedPuzzles {
        static final List<StockPuzzle> ALL = read();
    }

    private PuzzleStock() {}

    /** The easiest first. */
    public static List<StockPuzzle> all() {
        return ShippedPuzzles.ALL;
    }

    private static List<StockPuzzle> read() {
        try {
            return IOUtils.resourceToString("/org/jadoube/learn/puzzle/puzzles.tsv", StandardCharsets.UTF_8)
                    .lines()
                    .map(StockPuzzle::parse)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
