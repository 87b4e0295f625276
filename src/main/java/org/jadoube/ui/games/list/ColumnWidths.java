package org.jadoube.ui.games.list;

import java.util.EnumSet;
import java.util.Set;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jadoube.library.search.GameColumn;
import org.jadoube.text.Words;

/** Shows the columns that suit the games and fit the table. Figures get the room that they need, and names share the rest. */
final class ColumnWidths {
    /** The heights of a row in games.css. The size of the text is worked out from them. */
    private static final double ROW_EMS = 2.25;

    private static final double DIAGRAM_ROW_EMS = 8;

    /** With fewer ems than this for each name, the opening's name gives way to its ECO code. */
    private static final double NARROWEST_NAME = 7.5;

    private ColumnWidths() {}

    /** @param digits the length of the largest game's number */
    static void fit(TableView<Integer> table, Set<GameColumn> wanted, int digits) {
        double em = Math.max(
                1, table.getFixedCellSize() / (wanted.contains(GameColumn.DIAGRAM) ? DIAGRAM_ROW_EMS : ROW_EMS));
        double room = table.getWidth() / em - 1.5;
        Set<GameColumn> shown = EnumSet.copyOf(wanted);
        if (shown.contains(GameColumn.ECO) && nameWidth(shown, room, digits) < NARROWEST_NAME) {
            shown.remove(GameColumn.OPENING);
        }
        double name = Math.max(5, nameWidth(shown, room, digits));
        for (TableColumn<Integer, ?> each : table.getColumns()) {
            GameColumn column = (GameColumn) each.getUserData();
            each.setVisible(shown.contains(column));
            each.setPrefWidth(Math.floor(em * (fixedWidth(column, digits) + name * share(column, shown))));
        }
    }

    private static double nameWidth(Set<GameColumn> shown, double room, int digits) {
        return (room
                        - shown.stream()
                                .mapToDouble(column -> fixedWidth(column, digits))
                                .sum())
                / shown.stream().mapToDouble(column -> share(column, shown)).sum();
    }

    private static double fixedWidth(GameColumn column, int digits) {
        return switch (column) {
            case NUMBER -> 1.3 + 0.56 * Math.max(3, digits);
            case DIAGRAM -> 8.4;
            case WHITE_RATING, BLACK_RATING, ECO -> 3.4;
            case RESULT, LENGTH, ROUND ->
                Math.max(
                        4.2,
                        0.6 + 0.68 * Words.of("games").name("column", column).length());
            case DATE -> 6.4;
            case NOTES, FAULT -> 2;
            case CHAPTER, CAPTION, WHITE, BLACK, EVENT, OPENING -> 0;
        };
    }

    /** A column's share of the spare width. My games, which has no numbers, needs some for the winner's name in its results. */
    private static double share(GameColumn column, Set<GameColumn> shown) {
        return switch (column) {
            case WHITE, BLACK, EVENT -> 1;
            case OPENING -> 1.25;
            case CHAPTER, CAPTION -> 2;
            case RESULT -> shown.contains(GameColumn.NUMBER) ? 0 : 0.5;
            default -> 0;
        };
    }
}
