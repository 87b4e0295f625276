package org.jadoube.ui.moves;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.fxmisc.flowless.Cell;
import org.jadoube.game.Annotations;
import org.jadoube.game.rows.NotationRow;
import org.jadoube.game.rows.NotationRow.ListedMove;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Controls;
import org.jspecify.annotations.Nullable;

/** Draws one row of the notation panel. */
final class RowCell implements Cell<NotationRow, Region> {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final PseudoClass TRIED = PseudoClass.getPseudoClass("tried");
    private static final int LONGEST_TEXT = 6000;
    private static final int DEEPEST_INDENT = 6;

    private final MovesView moves;
    private final Map<History, Label> labels = new HashMap<>();
    private final Region node;

    RowCell(MovesView moves, NotationRow row) {
        this.moves = moves;
        node = draw(row);
        markCurrent();
    }

    @Override
    public Region getNode() {
        return node;
    }

    @Override
    public void dispose() {
        moves.forget(this);
    }

    void markCurrent() {
        labels.forEach((history, label) -> {
            label.pseudoClassStateChanged(CURRENT, moves.isCurrent(history));
            label.pseudoClassStateChanged(TRIED, moves.isTried(history));
        });
    }

    /** How far down the row a move stands. */
    double topOf(History move) {
        Label label = labels.get(move);
        if (label == null || !label.getStyleClass().contains("inline-move")) {
            return 0;
        }
        node.layout();
        return label.getBoundsInParent().getMinY();
    }

    private Region draw(NotationRow row) {
        if (row instanceof NotationRow.Pair both) {
            return new HBox(
                    Controls.label(both.number() + ".", "move-number"),
                    column(both.white(), "…"),
                    column(both.black(), ""));
        }
        if (row instanceof NotationRow.Variation variation) {
            return variation(variation);
        }
        if (row instanceof NotationRow.Unread unread) {
            TextFlow flow = flow(unread.depth(), "unread");
            flow.getChildren().add(text(unread.text()));
            flow.setOnMouseClicked(event -> moves.choose(unread.path()));
            return flow;
        }
        TextFlow flow = flow(0, row instanceof NotationRow.Prose ? "prose" : "result");
        flow.getChildren()
                .add(text(
                        row instanceof NotationRow.Prose prose
                                ? prose.text()
                                : MoveText.result(
                                        ((NotationRow.Ending) row).result().mark())));
        return flow;
    }

    /** Figures stand after the move, and drop below it where the column is narrow. */
    private Region column(@Nullable ListedMove step, String absent) {
        String figures = step == null ? "" : moves.figures(step);
        Label move = move(step, "", figures.isEmpty() ? "column-move" : "figured-move");
        move.setText(step == null ? absent : move.getText());
        return Controls.grown(
                figures.isEmpty() ? move : Controls.styled(new TextFlow(move, figures(figures)), "figured-column"));
    }

    private static Text figures(String figures) {
        return Controls.styled(new Text(" " + figures + " "), "figures");
    }

    private Region variation(NotationRow.Variation variation) {
        boolean folded = variation.fold() == NotationRow.Fold.FOLDED;
        StackPane handle = Controls.styled(new StackPane(), "fold");
        if (folded || variation.fold() == NotationRow.Fold.OPEN) {
            handle.getChildren().add(Controls.styled(new Region(), folded ? "folded" : "unfolded"));
            handle.setAccessibleRole(AccessibleRole.BUTTON);
            handle.setAccessibleText(Words.of("common").say(folded ? "moves.unfold" : "moves.fold"));
            handle.setOnMouseClicked(event -> moves.fold(variation.steps().get(0)));
        }
        HBox row = Controls.styled(new HBox(), "variation");
        int rules = Math.min(variation.depth(), DEEPEST_INDENT);
        for (int level = 1; level <= rules; level++) {
            // A gap in the innermost rule shows where one variation ends and the next begins.
            boolean begins = level == rules && variation.fold() != NotationRow.Fold.NONE;
            row.getChildren().add(Controls.styled(new Region(), begins ? "first-rule" : "rule"));
        }
        row.getChildren().addAll(handle, Controls.grown(line(variation.steps(), folded)));
        return row;
    }

    private TextFlow line(List<ListedMove> steps, boolean folded) {
        TextFlow flow = Controls.styled(new TextFlow(), "line");
        flow.setMinWidth(0);
        boolean numbered = true;
        for (ListedMove step : steps) {
            Annotations notes = step.notes();
            Position before = step.before();
            if (!notes.proseBefore().isEmpty() && !folded) {
                flow.getChildren().add(text(notes.proseBefore() + " "));
            }
            flow.getChildren().add(move(step, MoveText.number(before, numbered), "inline-move"));
            if (!moves.figures(step).isEmpty()) {
                flow.getChildren().add(figures(moves.figures(step)));
            }
            numbered = !notes.prose().isEmpty();
            if (numbered || folded) {
                flow.getChildren().add(text(folded ? "…" : " " + notes.prose() + " "));
            }
        }
        return flow;
    }

    private static TextFlow flow(int depth, String styleClass) {
        TextFlow flow = new TextFlow();
        flow.getStyleClass().add(styleClass);
        flow.setMinWidth(0);
        flow.setPadding(new Insets(3, 4, 3, 8 + 12 * Math.min(depth, DEEPEST_INDENT)));
        return flow;
    }

    private static Text text(String words) {
        Text text = new Text(words.length() > LONGEST_TEXT ? words.substring(0, LONGEST_TEXT) + "…" : words);
        text.getStyleClass().add("words");
        return text;
    }

    private Label move(@Nullable ListedMove step, String prefix, String styleClass) {
        Label label = Controls.label(step == null ? "" : prefix + moves.write(step), "move", styleClass);
        label.setMouseTransparent(step == null);
        if (step != null) {
            labels.put(step.history(), label);
            moves.glyphs(step).forEach(glyph -> label.getStyleClass().add("glyph-" + glyph));
            label.setAccessibleText(MoveText.spoken(step.before(), step.move()));
            label.setOnMouseClicked(event -> moves.choose(step));
            label.setOnContextMenuRequested(request -> moves.openMenu(step, request));
        }
        return label;
    }
}
