package org.jadoube.ui.games;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.ActionControls.iconButton;
import static org.jadoube.ui.common.Controls.bound;
import static org.jadoube.ui.common.Controls.flow;
import static org.jadoube.ui.common.Controls.label;
import static org.jadoube.ui.common.Controls.named;
import static org.jadoube.ui.common.Controls.revealSoon;
import static org.jadoube.ui.common.Controls.showWhile;
import static org.jadoube.ui.common.Controls.styled;
import static org.jadoube.ui.common.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.AnalysisView;
import org.jadoube.ui.analysis.ReviewView;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.ActionControls;
import org.jadoube.ui.common.Controls;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.games.ReplayModel.Tool;
import org.jadoube.ui.moves.GameView;

/** The page with the board: one game of the file, its place among the others, and the tools. */
final class ReplayView extends GameView {
    ReplayView(GamesModel games, GamesController file) {
        super(games.replay.game, file.replay.game);
        ReplayModel model = games.replay;
        ReplayController controller = file.replay;
        Label place = bound(
                games.state.map(state ->
                        state.place() < 0 ? "" : Words.of("games").say("game.place", state.place() + 1, state.rows())),
                label("", Styles.TEXT_MUTED));
        VBox titles = new VBox(
                bound(model.game.shown.map(at -> model.occasion()), wrapping("", Styles.TEXT_BOLD)),
                named(
                        "game-opening",
                        bound(model.game.shown.map(at -> model.opening()), wrapping("", Styles.TEXT_MUTED))));

        Button fault =
                showWhile(controller.nextFault.enabled(), styled(iconButton(controller.nextFault), Styles.DANGER));
        header.getChildren()
                .addAll(
                        styled(
                                flow(
                                        button(file.toList, Styles.FLAT),
                                        showWhile(
                                                games.state.map(state -> !state.isLoneCopy()),
                                                styled(
                                                        new HBox(
                                                                iconButton(file.previous),
                                                                named("game-place", place),
                                                                iconButton(file.next)),
                                                        "game-strip")),
                                        styled(
                                                new HBox(
                                                        fault,
                                                        iconButton(controller.undo),
                                                        iconButton(controller.tags),
                                                        iconButton(file.find),
                                                        iconButton(file.save)),
                                                "game-strip")),
                                "game-strip"),
                        titles);
        controller.tools.forEach(tool -> actions.getChildren().add(ActionControls.toggle(tool, "tool")));
        showWhile(
                Observables.derive(() -> model.urgent.get() || model.tool.get() == Tool.NONE, model.urgent, model.tool),
                message);

        NotesView notes = new NotesView(model, controller);
        ReviewView review = new ReviewView(model.review, controller.review);
        review.prefHeightProperty().bind(heightProperty().multiply(0.45));
        Map<Tool, List<Node>> panes = Map.of(
                Tool.ANNOTATE,
                List.of(notes),
                Tool.ANALYSE,
                List.of(new AnalysisView(model.analysis, controller.analysis)),
                Tool.REVIEW,
                List.of(review));
        model.tool.subscribe(tool -> {
            extras.getChildren().setAll(panes.getOrDefault(tool, List.of()));
            revealSoon(extras);
            if (tool == Tool.ANNOTATE) {
                notes.focus();
            } else {
                focus();
            }
        });
        model.tags.subscribe(tags -> Optional.ofNullable(tags)
                .ifPresent(edited ->
                        Controls.showOver(getScene().getWindow(), new TagsView(edited, new TagsController(edited)))));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && event.getTarget() instanceof TextArea) {
                focus();
            }
            // Text fields have an undo of their own, which would hide the game's.
            for (Action action : List.of(controller.undo, controller.redo)) {
                if (event.getTarget() instanceof TextInputControl
                        && !event.isConsumed()
                        && KeyCombination.valueOf(action.shortcut()).match(event)) {
                    event.consume();
                    action.run();
                }
            }
        });
    }
}
