package org.jadoube.ui.games.replay;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.iconButton;
import static org.jadoube.ui.controls.ActionControls.tile;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.revealSoon;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jadoube.library.Ability;
import org.jadoube.rules.Position;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.AnalysisView;
import org.jadoube.ui.analysis.ReviewView;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.games.replay.ReplayModel.Tool;
import org.jadoube.ui.games.tabs.FileController;
import org.jadoube.ui.games.tree.TreeModel;
import org.jadoube.ui.games.tree.TreeView;
import org.jadoube.ui.moves.GameView;
import org.jadoube.ui.moves.MoveField;

/** The page with the board: one game of the file, its place among the others, and the tools. */
public final class ReplayView extends GameView {
    private static final Words WORDS = Words.of("games");

    private final ReplayController controller;

    public ReplayView(ReplayModel model, TreeModel tree, ReplayController controller, FileController file) {
        super(model.game, controller.game);
        this.controller = controller;
        Label place = bound(
                Observables.derive(
                        () -> controller.place.getValue() < 0
                                ? ""
                                : WORDS.say(
                                        "game.place",
                                        controller.place.getValue() + 1,
                                        model.list.listing.get().size()),
                        controller.place,
                        model.list.listing),
                label("", Styles.TEXT_MUTED));
        VBox titles = new VBox(
                bound(model.game.shown.map(at -> model.occasion()), wrapping("", Styles.TEXT_BOLD)),
                named(
                        "game-opening",
                        bound(model.game.shown.map(at -> model.opening()), wrapping("", Styles.TEXT_MUTED))));

        Button fault =
                showWhile(controller.nextFault.enabled(), styled(iconButton(controller.nextFault), Styles.DANGER));
        ObservableValue<Boolean> filed = model.tabs.shown.map(state -> !state.isExploring());
        header.getChildren()
                .addAll(
                        styled(
                                flow(
                                        button(file.toList, Styles.FLAT),
                                        showWhile(file.toGame.enabled(), button(file.toGame, Styles.FLAT)),
                                        showWhile(
                                                filed,
                                                styled(
                                                        new HBox(
                                                                iconButton(controller.previous),
                                                                named("game-place", place),
                                                                iconButton(controller.next)),
                                                        "game-strip")),
                                        showWhile(
                                                filed,
                                                styled(
                                                        new HBox(
                                                                fault,
                                                                iconButton(controller.undo),
                                                                iconButton(controller.tags),
                                                                iconButton(controller.find)),
                                                        "game-strip"))),
                                "game-strip"),
                        row(
                                grown(titles),
                                showWhile(
                                        file.has(Ability.SAVE),
                                        whole(button(file.save, Styles.SMALL, Styles.ACCENT)))));
        Stream.concat(controller.tools.stream(), Stream.of(controller.solve))
                .forEach(tool -> actions.getChildren().add(wordTile(tool)));
        showWhile(
                Observables.derive(
                        () -> model.urgent.get()
                                || model.tool.get() == Tool.ENTER
                                || (model.tool.get() == Tool.NONE && !model.annotating.get()),
                        model.urgent,
                        model.tool,
                        model.annotating),
                message);
        NotesView notes = grown(new NotesView(model, controller));
        Map<Tool, Node> panes = new EnumMap<>(Tool.class);
        Observables.watch(
                () -> {
                    Tool tool = model.tool.get();
                    extras.getChildren()
                            .setAll(Stream.of(
                                            tool == Tool.NONE
                                                    ? null
                                                    : panes.computeIfAbsent(tool, wanted -> pane(wanted, model, tree)),
                                            model.annotating.get() ? notes : null)
                                    .filter(Objects::nonNull)
                                    .toList());
                    revealSoon(extras);
                    focus();
                },
                model.tool,
                model.annotating);
        model.annotating.subscribe((old, on) -> {
            if (on) {
                notes.focus();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !(event.getTarget() instanceof MoveField)) {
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

    @Override
    protected void escaped() {
        controller.cancelEntry();
    }

    private Node pane(Tool tool, ReplayModel model, TreeModel moves) {
        return switch (tool) {
            case ANALYSE -> new AnalysisView(model.analysis, controller.analysis);
            case REVIEW -> tall(new ReviewView(model.review, controller.review), 0.45);
            case TREE -> {
                TreeView tree = tall(new TreeView(moves, controller.tree), 0.56);
                tree.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
                    if (getScene().getFocusOwner() instanceof ListView) {
                        focus();
                    }
                });
                yield tree;
            }
            case ENTER, NONE -> {
                ObservableValue<Boolean> setUp =
                        model.game.shown.map(at -> !at.game().root().position().repeats(Position.standard()));
                ColumnsPane buttons = new ColumnsPane(
                        2, controller.entry.stream().map(ReplayView::wordTile).toArray(Node[]::new));
                buttons.getChildren()
                        .addAll(
                                showWhile(setUp.map(position -> !position), wordTile(controller.addGame)),
                                showWhile(setUp, wordTile(controller.addPosition)));
                buttons.addEventFilter(ActionEvent.ACTION, event -> focus());
                yield buttons;
            }
        };
    }

    private static Node wordTile(Action action) {
        return tile(action, WORDS.say(action.key() + ".word"));
    }

    private <T extends Region> T tall(T pane, double share) {
        pane.prefHeightProperty().bind(heightProperty().multiply(share));
        return grown(pane);
    }
}
