package org.jadoube.ui.learn;

import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.strip;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;
import static org.jadoube.ui.learn.LearnControls.lessonButton;

import atlantafx.base.theme.Styles;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.ui.board.BoardLayout;
import org.jadoube.ui.board.BoardView;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.learn.LearnModel.LearnPage;

/** The board that plays by itself, and the sentence that goes with each move. */
final class DemonstrationView extends StackPane implements PageView {
    private final Button yourTurn;

    DemonstrationView(LearnModel learn, LearnController actions) {
        DemonstrationModel model = learn.demonstration;
        Label sentence = bound(model.showing.map(now -> now.frame().sentence()), wrapping("", "sentence"));
        HBox dots = styled(new HBox(), "dots");
        model.showing.subscribe(now -> dots.getChildren()
                .setAll(IntStream.range(0, now.demonstration().frames().size())
                        .mapToObj(index -> styled(new Region(), "dot", index <= now.index() ? "seen" : "unseen"))
                        .toList()));
        HBox transport = strip(actions.demonstration.transport.stream()
                .map(ActionControls::iconButton)
                .map(button -> named("learn-" + button.getId(), button))
                .toArray(Node[]::new));
        yourTurn = lessonButton(actions.next, Styles.ACCENT);
        yourTurn.accessibleHelpProperty().bind(sentence.textProperty());
        Region column = new LessonColumnView(
                learn,
                actions,
                LearnPage.DEMONSTRATION,
                styled(new VBox(dots, sentence), "inset"),
                model.showing.map(now -> now.frame().refused() ? Guide.ENCOURAGING : Guide.SHOWING),
                new VBox(6, transport, new ColumnsPane(6, yourTurn)));
        getChildren().add(new BoardLayout(new BoardView(model.board, actions.demonstration.board), column));
    }

    @Override
    public void focus() {
        applyCss();
        yourTurn.requestFocus();
    }
}
