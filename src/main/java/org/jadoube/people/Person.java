package org.jadoube.people;

import java.util.HashSet;
import java.util.Set;
import org.jadoube.play.PersonId;
import org.jadoube.play.Player;

/**
 * Someone who plays here.
 *
 * @param absorbed the people who were merged into this one, whose games are now theirs
 * @param removed out of sight, but kept whole so that they can be brought back
 */
public record Person(
        PersonId id, String name, Face face, LearnerRecord learning, Set<PersonId> absorbed, boolean removed) {
    public Person {
        absorbed = Set.copyOf(absorbed);
    }

    static Person fresh(PersonId id, String name, Face face) {
        return new Person(id, name, face, LearnerRecord.EMPTY, Set.of(), false);
    }

    /** A seat's time and help, with this person in it. */
    public Player seatedAs(Player seat) {
        return seat.withPerson(id, name);
    }

    Person withLearning(LearnerRecord changed) {
        return new Person(id, name, face, changed, absorbed, removed);
    }

    Person withLooks(String called, Face picture) {
        return new Person(id, called, picture, learning, absorbed, removed);
    }

    Person withRemoved(boolean gone) {
        return new Person(id, name, face, learning, absorbed, gone);
    }

    /** Does nothing the second time, so that nothing counts twice. */
    Person absorbing(Person other) {
        Set<PersonId> all = new HashSet<>(absorbed);
        all.addAll(other.absorbed);
        return all.add(other.id) ? new Person(id, name, face, learning.plus(other.learning), all, removed) : this;
    }

    /** Undoes {@link #absorbing}. Where more has been learnt since, the joint record stays, so that nothing is lost. */
    Person releasing(Person other, Person before) {
        Set<PersonId> rest = new HashSet<>(absorbed);
        rest.remove(other.id);
        rest.removeAll(other.absorbed);
        boolean untouched = learning.equals(before.absorbing(other).learning);
        return new Person(id, name, face, untouched ? before.learning : learning, rest, removed);
    }
}
