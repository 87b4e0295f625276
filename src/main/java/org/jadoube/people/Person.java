package org.jadoube.people;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Someone who plays here.
 *
 * @param absorbed the people who were merged into this one, whose games are now theirs
 * @param removed in the bin, and kept whole until they are brought back or erased
 */
public record Person(
        PersonId id, String name, Face face, LearnerRecord learning, Set<PersonId> absorbed, boolean removed) {
    public Person {
        absorbed = Set.copyOf(absorbed);
    }

    static Person fresh(PersonId id, String name, Face face) {
        return new Person(id, name, face, LearnerRecord.EMPTY, Set.of(), false);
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

    /**
     * Undoes {@link #absorbing}.
     *
     * @param before this person's record before the merge, or null if that was not kept
     */
    Person releasing(Person other, @Nullable LearnerRecord before) {
        Set<PersonId> rest = new HashSet<>(absorbed);
        rest.removeAll(other.absorbed);
        return rest.remove(other.id)
                ? new Person(id, name, face, Unmerging.without(learning, other.learning, before), rest, removed)
                : this;
    }
}
