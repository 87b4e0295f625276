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
    /** An id that nobody here has, so that a name in a game from elsewhere is not taken for one of theirs. */
    static final PersonId STRANGER = new PersonId("elsewhere-0");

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
        return isIn(person, game.white()) || isIn(person, game.black());
    }

    /** Whether a person, or with null Guest, is in a seat. */
    public boolean isIn(@Nullable PersonId person, Player seat) {
        return seat.isPerson()
                && !STRANGER.equals(seat.person())
                && personIn(seat).map(Person::id).equals(roster.find(person).map(Person::id));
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
