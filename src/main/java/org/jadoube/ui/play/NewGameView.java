package org.jadoube.ui.play;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.Controls.bound;
import static org.jadoube.ui.common.Controls.checkBox;
import static org.jadoube.ui.common.Controls.choice;
import static org.jadoube.ui.common.Controls.field;
import static org.jadoube.ui.common.Controls.label;
import static org.jadoube.ui.common.Controls.limited;
import static org.jadoube.ui.common.Controls.named;
import static org.jadoube.ui.common.Controls.row;
import static org.jadoube.ui.common.Controls.scrolling;
import static org.jadoube.ui.common.Controls.showWhile;
import static org.jadoube.ui.common.Controls.spacer;
import static org.jadoube.ui.common.Controls.styled;
import static org.jadoube.ui.common.Controls.whole;
import static org.jadoube.ui.common.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.engine.Level;
import org.jadoube.play.Odds;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.TimeControl;
import org.jadoube.rules.Side;
import org.jadoube.text.EngineText;
import org.jadoube.text.MatchText;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PageView;
import org.jadoube.ui.play.NewGameModel.Start;
import org.jadoube.ui.play.SeatModel.TimeChoice;

/** The New game panel: a column for each side, then the start and the options. */
public final class NewGameView extends VBox implements PageView {
    private static final Words WORDS = Words.of("play");
    private static final int LONGEST_NAME = 60;

    private final NewGameModel model;
    private final Button go;

    public NewGameView(NewGameModel model, NewGameController controller) {
        this.model = model;
        go = whole(button(controller.start, Styles.ACCENT));
        go.setDefaultButton(true);
        Label problem = named("problem", bound(model.problem, wrapping("", "error-text")));
        getStyleClass().addAll("page", "panel");
        setMaxHeight(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        label(WORDS.say("new.title"), "page-title"),
                        scrolling(form()),
                        row(problem, spacer(), whole(button(controller.cancel)), go));
    }

    @Override
    public void focus() {
        go.requestFocus();
    }

    private GridPane form() {
        GridPane form = styled(new GridPane(), "form");
        form.setPadding(new Insets(3, 10, 3, 3));
        int row = 1;
        for (String key : List.of("player", "name", "time", "aids", "from", "options")) {
            Label label = whole(new Label(WORDS.say("new." + key)));
            label.setPadding(new Insets(key.equals("aids") || key.equals("options") ? 0 : 8, 6, 0, 0));
            GridPane.setValignment(label, VPos.TOP);
            form.add(label, 0, row++);
        }
        form.addColumn(1, seat(model.white));
        form.addColumn(2, seat(model.black));
        HBox odds = row(
                choice(
                        "odds-giver",
                        List.of(Side.values()),
                        side -> WORDS.say("odds.giver", PieceText.side(side)),
                        model.giver),
                choice("odds", List.of(Odds.values()), each -> WORDS.name("odds", each), model.odds));
        odds.visibleProperty().bind(model.start.isEqualTo(Start.ODDS));
        form.add(choice("start", List.of(Start.values()), each -> WORDS.name("start", each), model.start), 1, 5);
        form.add(odds, 2, 5);
        VBox options = boxes("", "option", model.options);
        // Left to ask for its own width, this would make the two sides' columns unequal.
        options.setMinWidth(0);
        options.setPrefWidth(0);
        form.add(options, 1, 6, 2, 1);
        ColumnConstraints seat = new ColumnConstraints(0, 100, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
        form.getColumnConstraints().addAll(new ColumnConstraints(), seat, seat);
        return form;
    }

    private Node[] seat(SeatModel seat) {
        String id = Words.id(seat.side) + "-";
        String side = PieceText.side(seat.side);
        ChoiceBox<PlayerKind> kind = choice(
                id + "kind",
                model.kinds.get(),
                each -> each instanceof PlayerKind.Computer
                        ? WORDS.say("player.computer", MatchText.name(each))
                        : MatchText.name(each),
                seat.kind);
        model.kinds.subscribe((old, kinds) -> kind.getItems().setAll(kinds));
        kind.setAccessibleText(WORDS.say("new.player") + ", " + side);
        TextField name = limited(LONGEST_NAME, field(id + "name", WORDS.say("new.name") + ", " + side, seat.name));
        name.setPromptText(WORDS.say("new.no-name"));
        // A level has its name already, so a word on how it plays takes that field's place.
        Label about = named(id + "about", wrapping("", Styles.TEXT_MUTED, Styles.TEXT_SMALL));
        StackPane.setAlignment(about, Pos.CENTER_LEFT);
        VBox aids = boxes(id, "aid", seat.aids);
        seat.kind.subscribe(chosen -> {
            about.setText(
                    chosen instanceof PlayerKind.Computer computer
                            ? EngineText.description(Level.of(computer.level()))
                            : "");
            about.setVisible(!about.getText().isEmpty());
            name.setVisible(!about.isVisible());
            Stream.of(name, aids).forEach(part -> part.setDisable(!PlayerKind.PERSON.equals(chosen)));
        });
        ChoiceBox<TimeChoice> time = choice(id + "time", seat.times, NewGameView::name, seat.time);
        time.setAccessibleText(WORDS.say("new.time") + ", " + side);
        VBox custom = new VBox(
                6,
                row(number(seat, "minutes", seat.minutes), new Label(WORDS.say("time.minutes"))),
                row(
                        number(seat, "seconds", seat.seconds),
                        choice(
                                id + "bonus",
                                List.of(TimeControl.Bonus.values()),
                                each -> WORDS.name("time", each),
                                seat.bonus)));
        showWhile(seat.time.map(chosen -> chosen.timing() == SeatModel.Timing.CUSTOM), custom);
        return new Node[] {label(side, "heading"), kind, new StackPane(name, about), new VBox(6, time, custom), aids};
    }

    private static TextField number(SeatModel seat, String unit, StringProperty value) {
        TextField field = whole(field(Words.id(seat.side) + "-" + unit, WORDS.say("time." + unit), value));
        field.setPrefColumnCount(3);
        seat.refused.subscribe(refused -> {
            if (value.equals(refused)) {
                field.requestFocus();
            }
        });
        return field;
    }

    private static VBox boxes(String id, String key, SwitchesModel<?> set) {
        VBox boxes = new VBox(6);
        set.switches.forEach((constant, on) ->
                boxes.getChildren().add(checkBox(id + Words.id(constant), WORDS.name(key, constant), on)));
        return boxes;
    }

    private static String name(TimeChoice choice) {
        TimeControl preset = choice.preset();
        return preset == null
                ? WORDS.name("time", choice.timing())
                : WORDS.say(
                        preset.bonus().isZero() ? "time.plain" : "time.with-increment",
                        preset.base().toMinutes(),
                        preset.bonus().toSeconds());
    }
}
