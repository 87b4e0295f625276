package org.jadoube.ui.play;

import static org.jadoube.ui.controls.Controls.checkBox;
import static org.jadoube.ui.controls.Controls.choice;
import static org.jadoube.ui.controls.Controls.field;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Odds;
import org.jadoube.play.Player;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.TimeControl;
import org.jadoube.rules.Side;
import org.jadoube.text.ClockText;
import org.jadoube.text.MatchText;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.play.MatchFormModel.Start;
import org.jadoube.ui.play.NewGameModel.ColourChoice;
import org.jadoube.ui.play.NewGameModel.GameKind;
import org.jadoube.ui.play.SeatModel.TimeChoice;

/** The choices that New game folds away: a column for each player, and one for the game. */
final class MatchFormView extends StackPane {
    private static final Words WORDS = Words.of("play");

    /** The choices that would surprise someone who had forgotten them. */
    final ObservableValue<String> summary;

    private final NewGameModel model;
    private final boolean computer;

    MatchFormView(NewGameModel model, GameKind kind) {
        this.model = model;
        computer = kind == GameKind.COMPUTER;
        MatchFormModel form = computer ? model.computer : model.two;
        summary = Observables.derive(
                () -> summary(form),
                model.colour,
                form.white.time,
                form.black.time,
                form.start,
                Objects.requireNonNull(form.white.aids.switches.get(Player.Aid.COACH)));
        // Most games start without these controls, which are slow to make.
        model.unfolded.subscribe(open -> {
            if (open && getChildren().isEmpty()) {
                getChildren().add(columns(form));
            }
        });
    }

    private Node columns(MatchFormModel form) {
        VBox odds = new VBox(
                6,
                choice(
                        "odds-giver",
                        List.of(Side.values()),
                        side -> computer ? WORDS.name("odds.giver", side) : WORDS.say("odds.giver", "side", side),
                        form.giver),
                choice("odds", List.of(Odds.values()), each -> WORDS.name("odds", each), form.odds));
        VBox game = column(
                WORDS.say("new.game"),
                spoken(
                        WORDS.say("new.from"),
                        choice("start", List.of(Start.values()), each -> WORDS.name("start", each), form.start)),
                showWhile(form.start.isEqualTo(Start.ODDS), odds),
                boxes(
                        "",
                        "option",
                        form.options,
                        option -> !computer || option != MatchSettings.MatchOption.TURN_BOARD));
        return new ColumnsPane(12, seat(form.white), seat(form.black), game);
    }

    private String summary(MatchFormModel form) {
        List<String> parts = new ArrayList<>();
        if (computer) {
            parts.add(WORDS.name("colour", model.colour.get()));
        }
        TimeChoice blacks = form.black.time.get();
        parts.add(name(form.white.time.get()) + (blacks.timing() == SeatModel.Timing.SAME ? "" : " / " + name(blacks)));
        parts.add(WORDS.name("start", form.start.get()));
        if (computer) {
            parts.add(WORDS.say("new.coach." + form.white.aids.get().contains(Player.Aid.COACH)));
        }
        return String.join(" · ", parts);
    }

    private Node seat(SeatModel seat) {
        String id = Words.id(seat.side) + "-";
        String title = computer ? WORDS.name("new.seat", seat.side) : PieceText.side(seat.side);
        VBox column = column(title);
        if (!computer) {
            ChoiceBox<PlayerKind> kind = choice(id + "kind", List.of(), MatchText::name, seat.kind);
            model.opponents.subscribe(all -> {
                PlayerKind chosen = seat.kind.get();
                kind.getItems()
                        .setAll(Stream.concat(Stream.of(PlayerKind.PERSON), all.stream())
                                .toList());
                kind.setValue(chosen);
            });
            column.getChildren()
                    .add(spoken(WORDS.say("new.of-player", "label", WORDS.say("new.player"), "player", title), kind));
        } else if (seat.side == Side.WHITE) {
            column.getChildren()
                    .add(choice(
                            "colour",
                            List.of(ColourChoice.values()),
                            each -> WORDS.name("colour", each),
                            model.colour));
        }
        VBox custom = new VBox(
                6,
                row(number(seat, "minutes", seat.minutes), new Label(WORDS.say("time.minutes"))),
                row(number(seat, "seconds", seat.seconds), new Label(WORDS.say("time.seconds"))),
                choice(
                        id + "bonus",
                        List.of(TimeControl.Bonus.values()),
                        each -> WORDS.name("time", each),
                        seat.bonus));
        column.getChildren()
                .addAll(
                        spoken(
                                WORDS.say("new.of-player", "label", WORDS.say("new.time"), "player", title),
                                choice(id + "time", seat.times, MatchFormView::name, seat.time)),
                        showWhile(seat.time.map(chosen -> chosen.timing() == SeatModel.Timing.CUSTOM), custom),
                        showWhile(seat.kind.map(PlayerKind.PERSON::equals), boxes(id, "aid", seat.aids, aid -> true)));
        return column;
    }

    private static VBox column(String title, Node... rows) {
        VBox column = styled(new VBox(label(title, Styles.TEXT_BOLD)), "inset", "form-column");
        column.getChildren().addAll(rows);
        return column;
    }

    private static Node spoken(String text, Node control) {
        control.setAccessibleText(text);
        return control;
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

    private static <E extends Enum<E>> VBox boxes(String id, String key, SwitchesModel<E> set, Predicate<E> offered) {
        VBox boxes = new VBox(6);
        set.switches.forEach((constant, on) -> {
            if (offered.test(constant)) {
                boxes.getChildren().add(checkBox(id + Words.id(constant), WORDS.name(key, constant), on));
            }
        });
        return boxes;
    }

    private static String name(TimeChoice choice) {
        TimeControl preset = choice.preset();
        return preset == null ? WORDS.name("time", choice.timing()) : ClockText.control(preset);
    }
}
