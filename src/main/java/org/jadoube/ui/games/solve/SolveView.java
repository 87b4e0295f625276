package org.jadoube.ui.games.solve;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.tile;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jadoube.text.Words;
import org.jadoube.ui.moves.GameView;
import org.jadoube.ui.moves.MoveField;

/** The page on which a file's moves are asked for. */
public final class SolveView extends GameView {
    private static final Words WORDS = Words.of("games");

    public SolveView(SolveModel model, SolveController controller) {
        super(model.game, controller.game);
        ObservableValue<String> title = model.state.map(state -> state.total() == 1
                ? state.title()
                : WORDS.say("solve.place", "title", state.title(), "number", state.number(), "total", state.total()));
        header.getChildren()
                .addAll(
                        flow(
                                button(controller.leave, Styles.FLAT),
                                named("solve-title", bound(title, label("", Styles.TEXT_BOLD)))),
                        named(
                                "solve-score",
                                bound(model.state.map(SolveModel.SolveState::score), wrapping("", Styles.TEXT_MUTED))));
        actions.getChildren()
                .addAll(
                        tile(controller.hint, WORDS.say("solve.ask-hint")),
                        tile(controller.giveUp, WORDS.say("solve.give-up.word")),
                        tile(controller.swap, WORDS.say("solve.swap.word")),
                        showWhile(controller.drill.enabled(), tile(controller.drill, WORDS.say("solve.drill.word"))),
                        tile(controller.analyse),
                        tile(controller.next, WORDS.say("solve.next.word")));
        actions.addEventFilter(ActionEvent.ACTION, event -> focus());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER
                    && event.getTarget() instanceof MoveField field
                    && field.getText().isEmpty()) {
                controller.goOn();
            }
        });
    }
}
