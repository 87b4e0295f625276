package org.jadoube.club;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jadoube.club.tournament.Entrant;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.people.Names;
import org.jadoube.people.People;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.store.Setting;

/** People as a club sees them. A person's group and listed rating are kept in their own record, and so follow them. */
public final class Pupils {
    public static final int LONGEST_GROUP = 30;
    public static final int HIGHEST_RATING = 3999;
    static final Setting<String> GROUP = Setting.text("club-group", "");
    static final Setting<Integer> RATING = Setting.number("club-rating", 0, 0, HIGHEST_RATING);

    private Pupils() {}

    /** Empty if they are in none. */
    public static String groupOf(Person person) {
        return person.choice(GROUP).orElse("");
    }

    public static List<String> groups(Roster roster) {
        return roster.people().stream()
                .map(Pupils::groupOf)
                .filter(group -> !group.isEmpty())
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /** Those in a group, or with an empty name everyone. */
    public static List<Person> in(String group, Roster roster) {
        return roster.people().stream()
                .filter(person -> group.isEmpty() || groupOf(person).equals(group))
                .toList();
    }

    /** Puts pupils in a group, or with an empty name in none, and returns the group's name as it is spelt. */
    public static String move(List<Person> pupils, String group, People people) {
        String known = spelling(group, groups(people.roster()));
        pupils.forEach(pupil -> people.prefer(pupil, GROUP, known));
        return known;
    }

    /** Whoever is here under a name, even if it was typed in another order or without its accents. */
    public static Optional<Person> called(String name, Roster roster) {
        return roster.called(name).or(() -> roster.meantBy(name));
    }

    /** Enters some people in a tournament, as far as it has room. */
    public static Tournament entered(List<Person> players, Tournament before) {
        Tournament after = before;
        for (Person player : players) {
            after = after.withEntrant(player.name(), player.choice(RATING).orElse(0), groupOf(player), player.id());
        }
        return after;
    }

    /** A tournament with its players' present names and groups. Those from a file are matched to people by name. */
    public static Tournament following(Roster roster, Tournament tournament) {
        Set<PersonId> taken = tournament.entrants().stream()
                .map(Entrant::person)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(HashSet::new));
        return tournament.changingEntrants(entrant -> (entrant.person() == null
                        ? roster.meantBy(entrant.name()).filter(person -> taken.add(person.id()))
                        : roster.find(entrant.person()))
                .map(person -> entrant.withPerson(person.id(), person.name(), groupOf(person)))
                .orElse(entrant));
    }

    /** "4b" is the group "4B", if there is one. */
    static String spelling(String typed, Collection<String> groups) {
        String tidy = Names.tidy(typed);
        return groups.stream().filter(tidy::equalsIgnoreCase).findFirst().orElse(tidy);
    }
}
