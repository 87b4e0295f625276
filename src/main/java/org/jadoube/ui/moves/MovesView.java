package org.jadoube.ui.moves;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualFlow;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Review;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.rows.Folds;
import org.jadoube.game.rows.NotationRow;
import org.jadoube.game.rows.NotationRows;
import org.jadoube.notation.San;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.text.ClockText;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.Typefaces;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Controls;
import org.jspecify.annotations.Nullable;

/**
 * The moves in two columns, with comments as prose and variations indented. Keeps the current move in view. It uses
 * Flowless because ListView measures dozens of unseen rows again whenever one is added.
 */
final class MovesView extends StackPane {
    private final SettingsModel settings;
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
    private Folds folds = Folds.NONE;

    MovesView(GameModel shown, GameController controller) {
        settings = shown.board.settings;
        this.controller = controller;
        this.shown = shown;
        getStyleClass().add("moves");
        setMinWidth(0);
        setPrefSize(0, 0);
        setAccessibleText(Words.of("common").say("moves.name"));
        getChildren().add(placeholder);
        Observables.watch(() -> show(shown.shown.get(), shown.folds.get()), shown.shown, shown.folds);
        // A message that grows takes room from the moves, which must keep theirs in view.
        shown.message.subscribe(said -> mustReveal = true);
        settings.property(SettingsModel.FIGURINES).subscribe(on -> {
            setStyle(on ? "-fx-font-family: '" + Typefaces.figurineFamily() + "';" : "");
            rows.setAll(model.rows());
            mustReveal = true;
        });
        shown.verdicts.subscribe((old, now) -> {
            rows.setAll(model.rows());
            mustReveal = true;
        });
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
            VirtualFlow<NotationRow, RowCell> list = flow();
            list.getParent().layout();
            list.show(model.lastRowOf(current));
            list.layout();
            // Where both do not fit, the move wins.
            list.show(model.rowOf(current));
            list.layout();
        }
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
        controller.choose(path);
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
        String san = San.write(step.before(), step.move());
        return (settings.get(SettingsModel.FIGURINES) ? MoveText.figurines(san) : san) + MoveText.glyphs(glyphs(step));
    }

    /** The file's own glyphs, and the review's where the file does not judge the move. */
    List<Integer> glyphs(NotationRow.ListedMove step) {
        Advice.Severity verdict = shown.verdicts.get().get(step.history());
        return verdict == null
                ? step.notes().glyphs()
                : Review.withGlyph(step.notes().glyphs(), verdict);
    }
}
