package org.jadoube.ui.games.list;

import javafx.scene.control.TableView;
import org.jadoube.ui.common.Observables;

/** Sizes a table's columns by its text. */
final class TableSizes {
    /** As games.css has it, which makes a row's height the measure of the text. */
    private static final double ROW_EMS = 2.25;

    private TableSizes() {}

    /** Fits the columns now, and whenever the size of the text or the table's width changes. */
    static void follow(TableView<?> table, Runnable fit) {
        Observables.watch(fit, table.widthProperty(), table.fixedCellSizeProperty());
    }

    static double em(TableView<?> table) {
        return Math.max(1, table.getFixedCellSize() / ROW_EMS);
    }
}
