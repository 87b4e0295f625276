package org.jadoube.ui.games.replay;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.iconButton;
import static org.jadoube.ui.controls.ActionControls.menuButton;
import static org.jadoube.ui.controls.ActionControls.tile;
import static org.jadoube.ui.controls.ActionControls.worded;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.revealSoon;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.setOrHide;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.spacer;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jadoube.library.Ability;
import org.jadoube.text.GameText;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.AnalysisView;
import org.jadoube.ui.analysis.EvaluationBar;
import org.jadoube.ui.analysis.ReviewView;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.PageStyles;
import org.jadoube.ui.games.replay.ReplayModel.Tool;
import org.jadoube.ui.games.tabs.FileController;
import org.jadoube.ui.games.tree.TreeModel;
import org.jadoube.ui.games.tree.TreeView;
import org.jadoube.ui.moves.GameView;

/** The page with the board: one game of the file, its place among the others, and the tools. */
public final class ReplayView extends GameView {
    private static final Words WORDS = Words.of("games");

    /** A page of this many lines of text has room for everything at once. */
    private static final double ROOMY_EMS = 50;

    private final ReplayModel model;
    private final TreeModel tree;
    private final ReplayController controller;
    private final BooleanProperty roomy = new SimpleBooleanProperty();

    /** Whether a tool is open under the moves and room is short, so that what matters least gives way. */
    private final ObservableValue<Boolean> crowded;

    public ReplayView(ReplayModel model, TreeModel tree, ReplayController controller, FileController file) {
        super(model.game, controller.game);
        this.model = model;
        this.tree = tree;
        this.controller = controller;
        PageStyles.add(this, "analysis/analysis.css");
        heightProperty().subscribe(height -> roomy.set(height.doubleValue() >= ROOMY_EMS * em()));
        roomy.subscribe(on -> pseudoClassStateChanged(PseudoClass.getPseudoClass("roomy"), on));
        crowded = roomy.not().and(model.tool.isNotEqualTo(Tool.NONE).or(model.annotating));
        header.getChildren()
                .addAll(
                        ways(file),
                        titles(),
                        showWhile(model.analysis.on, new AnalysisView(model.analysis, controller.analysis, crowded)));
        layout.setGauge(new EvaluationBar(model.analysis, model.game.board.bottom));
        underMoves.getChildren().addAll(trial(), graphs());
        overChoices.getChildren().add(styled(message, "framed-message"));
        Stream.concat(controller.tools.stream(), Stream.of(controller.solve))
                .forEach(tool -> actions.getChildren().add(wordTile(tool)));
        showWhile(
                Observables.derive(
                        this::hasRoomForMessage,
                        model.urgent,
                        model.tool,
                        model.annotating,
                        model.analysis.on,
                        roomy,
                        model.game.message),
                message);
        followTools();
        header.addEventFilter(ActionEvent.ACTION, event -> focus());
        addEventFilter(KeyEvent.KEY_PRESSED, this::undoInField);
    }

    @Override
    protected boolean escaped() {
        return controller.escape();
    }

    /** The ways to other games and screens. */
    private Node ways(FileController file) {
        Label place = bound(
                Observables.derive(
                        () -> controller.place.getValue() < 0
                                ? ""
                                : WORDS.say(
                                        "game.place",
                                        "number",
                                        controller.place.getValue() + 1,
                                        "total",
                                        model.list.listing.get().size()),
                        controller.place,
                        model.list.listing),
                label("", Styles.TEXT_MUTED));
        ObservableValue<Boolean> filed = model.tabs.shown.map(state -> !state.isExploring());
        MenuButton more = styled(menuButton(controller.more), Styles.FLAT, "more-button");
        more.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        return styled(
                flow(
                        showWhile(file.back.enabled(), button(file.back, Styles.FLAT)),
                        button(file.toList, Styles.FLAT),
                        showWhile(
                                filed,
                                styled(
                                        new HBox(
                                                iconButton(controller.previous),
                                                named("game-place", place),
                                                iconButton(controller.next)),
                                        "game-strip")),
                        styled(
                                new HBox(
                                        showWhile(
                                                controller.nextFault.enabled(),
                                                styled(iconButton(controller.nextFault), Styles.DANGER)),
                                        showWhile(filed, iconButton(controller.edits.undo)),
                                        more),
                                "game-strip"),
                        showWhile(file.has(Ability.SAVE), button(file.save, Styles.ACCENT, "save-button"))),
                "game-strip");
    }

    private Node titles() {
        Label occasion = named("game-occasion", wrapping("", Styles.TEXT_MUTED, "game-subtitle"));
        model.game
                .shown
                .map(at -> at.game().tags())
                .map(GameText::occasion)
                .subscribe(text -> setOrHide(occasion, text));
        Label opening = named(
                "game-opening",
                bound(
                        model.game.shown.map(at -> model.opening()),
                        label("", Styles.TEXT_MUTED, "game-subtitle", "file-title")));
        ObservableValue<Boolean> namesOpening = Observables.derive(
                () -> (roomy.get() || !(crowded.getValue() || model.analysis.on.get()))
                        && model.game.shown.get().game().root().position().isUsualStart(),
                roomy,
                crowded,
                model.analysis.on,
                model.game.shown);
        VBox titles = new VBox(
                named(
                        "game-heading",
                        bound(
                                Observables.derive(model::heading, model.game.shown, model.game.hidingRest),
                                wrapping("", Styles.TEXT_BOLD))),
                showWhile(crowded.map(on -> !on), new VBox(occasion)),
                showWhile(namesOpening, opening));
        return showWhile(
                Observables.derive(() -> !(crowded.getValue() && model.analysis.on.get()), crowded, model.analysis.on),
                titles);
    }

    private Node trial() {
        return showWhile(
                controller.edits.discard.enabled(),
                styled(
                        row(
                                grown(wrapping(WORDS.say("trial.note"), "trial-note")),
                                spacer(),
                                showWhile(
                                        controller.edits.keep.enabled(),
                                        whole(worded(
                                                controller.edits.keep, WORDS.say("trial.keep.word"), Styles.ACCENT))),
                                whole(button(controller.edits.discard))),
                        "trial"));
    }

    /** The review has a graph of its own, and hidden moves must not be given away. */
    private Node graphs() {
        ObservableValue<Boolean> wanted = model.game.board.settings.property(GraphsModel.SHOWN);
        return showWhile(
                Observables.derive(
                        () -> wanted.getValue()
                                && !model.graphs.timeline.get().isEmpty()
                                && !crowded.getValue()
                                && model.tool.get() != Tool.REVIEW
                                && !model.game.hidingRest.get(),
                        wanted,
                        model.graphs.timeline,
                        crowded,
                        model.tool,
                        model.game.hidingRest),
                new GraphsView(model.graphs, controller::goToPly));
    }

    private boolean hasRoomForMessage() {
        boolean toolOpen = model.tool.get() != Tool.NONE || model.annotating.get() || model.analysis.on.get();
        return model.urgent.get()
                || model.tool.get() == Tool.ENTER
                || !toolOpen
                || (roomy.get() && model.tool.get() != Tool.REVIEW);
    }

    private void followTools() {
        NotesView notes = new NotesView(model, controller);
        Map<Tool, Node> panes = new EnumMap<>(Tool.class);
        Observables.watch(
                () -> {
                    List<Node> open = new ArrayList<>();
                    if (model.tool.get() != Tool.NONE) {
                        open.add(panes.computeIfAbsent(model.tool.get(), this::pane));
                    }
                    if (model.annotating.get()) {
                        open.add(notes);
                    }
                    VBox.setVgrow(notes, open.size() == 1 ? Priority.ALWAYS : Priority.NEVER);
                    extras.getChildren().setAll(open);
                    revealSoon(extras);
                    focus();
                },
                model.tool,
                model.annotating);
        model.analysis.on.subscribe((old, on) -> focus());
        model.annotating.subscribe((old, on) -> {
            if (on) {
                notes.focus();
            }
        });
    }

    /** Text fields have an undo of their own, which would hide the game's. */
    private void undoInField(KeyEvent event) {
        for (Action action : List.of(controller.edits.undo, controller.edits.redo)) {
            if (event.getTarget() instanceof TextInputControl
                    && !event.isConsumed()
                    && KeyCombination.valueOf(action.shortcut()).match(event)) {
                event.consume();
                action.run();
            }
        }
    }

    private Node pane(Tool tool) {
        return switch (tool) {
            case REVIEW -> tall(new ReviewView(model.review, controller.review), new SimpleDoubleProperty(0.5));
            case TREE -> {
                TreeView moves = new TreeView(tree, controller.tree);
                moves.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
                    if (getScene().getFocusOwner() instanceof ListView) {
                        focus();
                    }
                });
                yield tall(
                        moves,
                        Observables.<Number>derive(
                                () -> model.annotating.get() || model.analysis.on.get() ? 0.24 : 0.44,
                                model.annotating,
                                model.analysis.on));
            }
            case ENTER, NONE -> entryButtons();
        };
    }

    private Node entryButtons() {
        ObservableValue<Boolean> setUp =
                model.game.shown.map(at -> !at.game().root().position().isUsualStart());
        ColumnsPane buttons = new ColumnsPane(
                2, controller.edits.entry.stream().map(ReplayView::wordTile).toArray(Node[]::new));
        buttons.getChildren()
                .addAll(
                        showWhile(setUp.map(position -> !position), wordTile(controller.addGame)),
                        showWhile(setUp, wordTile(controller.addPosition)));
        buttons.addEventFilter(ActionEvent.ACTION, event -> focus());
        return buttons;
    }

    private static Node wordTile(Action action) {
        return tile(action, WORDS.say(action.key() + ".word"));
    }

    private <T extends Region> T tall(T pane, ObservableValue<Number> share) {
        Observables.watch(
                () -> pane.setPrefHeight(getHeight() * share.getValue().doubleValue()), heightProperty(), share);
        return grown(pane);
    }
}
