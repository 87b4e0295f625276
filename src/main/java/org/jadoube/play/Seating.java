package org.jadoube.play;

import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.people.Names;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Roster;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/** Matches the seats at a board with the people who play here. */
public record Seating(Roster roster) {
    /** The id in a seat, or null for Guest and the computer. A game that was stored with names alone has one too. */
    public static @Nullable PersonId idOf(Player player) {
        if (!player.isPerson()) {
            return null;
        }
        return player.person() != null || player.name().isEmpty() ? player.person() : Names.firstId(player.name());
    }

    /** A seat's time and help, with this person in it. */
    public static Player seated(Person person, Player seat) {
        return seat.withPerson(person.id(), person.name());
    }

    /** The person in a seat, unless that is Guest or the computer. */
    public Optional<Person> personIn(Player player) {
        PersonId id = idOf(player);
        boolean onlyAName =
                id != null && player.person() == null && roster.holder(id).isEmpty();
        return onlyAName ? roster.meantBy(player.name()) : roster.find(id);
    }

    /** Whether a person, or with null Guest, had a seat in a stored game. */
    public boolean played(@Nullable PersonId person, GameSummary game) {
        Optional<PersonId> wanted = roster.find(person).map(Person::id);
        return Stream.of(game.white(), game.black())
                .anyMatch(player ->
                        player.isPerson() && personIn(player).map(Person::id).equals(wanted));
    }

    /** The seat under its person's present name. It falls to Guest if they are gone, unless it is only a name. */
    public Player updated(Player seat) {
        return roster.holder(idOf(seat))
                .map(person -> person.removed() ? seat.withPerson(null, "") : seated(person, seat))
                .orElse(seat.person() == null ? seat : seat.withPerson(null, ""));
    }

    /** The seat with this person in it, or with Guest for null. */
    public Player seat(@Nullable PersonId id, Player seat) {
        return roster.find(id).map(person -> seated(person, seat)).orElse(seat.withPerson(null, ""));
    }

    /** Whoever is using the program takes the one person's seat, or else White's, unless they have a seat already. */
    public MatchSettings withUserSeated(MatchSettings settings) {
        Side side = settings.lonePerson().orElse(Side.WHITE);
        boolean seated = Stream.of(settings.white(), settings.black())
                .anyMatch(player -> player.isPerson() && personIn(player).equals(roster.user()));
        return seated || !settings.hasPerson()
                ? settings
                : settings.withPlayer(side, seat(roster.chosen(), settings.player(side)));
    }

    /** Who should sit at a game, now that people have changed. Once it has begun, only their names follow. */
    public MatchSettings reseated(Match match, boolean userChanged) {
        MatchSettings settings = match.settings();
        boolean begun = match.history().plies() > 0 || match.isBooked();
        for (Side side : Side.values()) {
            Player seat = settings.player(side);
            Player renamed = personIn(seat)
                    .map(person -> seat.withPerson(idOf(seat), person.name()))
                    .orElse(seat);
            settings = settings.withPlayer(side, begun ? renamed : updated(seat));
        }
        return userChanged && !begun ? withUserSeated(settings) : settings;
    }
}
