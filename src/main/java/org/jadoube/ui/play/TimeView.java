package org.jadoube.ui.play;

import java.text.NumberFormat;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.TimeControl;
import org.jadoube.rules.Side;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Controls;
import org.jspecify.annotations.Nullable;

/** Chooses one side's time: a preset, or minutes and a bonus of one's own. */
final class TimeView extends VBox {
    private static final Words WORDS = Words.of("play");
    private static final List<TimeControl> PRESETS = List.of(
            TimeControl.of(1, 0),
            TimeControl.of(3, 2),
            TimeControl.of(5, 0),
            TimeControl.of(5, 3),
            TimeControl.of(10, 0),
            TimeControl.of(10, 5),
            TimeControl.of(15, 10),
            TimeControl.of(30, 0),
            TimeControl.of(90, 30));

    private enum Kind {
        SAME,
        NONE,
        PRESET,
        CUSTOM
    }

    private record Choice(Kind kind, @Nullable TimeControl preset) {}

    private final ChoiceBox<Choice> choice;
    private final TextField minutes;
    private final TextField seconds;
    private final ChoiceBox<TimeControl.Bonus> bonus;

    TimeView(Side side, MatchSettings terms) {
        super(6);
        String id = Words.id(side);
        TimeControl time = terms.player(side).time();
        List<Choice> choices = new ArrayList<>(List.of(new Choice(Kind.NONE, null), new Choice(Kind.CUSTOM, null)));
        choices.addAll(
                1,
                PRESETS.stream().map(preset -> new Choice(Kind.PRESET, preset)).toList());
        if (side == Side.BLACK) {
            choices.add(0, new Choice(Kind.SAME, null));
        }
        choice = Controls.choice(id + "-time", choices, TimeView::name);
        choice.setAccessibleText(WORDS.say("new.time") + ", " + PieceText.side(side));
        TimeControl custom = time == null ? TimeControl.of(20, 0) : time;
        minutes = field(
                id + "-minutes",
                "time.minutes",
                NumberFormat.getInstance(Locale.ROOT).format(custom.base().toSeconds() / 60.0));
        seconds = field(
                id + "-seconds", "time.seconds", Long.toString(custom.bonus().toSeconds()));
        bonus = Controls.choice(id + "-bonus", List.of(TimeControl.Bonus.values()), kind -> WORDS.name("time", kind));
        bonus.setValue(custom.kind());
        VBox fields =
                new VBox(6, Controls.row(minutes, new Label(WORDS.say("time.minutes"))), Controls.row(seconds, bonus));
        choice.valueProperty()
                .addListener((property, old, chosen) -> Controls.showIf(chosen.kind() == Kind.CUSTOM, fields));
        Controls.showIf(false, fields);
        if (side == Side.WHITE || !Objects.equals(time, terms.white().time())) {
            choice.setValue(
                    time == null
                            ? new Choice(Kind.NONE, null)
                            : PRESETS.contains(time) ? new Choice(Kind.PRESET, time) : new Choice(Kind.CUSTOM, null));
        }
        getChildren().addAll(choice, fields);
    }

    /** The time chosen; throws IllegalArgumentException, with a sentence for the user, if it makes no sense. */
    @Nullable
    TimeControl time(@Nullable TimeControl whites) {
        return switch (choice.getValue().kind()) {
            case SAME -> whites;
            case NONE, PRESET -> choice.getValue().preset();
            case CUSTOM -> custom();
        };
    }

    private TimeControl custom() {
        String base = minutes.getText().strip().replace(',', '.');
        String extra = seconds.getText().isBlank() ? "0" : seconds.getText().strip();
        long baseSeconds = base.matches("[0-9]{1,6}(\\.[0-9]{0,3})?|\\.[0-9]{1,3}")
                ? Math.round(60 * Double.parseDouble(base))
                : 0;
        if (baseSeconds < TimeControl.SHORTEST.toSeconds() || baseSeconds > TimeControl.LONGEST.toSeconds()) {
            minutes.requestFocus();
            throw new IllegalArgumentException(WORDS.say(
                    "time.bad-minutes",
                    minutes.getText(),
                    TimeControl.SHORTEST.toSeconds() / 60.0,
                    TimeControl.LONGEST.toMinutes()));
        }
        if (!extra.matches("[0-9]{1,6}") || Long.parseLong(extra) > TimeControl.LARGEST_BONUS.toSeconds()) {
            seconds.requestFocus();
            throw new IllegalArgumentException(
                    WORDS.say("time.bad-seconds", seconds.getText(), TimeControl.LARGEST_BONUS.toSeconds()));
        }
        return new TimeControl(
                Duration.ofSeconds(baseSeconds), Duration.ofSeconds(Long.parseLong(extra)), bonus.getValue());
    }

    private static String name(Choice choice) {
        TimeControl preset = choice.preset();
        return preset == null
                ? WORDS.name("time", choice.kind())
                : WORDS.say(
                        preset.bonus().isZero() ? "time.plain" : "time.with-increment",
                        preset.base().toMinutes(),
                        preset.bonus().toSeconds());
    }

    private static TextField field(String id, String key, String text) {
        TextField field = new TextField(text);
        field.setId(id);
        field.setPrefColumnCount(3);
        field.setMinWidth(USE_PREF_SIZE);
        field.setAccessibleText(WORDS.say(key));
        return field;
    }
}
