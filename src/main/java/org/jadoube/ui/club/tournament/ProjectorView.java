package org.jadoube.ui.club.tournament;

import static org.jadoube.ui.controls.ActionControls.toggle;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.spacer;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.text.Table;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.PageView;
import org.jspecify.annotations.Nullable;

/** A table as large as the screen allows, in as many columns as make it largest. */
final class ProjectorView extends VBox implements PageView {
    private static final int MOST_COLUMNS = 3;
    private static final double LARGEST_SCALE = 4.5;

    private final HBox columns = styled(new HBox(), "projected");
    private final StackPane screen = grown(new StackPane(new Group(columns)));

    ProjectorView(ProjectorModel model, TournamentsController controller) {
        getStyleClass().addAll("club-page", "projector");
        screen.setMinSize(0, 0);
        screen.setPrefSize(0, 0);
        screen.setAlignment(Pos.TOP_CENTER);
        getChildren()
                .addAll(
                        row(
                                bound(model.page.map(Table::title), label("", "projector-title")),
                                whole(named(
                                        "projector-subtitle",
                                        bound(
                                                model.page.map(Table::subtitle),
                                                label("", "projector-title", Styles.TEXT_MUTED)))),
                                spacer(),
                                whole(toggle(controller.pairings, Styles.SMALL)),
                                whole(toggle(controller.standings, Styles.SMALL))),
                        screen);
        Observables.watch(
                () -> Platform.runLater(() -> draw(model.page.get())), model.page, screen.layoutBoundsProperty());
        addEventFilter(KeyEvent.KEY_PRESSED, controller::projectorKey);
    }

    @Override
    public void focus() {
        requestFocus();
    }

    private void draw(@Nullable Table table) {
        columns.getChildren().clear();
        if (table == null || table.rows().isEmpty() || screen.getWidth() <= 0) {
            return;
        }
        int best = 1;
        double largest = 0;
        for (int count = 1; count <= Math.min(MOST_COLUMNS, table.rows().size()); count++) {
            double scale = fill(table, count);
            if (scale > largest) {
                best = count;
                largest = scale;
            }
        }
        double scale = fill(table, best);
        columns.setScaleX(scale);
        columns.setScaleY(scale);
    }

    /** Returns how far the table could be enlarged like this. */
    private double fill(Table table, int count) {
        int each = (table.rows().size() + count - 1) / count;
        columns.getChildren().clear();
        for (int first = 0; first < table.rows().size(); first += each) {
            columns.getChildren()
                    .add(part(
                            table,
                            table.rows().subList(first, Math.min(table.rows().size(), first + each))));
        }
        columns.applyCss();
        return Math.min(
                LARGEST_SCALE,
                Math.min(screen.getWidth() / columns.prefWidth(-1), screen.getHeight() / columns.prefHeight(-1)));
    }

    private static Node part(Table table, List<List<Table.Cell>> rows) {
        GridPane grid = new GridPane();
        for (int column = 0; column < table.columns().size(); column++) {
            String kind = table.columns().get(column).words() ? "words" : "values";
            grid.add(label(table.columns().get(column).heading(), "projected-heading", kind), column, 0);
            for (int row = 0; row < rows.size(); row++) {
                grid.add(
                        label(rows.get(row).get(column).text(), row % 2 == 0 ? "shaded" : "clear", kind),
                        column,
                        row + 1);
            }
        }
        return grid;
    }
}
