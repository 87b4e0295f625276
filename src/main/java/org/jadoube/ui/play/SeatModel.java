package org.jadoube.ui.play;

import java.text.NumberFormat;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Player;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.Seating;
import org.jadoube.play.TimeControl;
import org.jadoube.rules.Side;
import org.jadoube.text.MatchText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** One side's choices in New game: who plays, with what time and what help. */
final class SeatModel {
    private static final Words WORDS = Words.of("play");

    enum Timing {
        SAME,
        NONE,
        PRESET,
        CUSTOM
    }

    record TimeChoice(Timing timing, @Nullable TimeControl preset) {
        static final TimeChoice SAME = new TimeChoice(Timing.SAME, null);
        static final TimeChoice NONE = new TimeChoice(Timing.NONE, null);
        static final TimeChoice CUSTOM = new TimeChoice(Timing.CUSTOM, null);
    }

    /** The times that have a button of their own. */
    static final List<TimeControl> COMMON = Stream.of("180+2", "300", "600", "900+10", "1800")
            .map(TimeControl::parse)
            .toList();

    final Side side;
    final List<TimeChoice> times = new ArrayList<>();
    final ObjectProperty<PlayerKind> kind = new SimpleObjectProperty<>(PlayerKind.PERSON);

    /** Empty for Guest. */
    final ObjectProperty<Optional<PersonId>> person = new SimpleObjectProperty<>(Optional.empty());

    final ObjectProperty<TimeChoice> time = new SimpleObjectProperty<>();
    final StringProperty minutes = new SimpleStringProperty();
    final StringProperty seconds = new SimpleStringProperty();
    final ObjectProperty<TimeControl.Bonus> bonus = new SimpleObjectProperty<>();
    final SwitchesModel<Player.Aid> aids = new SwitchesModel<>(Player.Aid.class);

    /** The minutes or the seconds, at the moment when they are refused. */
    final ObjectProperty<@Nullable StringProperty> refused = new SimpleObjectProperty<>();

    SeatModel(Side side) {
        this.side = side;
        if (side == Side.BLACK) {
            times.add(TimeChoice.SAME);
        }
        times.add(TimeChoice.NONE);
        TimeControl.PRESETS.forEach(preset -> times.add(new TimeChoice(Timing.PRESET, preset)));
        times.add(TimeChoice.CUSTOM);
    }

    void open(MatchSettings last, Roster roster) {
        Player player = last.player(side);
        TimeControl control = player.time();
        TimeControl custom = control == null ? TimeControl.of(20, 0) : control;
        Timing timing = side == Side.BLACK
                        && Objects.equals(control, last.white().time())
                ? Timing.SAME
                : control == null ? Timing.NONE : TimeControl.PRESETS.contains(control) ? Timing.PRESET : Timing.CUSTOM;
        kind.set(player.kind());
        person.set(new Seating(roster).personIn(player).map(Person::id));
        time.set(new TimeChoice(timing, timing == Timing.PRESET ? control : null));
        minutes.set(NumberFormat.getInstance(Locale.ROOT).format(custom.base().toSeconds() / 60.0));
        seconds.set(Long.toString(custom.bonus().toSeconds()));
        bonus.set(custom.kind());
        aids.set(player.aids());
    }

    /** Throws IllegalArgumentException, with a sentence for the user, if the time makes no sense. */
    Player player(@Nullable TimeControl whites, Roster roster) {
        TimeControl control = switch (time.get().timing) {
            case SAME -> whites;
            case NONE, PRESET -> time.get().preset;
            case CUSTOM -> custom();
        };
        Player player = new Player(MatchText.name(kind.get()), kind.get(), control, aids.get());
        return player.isPerson() ? new Seating(roster).seat(person.get().orElse(null), player) : player;
    }

    private TimeControl custom() {
        String base = minutes.get().strip().replace(',', '.');
        String extra = seconds.get().isBlank() ? "0" : seconds.get().strip();
        long baseSeconds = base.matches("[0-9]{1,6}(\\.[0-9]{0,3})?|\\.[0-9]{1,3}")
                ? Math.round(60 * Double.parseDouble(base))
                : 0;
        if (baseSeconds < TimeControl.SHORTEST.toSeconds() || baseSeconds > TimeControl.LONGEST.toSeconds()) {
            throw refuse(
                    minutes,
                    WORDS.say(
                            "time.bad-minutes",
                            "text",
                            minutes.get(),
                            "least",
                            TimeControl.SHORTEST.toSeconds() / 60.0,
                            "most",
                            TimeControl.LONGEST.toMinutes()));
        }
        if (!extra.matches("[0-9]{1,6}") || Long.parseLong(extra) > TimeControl.LARGEST_BONUS.toSeconds()) {
            throw refuse(
                    seconds,
                    WORDS.say(
                            "time.bad-seconds", "text", seconds.get(), "most", TimeControl.LARGEST_BONUS.toSeconds()));
        }
        return new TimeControl(Duration.ofSeconds(baseSeconds), Duration.ofSeconds(Long.parseLong(extra)), bonus.get());
    }

    private IllegalArgumentException refuse(StringProperty field, String why) {
        refused.set(field);
        refused.set(null);
        return new IllegalArgumentException(why);
    }
}
