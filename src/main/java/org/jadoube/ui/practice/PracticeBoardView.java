package org.jadoube.ui.practice;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.spacer;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardLayout;
import org.jadoube.ui.board.BoardView;
import org.jadoube.ui.board.PaletteView;
import org.jadoube.ui.common.MessageView;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.NoticeSlot;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.controls.PageView.Menus;

/** The practice board, with the pieces to put on it and what the rules say of each move. */
public final class PracticeBoardView extends StackPane implements PageView {
    private final PracticeBoardController controller;

    public PracticeBoardView(PracticeBoardModel model, PracticeBoardController controller) {
        this.controller = controller;
        BoardView board = new BoardView(model.board, controller.board);
        Node tools = new ColumnsPane(
                2,
                Stream.of(controller.erase, controller.undo, controller.clear, controller.reset, controller.flip)
                        .map(action -> ActionControls.tile(action, action.text()))
                        .toArray(Node[]::new));
        VBox column = new VBox(
                8,
                flow(
                        label(Words.of("learn").say("board"), "heading"),
                        showWhile(controller.back.enabled(), button(controller.back, Styles.SMALL))),
                new NoticeSlot(),
                new PaletteView(board, model.board.settings, model.chosen, controller::choose),
                tools,
                new MessageView(model.message),
                spacer(),
                new ColumnsPane(6, button(controller.everyMove, Styles.ACCENT), button(controller.analyse)));
        getChildren().add(new BoardLayout(board, column));
    }

    @Override
    public void focus() {
        requestFocus();
    }

    @Override
    public ObservableValue<Menus> menus() {
        return new SimpleObjectProperty<>(controller.menus);
    }
}
