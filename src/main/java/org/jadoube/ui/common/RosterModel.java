package org.jadoube.ui.common;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.coach.Audience;
import org.jadoube.coach.Audience.MoveStyle;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.people.Earned;
import org.jadoube.people.LearnerRecord;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.play.Player;
import org.jadoube.play.Seating;
import org.jadoube.rules.Side;
import org.jadoube.store.Setting;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.MatchText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jspecify.annotations.Nullable;

/** The people who play here, and who is using the program, for every screen to follow. */
public final class RosterModel {
    /** How somebody is shown. Guest and the computer have no id. */
    public record Portrait(@Nullable PersonId id, String name, Picture picture) {
        public static Portrait guest() {
            return new Portrait(null, Words.of("people").say("guest"), Picture.GUEST);
        }

        public static Portrait of(Person person) {
            return new Portrait(person.id(), person.name(), Picture.of(person));
        }

        public static Portrait of(Player player, Roster roster) {
            return new Seating(roster)
                    .personIn(player)
                    .map(Portrait::of)
                    .orElseGet(() -> player.isPerson() && player.name().isEmpty()
                            ? guest()
                            : new Portrait(null, MatchText.shortName(player), Picture.of(player.kind())));
        }
    }

    public final ObjectProperty<Roster> roster = new SimpleObjectProperty<>();

    /** Unlike the roster, these two change only with a name, a face or who is here. */
    public final ObjectProperty<List<Portrait>> portraits = new SimpleObjectProperty<>();

    public final ObjectProperty<Portrait> user = new SimpleObjectProperty<>();

    /** The record of whoever is using the program. Guest's lasts only until somebody else is chosen. */
    public final ObjectProperty<LearnerRecord> learning = new SimpleObjectProperty<>(LearnerRecord.EMPTY);

    private final People people;
    private final SettingsModel settings;
    private final BackgroundTask reading;

    /** The people have been loaded. */
    public RosterModel(People people, SettingsModel settings, Background background) {
        this.settings = settings;
        this.people = people;
        reading = background.task();
        background.hold(people.listen(() -> background.post(this::follow)));
        follow();
    }

    /** Null chooses Guest. */
    public void choose(@Nullable PersonId id) {
        people.choose(id);
        follow();
    }

    /** Looks for what another running copy has changed. */
    public void reload() {
        reading.run(progress -> people.load(), loaded -> follow());
    }

    /** Changes {@link #learning}. The change may be applied more than once. */
    public void learn(UnaryOperator<LearnerRecord> change) {
        learn(change, Map.of());
    }

    /** Also writes some counts in the user's journal. */
    public void learn(UnaryOperator<LearnerRecord> change, Map<String, Integer> counts) {
        if (user.get().id() == null) {
            learning.set(change.apply(learning.get()));
        } else {
            people.update(user.get().id(), change, counts);
            follow();
        }
    }

    /** Keeps something among the user's own settings. Guest keeps nothing. */
    public <T> void prefer(Setting<T> setting, T value) {
        people.roster().user().ifPresent(person -> people.prefer(person, setting, value));
    }

    /** Adds to what somebody has earned. */
    public void award(Person person, Earned more) {
        if (!person.learning().earned().plus(more).equals(person.learning().earned())) {
            people.update(person.id(), learner -> learner.withEarned(more));
        }
    }

    /** How the coach talks to whoever is using the program. */
    public Audience audience() {
        return audience(learning.get());
    }

    public Audience audience(Player player) {
        return audience(seating()
                .personIn(player)
                .map(Person::learning)
                .orElseGet(() -> user.get().id() == null ? learning.get() : LearnerRecord.EMPTY));
    }

    /** What the lessons suggest, unless the settings say otherwise. */
    private Audience audience(LearnerRecord learner) {
        Audience taught = new CourseProgress(learner).audience();
        Audience detailed = switch (settings.get(SettingsModel.ADVICE)) {
            case BY_LESSONS -> taught;
            case SIMPLE -> taught.with(Audience.Detail.SIMPLE);
            case FULL -> taught.with(Audience.Detail.FULL);
        };
        return switch (settings.get(SettingsModel.MOVE_NAMES)) {
            case BY_LESSONS -> detailed;
            case WORDS -> detailed.with(MoveStyle.WORDS);
            case NOTATION -> detailed.with(MoveStyle.NOTATION);
        };
    }

    /** The side on which whoever is using the program sits, if they sit on just one. */
    public Optional<Side> sideOfUser(Map<Side, Portrait> players) {
        List<Side> own = Stream.of(Side.values())
                .filter(side -> user.get().equals(players.get(side)))
                .toList();
        return own.size() == 1 ? Optional.of(own.get(0)) : Optional.empty();
    }

    /** Those who can be a club's pupils, which the stand-in of a new computer is not. */
    public Roster recorded() {
        return people.recorded();
    }

    public Seating seating() {
        return new Seating(roster.get());
    }

    public Portrait portrait(Player player) {
        return Portrait.of(player, roster.get());
    }

    /** Takes in a change at once, which would otherwise be heard a moment later. */
    public void follow() {
        Roster now = people.roster();
        boolean stillGuest = Portrait.guest().equals(user.get()) && now.user().isEmpty();
        setIfChanged(roster, now);
        if (!stillGuest) {
            setIfChanged(learning, now.user().map(Person::learning).orElse(LearnerRecord.EMPTY));
        }
        setIfChanged(portraits, now.people().stream().map(Portrait::of).toList());
        if (user.get() != null
                && !Objects.equals(user.get().id(), now.user().map(Person::id).orElse(null))) {
            settings.followUser();
        }
        setIfChanged(user, now.user().map(Portrait::of).orElse(Portrait.guest()));
    }

    private static <T> void setIfChanged(ObjectProperty<T> property, T value) {
        if (!value.equals(property.get())) {
            property.set(value);
        }
    }
}
