package org.jadoube.ui.moves;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualFlow;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.rows.Folds;
import org.jadoube.game.rows.NotationRow;
import org.jadoube.game.rows.NotationRows;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.text.ClockText;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.Controls;
import org.jspecify.annotations.Nullable;

/**
 * The moves in two columns, with comments as prose and variations indented. Keeps the current move near the middle. It uses
 * Flowless because ListView measures dozens of unseen rows again whenever one is added.
 */
final class MovesView extends StackPane {
    /** How far down the pane the current move stands. More is to be read after it than before. */
    private static final double RESTING_PLACE = 0.35;

    final BooleanProperty hasVariations = new SimpleBooleanProperty();

    private final GameController controller;
    private final GameModel shown;
    private final ObservableList<NotationRow> rows = FXCollections.observableArrayList();
    private final Set<RowCell> cells = new HashSet<>();
    private final VBox placeholder = Controls.emptyPage(
            Picture.NO_MOVES, Controls.wrapping(Words.of("common").say("moves.none")));
    private @Nullable VirtualFlow<NotationRow, RowCell> flow;
    private Game game = Game.from(Position.standard());
    private NotationRows model = new NotationRows(game);
    private Node current = game.root();
    private boolean mustReveal;

    /** A move that was clicked stays under the pointer. */
    private boolean clicked;

    private Folds folds = Folds.NONE;

    MovesView(GameModel shown, GameController controller) {

        this.controller = controller;
        this.shown = shown;
        getStyleClass().add("moves");
        setMinWidth(0);
        setPrefSize(0, 0);
        setAccessibleText(Words.of("common").say("moves.name"));
        getChildren().add(placeholder);
        Observables.watch(() -> show(shown.listed(), shown.folds.get()), shown.shown, shown.folds, shown.hidingRest);
        shown.tried.subscribe((old, now) -> cells.forEach(RowCell::markCurrent));

        Observables.watch(
                () -> {
                    rows.setAll(model.rows());
                    mustReveal = true;
                },
                shown.board.settings.property(SettingsModel.FIGURINES),
                shown.verdicts);
        Stream.of(heightProperty(), widthProperty())
                .forEach(size -> size.addListener((property, old, now) -> mustReveal = true));
    }

    private void show(Game.At at, Folds wanted) {
        boolean moved = !at.game().node(at.path()).equals(current) || wanted.equals(folds);
        current = at.game().node(at.path());
        if (!at.game().root().equals(game.root())
                || at.game().result() != game.result()
                || !wanted.equals(Folds.NONE)
                || !folds.equals(Folds.NONE)) {
            game = at.game();
            folds = wanted;
            model = new NotationRows(at, folds);
            replaceChangedRows(model.rows());
            hasVariations.set(model.hasVariations());
        }
        cells.forEach(RowCell::markCurrent);
        // Folding must leave the list where the user has scrolled it.
        mustReveal |= moved;
        requestLayout();
    }

    private void replaceChangedRows(List<NotationRow> fresh) {
        int same = 0;
        while (same < Math.min(rows.size(), fresh.size()) && rows.get(same).equals(fresh.get(same))) {
            same++;
        }
        int tail = 0;
        while (same + tail < Math.min(rows.size(), fresh.size())
                && rows.get(rows.size() - 1 - tail).equals(fresh.get(fresh.size() - 1 - tail))) {
            tail++;
        }
        rows.remove(same, rows.size() - tail);
        rows.addAll(same, fresh.subList(same, fresh.size() - tail));
    }

    @Override
    protected void layoutChildren() {
        placeholder.setVisible(rows.isEmpty() && placeholder.prefHeight(getWidth()) <= getHeight());
        super.layoutChildren();
        if (mustReveal && !rows.isEmpty()) {
            mustReveal = false;
            reveal(flow());
        }
        clicked = false;
    }

    /** Moves up from the resting place as far as the comment needs. Where both do not fit, the move wins. */
    private void reveal(VirtualFlow<NotationRow, RowCell> list) {
        list.getParent().layout();
        int row = model.rowOf(current);
        double inRow = list.getCell(row).topOf(current.history());
        double needed = IntStream.rangeClosed(row, model.lastRowOf(current))
                        .mapToDouble(each -> list.getCell(each).getNode().getHeight())
                        .sum()
                - inRow;
        double wanted = clicked
                ? list.getCell(row).getNode().getBoundsInParent().getMinY() + inRow
                : RESTING_PLACE * getHeight();
        list.showAtOffset(row, Math.floor(Math.max(0, Math.min(wanted, getHeight() - needed)) - inRow));
        list.layout();
    }

    /** Made when there is a first row to show, which keeps it out of the launch. */
    private VirtualFlow<NotationRow, RowCell> flow() {
        if (flow == null) {
            flow = VirtualFlow.createVertical(rows, row -> {
                RowCell cell = new RowCell(this, row);
                cells.add(cell);
                return cell;
            });
            VirtualizedScrollPane<?> pane = new VirtualizedScrollPane<>(
                    flow, ScrollPane.ScrollBarPolicy.NEVER, ScrollPane.ScrollBarPolicy.AS_NEEDED);
            getChildren().add(pane);
            pane.applyCss();
            pane.resizeRelocate(0, 0, getWidth(), getHeight());
            pane.layout();
        }
        return flow;
    }

    void forget(RowCell cell) {
        cells.remove(cell);
    }

    boolean isCurrent(History history) {
        return history.equals(current.history());
    }

    void choose(NotationRow.ListedMove step) {
        choose(model.pathOf(step));
    }

    void choose(NodePath path) {
        clicked = true;
        controller.choose(path);
    }

    boolean isTried(History history) {
        return shown.isTried(history);
    }

    /** Goes to a move, and opens its menu. A touch screen asks for this with a long press. */
    void openMenu(NotationRow.ListedMove step, ContextMenuEvent request) {
        choose(step);
        if (!controller.moveMenu.get().isEmpty()) {
            ContextMenu menu = new ContextMenu(
                    ActionControls.menuItems(controller.moveMenu.get()).toArray(MenuItem[]::new));
            menu.show(getScene().getWindow(), request.getScreenX(), request.getScreenY());
        }
        request.consume();
    }

    void fold(NotationRow.ListedMove first) {
        controller.fold(model.pathOf(first));
    }

    /** The evaluation and the time left, as the file gives them. A game being played has its clocks by the board. */
    String figures(NotationRow.ListedMove step) {
        return step.notes().comments().isEmpty() || !shown.clocks.get().isEmpty()
                ? ""
                : (MoveText.evaluation(step.notes()) + "  "
                                + step.notes().clock().map(ClockText::face).orElse(""))
                        .strip();
    }

    String write(NotationRow.ListedMove step) {
        return shown.write(step.history(), step.notes());
    }

    List<Integer> glyphs(NotationRow.ListedMove step) {
        return shown.glyphs(step.history(), step.notes());
    }
}
