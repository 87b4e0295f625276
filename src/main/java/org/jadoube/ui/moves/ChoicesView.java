package org.jadoube.ui.moves;

import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ActionControls;

/** The moves that go on from the board, to be picked at a fork, with the ways through a game's variations. */
final class ChoicesView extends HBox {
    private static final PseudoClass PICKED = PseudoClass.getPseudoClass("picked");
    private static final Words WORDS = Words.of("common");

    private final GameModel model;
    private final GameController controller;
    private final FlowPane choices = grown(styled(flow(), "choices"));

    ChoicesView(GameModel model, GameController controller) {
        this.model = model;
        this.controller = controller;
        getStyleClass().add("fork");
        choices.setMinWidth(0);
        choices.setPrefWrapLength(0);
        getChildren().addAll(choices, whole(small(controller.mainLine)), whole(small(controller.readOn)));
        Observables.watch(
                this::show,
                model.shown,
                model.hidingRest,
                visibleProperty(),
                model.board.settings.property(SettingsModel.FIGURINES));
        model.choice.subscribe(this::markChoice);
    }

    private static Button small(Action action) {
        return ActionControls.worded(action, WORDS.say(action.key() + ".word"), Styles.FLAT, "fork-way");
    }

    /** The buttons are kept from step to step, as making one costs more than the rest of a step. */
    private void show() {
        List<org.jadoube.game.Node> moves = isVisible() && model.choices().size() > 1 ? model.choices() : List.of();
        List<Node> buttons = choices.getChildren();
        while (buttons.size() < moves.size()) {
            int index = buttons.size();
            Button button = named("choice-" + (index + 1), styled(new Button(), "choice"));
            button.setOnAction(event -> controller.take(index));
            buttons.add(button);
        }
        for (int index = 0; index < buttons.size(); index++) {
            Button button = (Button) buttons.get(index);
            showIf(index < moves.size(), button);
            if (index < moves.size()) {
                var move = moves.get(index);
                button.setText(
                        MoveText.number(move.positionBefore(), true) + model.write(move.history(), move.annotations()));
                button.setAccessibleText(MoveText.spoken(move.positionBefore(), move.move()));
            }
        }
        markChoice();
    }

    private void markChoice() {
        List<Node> buttons = choices.getChildren();
        for (int index = 0; index < buttons.size(); index++) {
            buttons.get(index).pseudoClassStateChanged(PICKED, index == model.choice.get());
        }
    }
}
