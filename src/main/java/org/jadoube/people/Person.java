package org.jadoube.people;

import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jadoube.store.Setting;
import org.jspecify.annotations.Nullable;

/**
 * Someone who plays here.
 *
 * @param absorbed the people who were merged into this one, whose games are now theirs
 * @param removed in the bin, and kept whole until they are brought back or erased
 * @param identities tokens that are this person's on every computer. An id is not one, as it follows from the name
 * @param preferences the settings that follow them, as stored text by key
 */
public record Person(
        PersonId id,
        String name,
        Face face,
        LearnerRecord learning,
        Set<PersonId> absorbed,
        boolean removed,
        Set<String> identities,
        Journal journal,
        Map<String, String> preferences) {
    public Person {
        absorbed = Set.copyOf(absorbed);
        identities = Set.copyOf(identities);
        preferences = Map.copyOf(preferences);
    }

    static Person fresh(PersonId id, String name, Face face, String identity) {
        return new Person(
                id, name, face, LearnerRecord.EMPTY, Set.of(), false, Set.of(identity), Journal.EMPTY, Map.of());
    }

    /** Their own choice for a setting, if they have made one. */
    public <T> Optional<T> choice(Setting<T> setting) {
        return Optional.ofNullable(preferences.get(setting.key())).flatMap(setting::read);
    }

    public Hat hat() {
        return choice(Hat.SETTING).orElse(Hat.NONE);
    }

    /** Whether another record is known to be this person's, wherever it was kept. */
    boolean isSameAs(Person other) {
        return !Collections.disjoint(identities, other.identities);
    }

    /** After a change to what they have learnt, and with all that it adds written in the journal. */
    Person after(UnaryOperator<LearnerRecord> change, Map<String, Integer> more, String source, LocalDate today) {
        LearnerRecord changed = change.apply(learning);
        Map<String, Integer> added =
                Journal.merged(Journal.growth(learning.counts(), changed.counts()), more, Integer::sum);
        return new Person(
                id,
                name,
                face,
                changed,
                absorbed,
                removed,
                identities,
                journal.plus(source, today, added),
                preferences);
    }

    Person withLooks(String called, Face picture) {
        return new Person(id, called, picture, learning, absorbed, removed, identities, journal, preferences);
    }

    Person withRemoved(boolean gone) {
        return new Person(id, name, face, learning, absorbed, gone, identities, journal, preferences);
    }

    Person withDefaults(Map<String, String> defaults) {
        return new Person(
                id,
                name,
                face,
                learning,
                absorbed,
                removed,
                identities,
                journal,
                Journal.merged(preferences, defaults, (own, usual) -> own));
    }

    /** Empty text takes the choice away. */
    Person withPreference(String key, String text) {
        Map<String, String> changed = new HashMap<>(preferences);
        changed.compute(key, (unused, old) -> text.isEmpty() ? null : text);
        return new Person(id, name, face, learning, absorbed, removed, identities, journal, changed);
    }

    /** Someone from another computer, as they are to be known on this one. */
    Person arriving(PersonId here, String called, Set<String> own) {
        return new Person(here, called, face, learning, Set.of(), false, own, journal, preferences);
    }

    /** Takes in this person's record from another computer. Their name, face and choices here stay. */
    Person joining(Person other) {
        Journal both = journal.joined(other.journal);
        return new Person(
                id,
                name,
                face,
                learning.joined(other.learning).recounted(both.total()),
                absorbed,
                removed,
                union(identities, other.identities),
                both,
                Journal.merged(preferences, other.preferences, (ours, theirs) -> ours));
    }

    /** Two of the first release's records that had one name. */
    Person withTwin(Person twin) {
        LearnerRecord both = learning.plus(twin.learning);
        return new Person(
                id, name, face, both, absorbed, removed, identities, Journal.before(id, both.counts()), preferences);
    }

    /** Does nothing the second time, so that nothing counts twice. */
    Person absorbing(Person other) {
        Set<PersonId> all = union(absorbed, other.absorbed);
        if (!all.add(other.id)) {
            return this;
        }
        Journal both = journal.joined(other.journal);
        LearnerRecord sum = learning.plus(other.learning);
        return new Person(
                id,
                name,
                face,
                journal.sharesASourceWith(other.journal) ? sum.recounted(both.total()) : sum,
                all,
                removed,
                union(identities, other.identities),
                both,
                preferences);
    }

    /**
     * Undoes {@link #absorbing}.
     *
     * @param before this person before the merge, or null if that was not kept
     */
    Person releasing(Person other, @Nullable Person before) {
        Set<PersonId> rest = new HashSet<>(absorbed);
        rest.removeAll(other.absorbed);
        if (!rest.remove(other.id)) {
            return this;
        }
        Set<String> own = new HashSet<>(identities);
        own.removeAll(other.identities);
        Journal left = journal.sharesASourceWith(other.journal)
                ? journal.without(other.journal, before == null ? Journal.EMPTY : before.journal)
                : journal.withoutTotals(id, other.journal.total());
        LearnerRecord apart = Unmerging.without(learning, other.learning, before == null ? null : before.learning);
        return new Person(id, name, face, apart.recounted(left.total()), rest, removed, own, left, preferences);
    }

    private static <T> Set<T> union(Set<T> one, Set<T> other) {
        Set<T> both = new HashSet<>(one);
        both.addAll(other);
        return both;
    }
}
