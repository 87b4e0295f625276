package org.jadoube.ui.games;

import static org.jadoube.ui.games.GamesPlace.WORDS;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Region;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Review;
import org.jadoube.game.Game;
import org.jadoube.game.NodePath;
import org.jadoube.game.Shape;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.AnalysisController;
import org.jadoube.ui.analysis.EnginesModel;
import org.jadoube.ui.analysis.ReviewController;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.moves.GameController;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The panes that open under the moves, one at a time: notes, analysis and the coach's review. */
final class ToolsController {
    enum Tool {
        ANNOTATE(Feather.EDIT_3, "Shortcut+D"),
        ANALYSE(Feather.CPU, "Shortcut+Shift+A"),
        REVIEW(Feather.MESSAGE_CIRCLE, "Shortcut+R");

        private final Feather icon;
        private final String shortcut;

        Tool(Feather icon, String shortcut) {
            this.icon = icon;
            this.shortcut = shortcut;
        }
    }

    private final GameController board;
    private final EditController editor;
    private final AnalysisController analysis;
    private final ReviewController review;
    private final ToggleGroup group = new ToggleGroup();
    private final Map<Tool, Action> actions = new EnumMap<>(Tool.class);
    private @Nullable GameModel game;
    private @Nullable Game reviewed;

    ToolsController(
            GameController board,
            EditController editor,
            EnginesModel engines,
            Consumer<NodePath> go,
            Runnable onSwitch) {
        this.board = board;
        this.editor = editor;
        analysis = new AnalysisController(engines, editor::play);
        review = new ReviewController(ply -> go.accept(NodePath.mainLine(ply)), editor::replace);
        review.view().prefHeightProperty().bind(board.view().heightProperty().multiply(0.45));
        analysis.bestMove().addListener((property, old, arrow) -> drawHints());
        review.advice().addListener((property, old, advice) -> drawHints());
        List<ToggleButton> buttons = Stream.of(Tool.values()).map(this::button).toList();
        board.view().setActions(buttons.toArray(ToggleButton[]::new));
        group.selectedToggleProperty().addListener(observable -> {
            switched();
            onSwitch.run();
        });
    }

    private ToggleButton button(Tool tool) {
        ToggleButton button = new ToggleButton(WORDS.name("tool", tool), new FontIcon(tool.icon));
        button.setId("tool-" + Words.id(tool));
        button.getStyleClass().add("tool");
        button.setUserData(tool);
        button.setToggleGroup(group);
        actions.put(
                tool,
                new Action(WORDS, "games." + Words.id(tool), () -> button.setSelected(!button.isSelected()))
                        .shortcut(tool.shortcut));
        return button;
    }

    void onReviewed(Consumer<Review> listener) {
        review.onReviewed(listener);
    }

    Action action(Tool tool) {
        return Objects.requireNonNull(actions.get(tool));
    }

    /** Opens a tool afresh, whichever is open now. */
    void open(Tool tool) {
        group.selectToggle(null);
        action(tool).run();
    }

    boolean isOpen() {
        return group.getSelectedToggle() != null;
    }

    private boolean isOpen(Tool tool) {
        return isOpen() && group.getSelectedToggle().getUserData() == tool;
    }

    private void switched() {
        board.view()
                .extras()
                .setAll(
                        isOpen(Tool.ANNOTATE)
                                ? List.of(editor.notes())
                                : isOpen(Tool.ANALYSE)
                                        ? List.of(analysis.view())
                                        : isOpen() ? List.of(review.view()) : List.<Region>of());
        show(game, false);
        analysis.onProperty().set(isOpen(Tool.ANALYSE));
        drawHints();
        if (isOpen(Tool.REVIEW) && game != null && (reviewed == null || !Review.isSamePlay(reviewed, game.game()))) {
            reviewed = game.game();
            review.start();
        }
        if (isOpen(Tool.ANNOTATE)) {
            editor.notes().focus();
        } else {
            board.focus();
        }
    }

    /** With null the board is out of sight, and the engine rests. */
    void show(@Nullable GameModel shown, boolean typed) {
        game = shown;
        actions.values().forEach(action -> action.enabled().set(shown != null));
        boolean playable = shown != null && shown.isPlayable();
        analysis.show(
                shown != null && playable && isOpen(Tool.ANALYSE) ? shown.node().history() : null);
        if (shown != null) {
            review.show(
                    playable ? shown.game() : null,
                    shown.path().isMainLine() ? shown.path().depth() : -1);
            if (isOpen(Tool.ANNOTATE)) {
                editor.showNotes(shown, typed);
            }
        }
    }

    private void drawHints() {
        List<Shape> arrows = isOpen(Tool.ANALYSE)
                ? analysis.bestMove().getValue().stream().toList()
                : isOpen(Tool.REVIEW)
                        ? review.advice().getValue().map(Advice::arrows).orElse(List.of())
                        : List.of();
        board.board().model().hints().set(arrows);
    }

    void close() {
        analysis.close();
        review.close();
    }
}
