package org.jadoube.ui.learn;

import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardLayout;
import org.jadoube.ui.board.BoardView;
import org.jadoube.ui.board.PaletteView;
import org.jadoube.ui.common.MessageView;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.NoticeSlot;
import org.jadoube.ui.controls.PageView;

/** The free board, with the pieces to put on it and what the rules say of each move. */
final class PracticeBoardView extends StackPane implements PageView {
    PracticeBoardView(PracticeBoardModel model, PracticeBoardController actions, Action back) {
        Node tools = new ColumnsPane(
                2,
                Stream.of(actions.erase, actions.undo, actions.clear, actions.reset, actions.flip)
                        .map(action -> ActionControls.tile(action, action.text()))
                        .toArray(Node[]::new));
        VBox column = styled(
                new VBox(
                        LearnControls.header(back, wrapping(Words.of("learn").say("board"), Styles.TITLE_3)),
                        new NoticeSlot(),
                        new PaletteView(model.board.settings, model.chosen, actions::choose),
                        tools,
                        new MessageView(model.message)),
                "teacher");
        getChildren().add(new BoardLayout(new BoardView(model.board, actions.board), column));
    }

    @Override
    public void focus() {
        requestFocus();
    }
}
