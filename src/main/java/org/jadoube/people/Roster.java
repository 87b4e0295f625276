package org.jadoube.people;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jadoube.names.PlayerName;
import org.jspecify.annotations.Nullable;

/** Everyone at one moment. It is immutable, and finds a person in the same time however many there are. */
public final class Roster {
    private final List<Person> everyone;
    private final List<Person> people;
    private final Map<PersonId, Person> holders = new HashMap<>();
    private final @Nullable PersonId chosen;
    private volatile @Nullable Map<PlayerName, List<Person>> byName;

    /**
     * @param everyone in order of name, with those who are removed but not those who were merged into another
     * @param chosen who is using the program; null for Guest
     */
    public Roster(List<Person> everyone, @Nullable PersonId chosen) {
        this.everyone = List.copyOf(everyone);
        this.chosen = chosen;
        people = everyone.stream().filter(person -> !person.removed()).toList();
        everyone.forEach(person -> holders.putIfAbsent(person.id(), person));
        everyone.forEach(person -> person.absorbed().forEach(id -> holders.putIfAbsent(id, person)));
    }

    public List<Person> everyone() {
        return everyone;
    }

    /** Everyone who has not been removed. */
    public List<Person> people() {
        return people;
    }

    public List<Person> removed() {
        return everyone.stream().filter(Person::removed).toList();
    }

    /** The id of whoever is using the program, or null for Guest. */
    public @Nullable PersonId chosen() {
        return chosen;
    }

    /** Whoever is using the program, unless that is Guest. */
    public Optional<Person> user() {
        return find(chosen);
    }

    /** Follows a merge. It finds nobody for Guest, or for someone who is removed. */
    public Optional<Person> find(@Nullable PersonId id) {
        return holder(id).filter(person -> !person.removed());
    }

    /** Whoever has this id now, removed or not. */
    public Optional<Person> holder(@Nullable PersonId id) {
        return Optional.ofNullable(holders.get(id));
    }

    public Face spareFace() {
        return Face.spare(people.stream().map(Person::face).toList());
    }

    /** What stands against a name, for a new person or for the one who is being renamed. */
    public Optional<Names.Fault> fault(String name, @Nullable PersonId renamed, String guest) {
        String tidy = Names.tidy(name);
        if (tidy.replaceAll("[\\p{Cf}\\p{M} ]", "").isEmpty()) {
            return Optional.of(Names.Fault.BLANK);
        }
        if (tidy.codePointCount(0, tidy.length()) > Names.LONGEST) {
            return Optional.of(Names.Fault.TOO_LONG);
        }
        if (Names.same(tidy, guest)
                && find(renamed)
                        .filter(person -> Names.same(person.name(), guest))
                        .isEmpty()) {
            return Optional.of(Names.Fault.GUEST);
        }
        boolean unchanged =
                find(renamed).filter(person -> person.name().equals(tidy)).isPresent();
        return called(tidy)
                .filter(other -> !unchanged && !other.id().equals(renamed))
                .map(other -> Names.Fault.TAKEN);
    }

    /** The person whom a name in a game's tags means, whatever its order and accents, if only one can be meant. */
    public Optional<Person> meantBy(String written) {
        Map<PlayerName, List<Person>> known = byName;
        if (known == null) {
            known = people.stream().collect(Collectors.groupingBy(person -> PlayerName.of(person.name())));
            byName = known;
        }
        List<Person> alike = known.getOrDefault(PlayerName.of(written), List.of());
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    public Optional<Person> called(String name) {
        return people().stream()
                .filter(person -> Names.same(person.name(), name))
                .findFirst();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Roster roster
                && Objects.equals(chosen, roster.chosen)
                && everyone.equals(roster.everyone);
    }

    @Override
    public int hashCode() {
        return Objects.hash(everyone, chosen);
    }
}
