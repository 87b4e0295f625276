package org.jadoube.people;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Joins the people of another data folder to those here. Doing it again changes nothing. */
public final class PeopleJoin {
    /** Somebody there who has the name of somebody here, and is not known to be the same person. */
    public record Namesake(Person there, Person here) {}

    public enum Outcome {
        ADDED,
        JOINED,
        UNCHANGED,
        /** They have a name that was taken, so a number has been put after it. */
        KEPT_APART,
        /** Their record was joined, but they have been removed here. */
        IN_BIN
    }

    public record Arrival(Person there, Person here, Outcome outcome) {}

    private final People people;
    private final Roster there;

    public PeopleJoin(People people, Roster there) {
        this.people = people;
        this.there = there;
    }

    /** Each arrival's id here, by their id there. */
    public static Map<PersonId, PersonId> ids(List<Arrival> arrivals) {
        return arrivals.stream().collect(Collectors.toMap(arrival -> arrival.there.id(), arrival -> arrival.here.id()));
    }

    /** Those about whom somebody must be asked. */
    public List<Namesake> namesakes() {
        return there.people().stream()
                .filter(person -> known(person).isEmpty())
                .flatMap(person -> namesakeOf(person).map(here -> new Namesake(person, here)).stream())
                .toList();
    }

    /**
     * Joins everyone who has not been removed there. It blocks.
     *
     * @param same the ids there of the namesakes who are the same person as here
     */
    public List<Arrival> run(Set<PersonId> same) {
        people.load();
        return run(namesakes().stream()
                .filter(namesake -> same.contains(namesake.there.id()))
                .collect(Collectors.toMap(namesake -> namesake.there.id(), namesake -> namesake.here.id())));
    }

    /**
     * Joins everyone who has not been removed there. It blocks.
     *
     * @param same who some of those there are here, whatever they are called
     */
    public List<Arrival> run(Map<PersonId, PersonId> same) {
        List<Arrival> arrivals = new ArrayList<>();
        for (Person person : there.people()) {
            Optional<Person> match = known(person).or(() -> people.roster().find(same.get(person.id())));
            arrivals.add(match.isPresent() ? join(person, match.get()) : add(person));
        }
        if (people.roster().chosen() != null && people.roster().user().isEmpty()) {
            // The stand-in has made way for those who have arrived.
            people.choose(arrivals.stream()
                    .filter(arrival -> arrival.there.id().equals(there.chosen()))
                    .map(arrival -> arrival.here.id())
                    .findFirst()
                    .orElse(null));
        }
        return arrivals;
    }

    private Arrival join(Person person, Person here) {
        // Two people who were merged there stay two here.
        Set<String> own = new HashSet<>(person.identities());
        recorded().filter(other -> !other.id().equals(here.id())).forEach(other -> own.removeAll(other.identities()));
        Person incoming = person.arriving(here.id(), here.name(), own);
        Person joined = here.joining(incoming);
        people.change(here, old -> old.joining(incoming));
        boolean news =
                !joined.learning().equals(here.learning()) || !joined.journal().equals(here.journal());
        return new Arrival(person, here, here.removed() ? Outcome.IN_BIN : news ? Outcome.JOINED : Outcome.UNCHANGED);
    }

    private Arrival add(Person person) {
        String name = person.name();
        for (int number = 2; isTaken(name); number++) {
            name = StringUtils.left(person.name(), Names.LONGEST - 6) + " (" + number + ")";
        }
        Person here = person.arriving(people.freeId(name), name, person.identities());
        people.change(here, old -> old);
        return new Arrival(person, here, name.equals(person.name()) ? Outcome.ADDED : Outcome.KEPT_APART);
    }

    private boolean isTaken(String name) {
        return recorded().anyMatch(other -> !other.removed() && Names.same(other.name(), name));
    }

    /** Whoever here is known to be this person from there. */
    public Optional<Person> known(Person person) {
        return recorded().filter(person::isSameAs).min(Comparator.comparing(Person::removed));
    }

    /** Somebody here who is known to be another person there is no namesake. */
    private Optional<Person> namesakeOf(Person person) {
        return recorded()
                .filter(here -> !here.removed()
                        && Names.same(here.name(), person.name())
                        && there.people().stream().noneMatch(here::isSameAs))
                .findFirst();
    }

    private Stream<Person> recorded() {
        return people.recorded().everyone().stream();
    }
}
