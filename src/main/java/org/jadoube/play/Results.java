package org.jadoube.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jadoube.engine.opponent.Level;
import org.jadoube.game.Result;
import org.jadoube.people.Earned;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Rating;
import org.jadoube.people.Roster;
import org.jadoube.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * How one person has fared. It is worked out from My games and never stored, so it follows every merge and deletion.
 *
 * @param elsewhere the part of the total that was added from files
 * @param next the opponent to try next
 * @param against by opponent, the most often met first
 * @param ratings before the first rated game and after each one; empty if there has been none
 */
public record Results(
        Tally total, Tally elsewhere, List<Rivalry> against, List<Rating> ratings, Level next, Earned medals) {
    public record Rivalry(Player opponent, Tally tally) {}

    public Optional<Rating> rating() {
        return ratings.isEmpty() ? Optional.empty() : Optional.of(ratings.get(ratings.size() - 1));
    }

    /** For everyone in the roster, from games in the order in which they were played. */
    public static Map<PersonId, Results> of(Roster roster, List<GameSummary> games) {
        Map<PersonId, Ledger> ledgers = new HashMap<>();
        roster.everyone().forEach(person -> ledgers.put(person.id(), new Ledger()));
        for (GameSummary game : games) {
            Seat white = Seat.of(game.white(), roster, ledgers);
            Seat black = Seat.of(game.black(), roster, ledgers);
            white.enter(game, Side.WHITE, black);
            if (!white.isSamePerson(black)) {
                black.enter(game, Side.BLACK, white);
            }
        }
        return ledgers.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().results()));
    }

    private static final class Ledger {
        Tally total = Tally.NONE;
        Tally elsewhere = Tally.NONE;
        Level next = Level.FIRST_STEP;
        Earned medals = Earned.NOTHING;
        final Map<Player, Tally> against = new LinkedHashMap<>();
        final List<Rating> ratings = new ArrayList<>(List.of(Rating.NEWCOMER));

        Results results() {
            return new Results(
                    total,
                    elsewhere,
                    against.entrySet().stream()
                            .map(entry -> new Rivalry(entry.getKey(), entry.getValue()))
                            .sorted(Comparator.comparing(rivalry -> -rivalry.tally.games()))
                            .toList(),
                    ratings.size() > 1 ? List.copyOf(ratings) : List.of(),
                    next,
                    medals);
        }
    }

    /**
     * One side as a game begins. Only a person has a ledger, and only people and our levels have ratings.
     *
     * @param who the player without time or help, and so the same in every game
     */
    private record Seat(
            Player who, @Nullable Ledger ledger, @Nullable Rating rating) {
        static Seat of(Player player, Roster roster, Map<PersonId, Ledger> ledgers) {
            Player bare = new Player(player.name(), player.kind(), null, Set.of());
            Person person = roster.holder(Seating.idOf(player)).orElse(null);
            if (person == null) {
                return new Seat(
                        bare,
                        null,
                        player.kind() instanceof PlayerKind.Computer computer ? Rating.of(computer.level()) : null);
            }
            Ledger ledger = Objects.requireNonNull(ledgers.get(person.id()));
            return new Seat(Seating.seated(person, bare), ledger, ledger.ratings.get(ledger.ratings.size() - 1));
        }

        boolean isSamePerson(Seat other) {
            return ledger != null && ledger.equals(other.ledger);
        }

        void enter(GameSummary game, Side side, Seat other) {
            if (ledger == null) {
                return;
            }
            // A game against oneself is neither won nor lost.
            Result result = isSamePerson(other) ? Result.UNFINISHED : game.result();
            ledger.total = ledger.total.after(result, side);
            if (game.imported()) {
                // Strangers from a website would crowd out the people and opponents who are met here.
                ledger.elsewhere = ledger.elsewhere.after(result, side);
                return;
            }
            ledger.medals = ledger.medals.plus(game.medalFor(side));
            ledger.against.put(
                    other.who,
                    ledger.against.getOrDefault(other.who, Tally.NONE).after(result, side));
            if (rating != null && other.rating != null && result != Result.UNFINISHED && game.rated()) {
                double points = result == Result.DRAW ? 0.5 : result == Result.winFor(side) ? 1 : 0;
                Rating now = rating.after(List.of(new Rating.RatedGame(other.rating, points)));
                ledger.ratings.add(now);
                // A few games say too little for a rating, so until it settles each result moves the suggestion one
                // rung.
                if (!now.isProvisional()) {
                    ledger.next = now.nearestLevel();
                } else if (other.who.kind() instanceof PlayerKind.Computer computer) {
                    ledger.next = computer.level().suggestedAfter(points);
                }
            }
        }
    }
}
