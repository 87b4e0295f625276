package org.jadoube.ui.play;

import static org.jadoube.ui.controls.ActionControls.tile;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;

import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextBoundsType;
import org.jadoube.play.Match;
import org.jadoube.rules.Side;
import org.jadoube.text.MatchText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.MessageView;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.moves.ClockView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One of two people's side of the table: their own buttons, or a question for them. Face to face, it has their clock too. */
final class SeatView extends VBox {
    private static final Words WORDS = Words.of("play");

    SeatView(PlayModel model, PlayController controller, Side side) {
        setId(Words.id(side) + "-seat");
        getStyleClass().add("table-seat");
        ObservableValue<@Nullable Picture> picture =
                model.game.players.map(players -> players.get(side)).map(RosterModel.Portrait::picture);
        ObservableValue<Boolean> moving = model.match.map(match -> !match.isOver() && match.turn() == side);

        Label state = bound(model.match.map(match -> state(match, side)), wrapping("", "seat-state"));
        Node card = grown(styled(flow(PictureView.face(picture), state, new ClockView(model.game, side)), "seat-card"));
        moving.subscribe(on -> card.pseudoClassStateChanged(PseudoClass.getPseudoClass("to-move"), on));
        ColumnsPane buttons = grown(new ColumnsPane(2));
        model.match
                .map(Match::settings)
                .subscribe(settings -> buttons.getChildren()
                        .setAll(controller.ownActions(side, settings).stream()
                                .map(SeatView::ownTile)
                                .toList()));
        ObservableValue<Message> question = model.questions.open.map(open -> open.filter(asked -> asked.to() == side)
                .map(QuestionsModel.Question::message)
                .orElse(null));
        ObservableValue<Boolean> asked = question.map(any -> true).orElse(false);
        getChildren()
                .addAll(
                        showWhile(model.faceToFace, card),
                        showWhile(
                                asked.map(on -> !on),
                                row(
                                        showWhile(
                                                model.faceToFace.map(on -> !on),
                                                new StackPane(PictureView.face(picture))),
                                        buttons)),
                        showWhile(asked, named(Words.id(side) + "-question", new MessageView(question))));
    }

    /** A tile for offering a draw, which no icon stands for. */
    static ButtonBase withHalfPoint(ButtonBase tile) {
        // An unseen icon keeps the word level with its neighbours.
        FontIcon blank = new FontIcon(Feather.FLAG);
        blank.setVisible(false);
        Text half = styled(new Text("½"), "half");
        half.setBoundsType(TextBoundsType.VISUAL);
        tile.setGraphic(new StackPane(blank, half));
        return tile;
    }

    private static Node ownTile(Action action) {
        Button tile = tile(action);
        return tile.getGraphic() == null ? withHalfPoint(tile) : tile;
    }

    private static String state(Match match, Side side) {
        if (match.isOver()) {
            return MatchText.name(match, side);
        }
        return match.turn() == side
                ? WORDS.say("say.your-move")
                : MatchText.about("say.wait", match, side.other()).asWritten();
    }
}
