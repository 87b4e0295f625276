package org.jadoube.club.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.club.pairing.BergerTable;
import org.jadoube.club.pairing.Contender;
import org.jadoube.club.pairing.DutchPairing;
import org.jadoube.club.pairing.KeizerLadder;
import org.jadoube.club.pairing.Lineup;
import org.jadoube.club.pairing.Pairing;
import org.jadoube.club.pairing.PlayerRound;
import org.jadoube.people.PersonId;
import org.jadoube.rules.Side;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/**
 * A tournament at one moment. Each method gives it after something has happened. Rounds are counted from 0.
 *
 * @param entrants in the order of their pairing numbers
 */
public record Tournament(Terms terms, List<Entrant> entrants, List<Apart> apart, List<TournamentRound> rounds) {
    public static final int MAX_PLAYERS = 1_000;
    public static final int MAX_ROUNDS = 60;

    /** Why the next round cannot be paired. */
    public enum Obstacle {
        RESULTS_MISSING,
        FINISHED,
        TOO_FEW
    }

    public Tournament {
        Objects.requireNonNull(terms);
        entrants = List.copyOf(entrants);
        apart = List.copyOf(apart);
        rounds = List.copyOf(rounds);
        Set<Integer> ids = entrants.stream().map(Entrant::id).collect(Collectors.toSet());
        if (ids.size() < entrants.size() || ids.size() > MAX_PLAYERS || rounds.size() > MAX_ROUNDS) {
            throw new IllegalArgumentException("Impossible numbers of players or rounds");
        }
        for (TournamentRound round : rounds) {
            if (!round.players().allMatch(new HashSet<>(ids)::remove)) {
                throw new IllegalArgumentException("A round has a stranger, or has somebody twice");
            }
        }
    }

    public static Tournament begin(Terms terms) {
        return new Tournament(terms, List.of(), List.of(), List.of());
    }

    public Format format() {
        return terms.format();
    }

    public Entrant entrant(int id) {
        return entrants.stream()
                .filter(entrant -> entrant.id() == id)
                .findFirst()
                .orElseThrow();
    }

    /** 0 if there is no set number. */
    public int plannedRounds() {
        return format().isAllPlayAll()
                ? BergerTable.rounds(entrants.size(), format() == Format.DOUBLE_ALL_PLAY_ALL)
                : terms.rounds();
    }

    /** How many rounds, from the first, have all their results. */
    public int completeRounds() {
        return (int)
                rounds.stream().takeWhile(round -> round.missingResults() == 0).count();
    }

    public boolean hasMoreRounds() {
        return rounds.size() < (plannedRounds() == 0 ? MAX_ROUNDS : Math.min(MAX_ROUNDS, plannedRounds()));
    }

    public boolean isFinished() {
        return !hasMoreRounds() && completeRounds() == rounds.size();
    }

    /** Those who are ticked for the next round. */
    public List<Entrant> present() {
        return entrants.stream()
                .filter(entrant -> entrant.comesTo(rounds.size()))
                .toList();
    }

    public Optional<Obstacle> obstacle() {
        if (completeRounds() < rounds.size()) {
            return Optional.of(Obstacle.RESULTS_MISSING);
        } else if (!hasMoreRounds() && !rounds.isEmpty()) {
            return Optional.of(Obstacle.FINISHED);
        }
        return present().size() < 2 ? Optional.of(Obstacle.TOO_FEW) : Optional.empty();
    }

    /** How many more can enter. Once an all-play-all has begun, only the table's empty place can be taken. */
    public int room() {
        return format().isAllPlayAll() && !rounds.isEmpty()
                ? entrants.size() % 2
                : format().mostPlayers() - entrants.size();
    }

    /** Everyone, with what they did in the rounds that are complete. */
    public List<Contender> contenders() {
        Map<Integer, List<PlayerRound>> records = new HashMap<>();
        for (int index = 0, complete = completeRounds(); index < complete; index++) {
            TournamentRound round = rounds.get(index);
            Map<Integer, PlayerRound> played = new HashMap<>(Map.of(round.bye(), PlayerRound.bye(byePoints())));
            round.boards()
                    .forEach(board -> Stream.of(Side.values())
                            .forEach(side -> played.put(board.player(side), board.playedBy(side))));
            for (Entrant entrant : entrants) {
                records.computeIfAbsent(entrant.id(), id -> new ArrayList<>())
                        .add(played.getOrDefault(
                                entrant.id(),
                                PlayerRound.absence(entrant.absences().getOrDefault(index, 0))));
            }
        }
        return entrants.stream()
                .map(entrant -> new Contender(entrant.id(), records.getOrDefault(entrant.id(), List.of())))
                .toList();
    }

    /** In halves. In an all-play-all everyone rests in turn, so that scores nothing. */
    public int byePoints() {
        return format().isAllPlayAll() ? 0 : PlayerRound.WIN;
    }

    /** Works out the next round, to which there must be no {@link #obstacle}. It can take seconds. */
    public Pairing pairNext(Progress progress) {
        if (format().isAllPlayAll()) {
            return pairByTable();
        }
        Lineup lineup = new Lineup(
                contenders(),
                present().stream().map(Entrant::id).collect(Collectors.toSet()),
                apart.stream()
                        .filter(family -> family.holdsIn(rounds.size()))
                        .map(family -> Set.copyOf(family.players()))
                        .toList(),
                terms.firstColour(),
                rounds.size() + 1 == terms.rounds());
        return format() == Format.SWISS ? DutchPairing.pair(lineup, progress) : KeizerLadder.pair(lineup);
    }

    /** In an all-play-all, whoever is away forfeits their game. The teacher can take that back if it is played later. */
    public Tournament withRound(Pairing pairing) {
        TournamentRound round = TournamentRound.of(pairing);
        for (Pairing.Pair pair : pairing.pairs()) {
            boolean white = entrant(pair.white()).comesTo(rounds.size());
            boolean black = entrant(pair.black()).comesTo(rounds.size());
            if (!white || !black) {
                round = round.withResult(
                        pair.white(),
                        BoardResult.ofMarks(white ? '+' : '-', black ? '+' : '-')
                                .orElseThrow());
            }
        }
        return new Tournament(
                terms,
                entrants,
                apart,
                Stream.concat(rounds.stream(), Stream.of(round)).toList());
    }

    public Tournament withoutLastRound() {
        return new Tournament(terms, entrants, apart, rounds.subList(0, Math.max(0, rounds.size() - 1)));
    }

    public Tournament changingRound(int index, UnaryOperator<TournamentRound> change) {
        return new Tournament(
                terms,
                entrants,
                apart,
                IntStream.range(0, rounds.size())
                        .mapToObj(each -> each == index ? change.apply(rounds.get(each)) : rounds.get(each))
                        .toList());
    }

    public Tournament changingEntrants(UnaryOperator<Entrant> change) {
        return new Tournament(terms, entrants.stream().map(change).toList(), apart, rounds);
    }

    public Tournament changingEntrant(int id, UnaryOperator<Entrant> change) {
        return changingEntrants(entrant -> entrant.id() == id ? change.apply(entrant) : entrant);
    }

    /** A newcomer takes their place by rating, except in a table or on a ladder that is already in use. Nobody enters twice. */
    public Tournament withEntrant(String name, int rating, String group, @Nullable PersonId person) {
        if (room() <= 0 || (person != null && entrants.stream().anyMatch(entrant -> person.equals(entrant.person())))) {
            return this;
        }
        int id = entrants.stream().mapToInt(Entrant::id).max().orElse(0) + 1;
        Entrant added = new Entrant(id, name, rating, group, person, Map.of(), false, "");
        List<Entrant> all = new ArrayList<>(entrants);
        boolean seeded = format() == Format.SWISS || rounds.isEmpty();
        all.add(
                (int) entrants.stream()
                        .takeWhile(entrant -> !seeded || Entrant.SEEDING.compare(entrant, added) <= 0)
                        .count(),
                added);
        return new Tournament(terms, all, apart, rounds);
    }

    /** Whether somebody can be taken off the list. Anyone who has been paired can only withdraw. */
    public boolean mayRemove(int id) {
        return format().isAllPlayAll() ? rounds.isEmpty() : rounds.stream().noneMatch(round -> round.includes(id));
    }

    public Tournament withoutEntrant(int id) {
        return mayRemove(id)
                ? new Tournament(
                        terms,
                        entrants.stream().filter(entrant -> entrant.id() != id).toList(),
                        mayMeetAnyone(id).apart,
                        rounds)
                : this;
    }

    /** The others whom a player must not meet in a round. In an all-play-all, everyone must. */
    public List<Entrant> keptFrom(int id, int round) {
        Set<Integer> family = apart.stream()
                .filter(each -> !format().isAllPlayAll()
                        && each.holdsIn(round)
                        && each.players().contains(id))
                .flatMap(each -> each.players().stream())
                .collect(Collectors.toSet());
        return family.isEmpty()
                ? List.of()
                : entrants.stream()
                        .filter(other -> other.id() != id && family.contains(other.id()))
                        .toList();
    }

    public Tournament keepingApart(Apart family) {
        return new Tournament(
                terms,
                entrants,
                Stream.concat(apart.stream(), Stream.of(family)).distinct().toList(),
                rounds);
    }

    public Tournament mayMeetAnyone(int id) {
        List<Apart> rest = apart.stream()
                .map(family -> new Apart(
                        family.players().stream().filter(player -> player != id).toList(),
                        family.firstRound(),
                        family.lastRound()))
                .filter(family -> family.players().size() > 1)
                .toList();
        return new Tournament(terms, entrants, rest, rounds);
    }

    public Tournament withTerms(Terms changed) {
        return new Tournament(changed, entrants, apart, rounds);
    }

    /** How often two players were put at one board before a round. */
    public int meetings(int one, int other, int beforeRound, boolean withForfeits) {
        return (int) rounds.stream()
                .limit(beforeRound)
                .flatMap(round -> round.boardOf(one).stream())
                .filter(board -> board.has(other)
                        && (withForfeits
                                || board.result() == null
                                || !board.result().isForfeit()))
                .count();
    }

    /** A tournament from a file may have followed another table, which would show as a game too many. */
    private Pairing pairByTable() {
        boolean twice = format() == Format.DOUBLE_ALL_PLAY_ALL;
        Pairing table = BergerTable.pair(entrants.stream().map(Entrant::id).toList(), rounds.size(), twice);
        return new Pairing(
                table.pairs(),
                table.bye(),
                table.pairs().stream()
                        .filter(pair -> meetings(pair.white(), pair.black(), rounds.size(), true)
                                > rounds.size() / BergerTable.rounds(entrants.size(), false))
                        .map(pair -> new Pairing.Breach(Pairing.Rule.NO_SECOND_GAME, pair.white(), pair.black()))
                        .toList());
    }
}
