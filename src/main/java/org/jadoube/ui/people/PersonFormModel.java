package org.jadoube.ui.people;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jadoube.people.Face;
import org.jadoube.people.Names;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.text.PeopleText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.RosterModel;
import org.jspecify.annotations.Nullable;

/** The name and the face of someone who is being added or changed. */
public final class PersonFormModel {
    private static final Words WORDS = Words.of("people");

    final StringProperty name = new SimpleStringProperty("");
    final ObjectProperty<Face> face = new SimpleObjectProperty<>(Face.SUN);
    final StringProperty problem = new SimpleStringProperty("");

    private final People people;
    private final RosterModel roster;
    private @Nullable Person edited;
    private Consumer<PersonId> onAdded = id -> {};

    public PersonFormModel(People people, RosterModel roster) {
        this.people = people;
        this.roster = roster;
        name.subscribe(typed -> problem.set(""));
    }

    public void add(Consumer<PersonId> added) {
        edited = null;
        onAdded = added;
        fill("", roster.roster.get().spareFace());
    }

    public void edit(Person person) {
        edited = person;
        fill(person.name(), person.face());
    }

    /** False, with the problem set, if the name will not do. */
    boolean save() {
        Roster now = people.roster();
        Person person = edited;
        Optional<Names.Fault> fault = now.fault(name.get(), person == null ? null : person.id(), WORDS.say("guest"));
        if (fault.isPresent()) {
            problem.set(PeopleText.of(
                    fault.get(), now.called(name.get()).map(Person::name).orElse("")));
        } else if (person == null) {
            PersonId added = people.add(name.get(), face.get());
            roster.follow();
            onAdded.accept(added);
        } else {
            people.rename(person, name.get(), face.get());
            roster.follow();
        }
        return fault.isEmpty();
    }

    private void fill(String called, Face picture) {
        name.set(called);
        face.set(picture);
        problem.set("");
    }
}
