package org.jadoube.people;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.people.Names.Fault;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.PersonId;
import org.jadoube.play.Player;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * Everyone at one moment.
 *
 * @param everyone in order of name, with those who are removed but not those who were merged into another
 * @param chosen who is using the program; null for Guest
 */
public record Roster(List<Person> everyone, @Nullable PersonId chosen) {
    public Roster {
        everyone = List.copyOf(everyone);
    }

    public List<Person> people() {
        return everyone.stream().filter(person -> !person.removed()).toList();
    }

    public List<Person> removed() {
        return everyone.stream().filter(Person::removed).toList();
    }

    /** Empty for Guest. */
    public Optional<Person> user() {
        return find(chosen);
    }

    /** Follows a merge. Empty for Guest, and for someone who is removed. */
    public Optional<Person> find(@Nullable PersonId id) {
        return holder(id).filter(person -> !person.removed());
    }

    /** The person in a seat, unless that is Guest or the computer. */
    public Optional<Person> find(Player player) {
        return find(idOf(player));
    }

    /** The seat under its person's present name. It falls to Guest if they are gone, unless it is only a name. */
    public Player updated(Player seat) {
        return holder(idOf(seat))
                .map(person -> person.removed() ? seat.withPerson(null, "") : person.seatedAs(seat))
                .orElse(seat.person() == null ? seat : seat.withPerson(null, ""));
    }

    /** The seat with this person in it, or with Guest for null. */
    public Player seating(@Nullable PersonId id, Player seat) {
        return find(id).map(person -> person.seatedAs(seat)).orElse(seat.withPerson(null, ""));
    }

    /** Whoever is using the program takes the one person's seat, or else White's, unless they have a seat already. */
    public MatchSettings withUserSeated(MatchSettings settings) {
        Side side = settings.lonePerson().orElse(Side.WHITE);
        boolean seated = Stream.of(settings.white(), settings.black())
                .anyMatch(player -> player.isPerson() && find(player).equals(user()));
        return seated || !settings.hasPerson()
                ? settings
                : settings.withPlayer(side, seating(chosen, settings.player(side)));
    }

    /** Who should sit at a game, now that people have changed. Once it has begun, only their names follow. */
    public MatchSettings reseated(Match match, boolean userChanged) {
        MatchSettings settings = match.settings();
        boolean begun = match.history().plies() > 0;
        for (Side side : Side.values()) {
            Player seat = settings.player(side);
            Player renamed = find(seat)
                    .map(person -> seat.withPerson(idOf(seat), person.name()))
                    .orElse(seat);
            settings = settings.withPlayer(side, begun ? renamed : updated(seat));
        }
        return userChanged && !begun ? withUserSeated(settings) : settings;
    }

    public Face spareFace() {
        return Face.spare(people().stream().map(Person::face).toList());
    }

    /** What stands against a name, for a new person or for the one who is being renamed. */
    public Optional<Fault> fault(String name, @Nullable PersonId renamed, String guest) {
        String tidy = Names.tidy(name);
        if (tidy.replaceAll("[\\p{Cf}\\p{M} ]", "").isEmpty()) {
            return Optional.of(Fault.BLANK);
        }
        if (tidy.codePointCount(0, tidy.length()) > Names.LONGEST) {
            return Optional.of(Fault.TOO_LONG);
        }
        if (Names.same(tidy, guest)
                && find(renamed)
                        .filter(person -> Names.same(person.name(), guest))
                        .isEmpty()) {
            return Optional.of(Fault.GUEST);
        }
        return called(tidy).filter(other -> !other.id().equals(renamed)).map(other -> Fault.TAKEN);
    }

    public Optional<Person> called(String name) {
        return people().stream()
                .filter(person -> Names.same(person.name(), name))
                .findFirst();
    }

    /** Whoever has this id now, removed or not. */
    Optional<Person> holder(@Nullable PersonId id) {
        return id == null
                ? Optional.empty()
                : everyone.stream()
                        .filter(person -> person.id().equals(id))
                        .findFirst()
                        .or(() -> everyone.stream()
                                .filter(person -> person.absorbed().contains(id))
                                .findFirst());
    }

    static @Nullable PersonId idOf(Player player) {
        if (!player.isPerson()) {
            return null;
        }
        return player.person() != null || player.name().isEmpty() ? player.person() : Names.firstId(player.name());
    }
}
