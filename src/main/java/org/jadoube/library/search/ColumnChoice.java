package org.jadoube.library.search;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.index.GameRow;

/** Chooses the columns that suit a collection, from a sample of its games. */
public final class ColumnChoice {
    private static final int SAMPLE = 120;

    /** The sample is taken in runs of neighbours, because each part of an index that is touched must be decoded. */
    private static final int RUN = 10;

    /** A start with nearly all the pieces is that of Chess960 or of a game at odds, and is no task. */
    private static final int FULL_BOARD = 31;

    /** A set-up position with players' names and more moves than this is a game, and no task. */
    private static final int LONGEST_SOLUTION = 20;

    private static final Set<GameColumn> OWN_GAMES = Set.of(
            GameColumn.WHITE,
            GameColumn.BLACK,
            GameColumn.RESULT,
            GameColumn.LENGTH,
            GameColumn.DATE,
            GameColumn.OPENING,
            GameColumn.NOTES,
            GameColumn.FAULT);
    private static final List<GameColumn> WHERE_KNOWN = List.of(
            GameColumn.WHITE_RATING,
            GameColumn.BLACK_RATING,
            GameColumn.DATE,
            GameColumn.EVENT,
            GameColumn.ROUND,
            GameColumn.ECO);

    private ColumnChoice() {}

    /** The columns for games that were played here. */
    public static Set<GameColumn> ofOwnGames() {
        return OWN_GAMES;
    }

    public static Set<GameColumn> of(GameCollection games) {
        int count = Math.min(SAMPLE, games.size());
        List<GameRow> sample = IntStream.range(0, count)
                .mapToObj(place ->
                        games.shownRow((int) ((long) (place - place % RUN) * games.size() / count) + place % RUN))
                .toList();
        Set<GameColumn> columns = EnumSet.of(GameColumn.NUMBER, GameColumn.LENGTH, GameColumn.NOTES, GameColumn.FAULT);
        boolean positions = most(sample, ColumnChoice::isTask);
        if (positions) {
            columns.add(GameColumn.DIAGRAM);
        }
        if (most(
                sample,
                row -> !row.chapter().isEmpty()
                        || (isNameless(row) && row.event().contains(": ")))) {
            columns.add(GameColumn.CHAPTER);
            if (!positions) {
                columns.add(GameColumn.OPENING);
            }
        } else if (positions) {
            columns.add(GameColumn.CAPTION);
        } else {
            columns.addAll(List.of(GameColumn.RESULT, GameColumn.OPENING));
            if (sample.isEmpty() || !sample.stream().allMatch(ColumnChoice::isNameless)) {
                columns.addAll(List.of(GameColumn.WHITE, GameColumn.BLACK));
            }
            WHERE_KNOWN.stream()
                    .filter(column ->
                            sample.stream().anyMatch(row -> !column.text(row).isEmpty()))
                    .forEach(columns::add);
        }
        return columns;
    }

    private static boolean isTask(GameRow row) {
        int pieces = GameColumn.DIAGRAM.figure(row);
        return pieces > 0
                && (row.play().plies() == 0 || pieces < FULL_BOARD)
                && (isNameless(row) || GameColumn.LENGTH.figure(row) <= LONGEST_SOLUTION);
    }

    private static boolean isNameless(GameRow row) {
        return row.white().isEmpty() && row.black().isEmpty();
    }

    private static boolean most(List<GameRow> sample, Predicate<GameRow> test) {
        return 2 * sample.stream().filter(test).count() > sample.size();
    }
}
