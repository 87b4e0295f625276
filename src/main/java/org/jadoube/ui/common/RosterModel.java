package org.jadoube.ui.common;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.people.LearnerRecord;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.play.Player;
import org.jadoube.play.Seating;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.MatchText;
import org.jadoube.text.MoveStyle;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jspecify.annotations.Nullable;

/** The people who play here, and who is using the program, for every screen to follow. */
public final class RosterModel {
    /** How somebody is shown. Guest and the computer have no id. */
    public record Portrait(@Nullable PersonId id, String name, Picture picture) {
        public static final Portrait GUEST =
                new Portrait(null, Words.of("people").say("guest"), Picture.GUEST);

        public static Portrait of(Person person) {
            return new Portrait(person.id(), person.name(), Picture.of(person.face()));
        }

        public static Portrait of(Player player, Roster roster) {
            return new Seating(roster)
                    .personIn(player)
                    .map(Portrait::of)
                    .orElseGet(() -> player.isPerson() && player.name().isEmpty()
                            ? GUEST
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
    private final BackgroundTask reading;

    /** The people have been loaded. */
    public RosterModel(People people, Background background) {
        this.people = people;
        reading = background.task();
        people.listen(() -> background.post(this::follow));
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
        if (user.get().id() == null) {
            learning.set(change.apply(learning.get()));
        } else {
            people.update(user.get().id(), change);
            follow();
        }
    }

    /** How to name moves to whoever is using the program. */
    public MoveStyle moveStyle() {
        return new CourseProgress(learning.get()).moveStyle();
    }

    public MoveStyle moveStyle(Player player) {
        return seating()
                .personIn(player)
                .map(person -> new CourseProgress(person.learning()).moveStyle())
                .orElseGet(() -> user.get().id() == null ? moveStyle() : MoveStyle.WORDS);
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
        boolean stillGuest = Portrait.GUEST.equals(user.get()) && now.user().isEmpty();
        setIfChanged(roster, now);
        if (!stillGuest) {
            setIfChanged(learning, now.user().map(Person::learning).orElse(LearnerRecord.EMPTY));
        }
        setIfChanged(portraits, now.people().stream().map(Portrait::of).toList());
        setIfChanged(user, now.user().map(Portrait::of).orElse(Portrait.GUEST));
    }

    private static <T> void setIfChanged(ObjectProperty<T> property, T value) {
        if (!value.equals(property.get())) {
            property.set(value);
        }
    }
}
