package org.jadoube.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.engine.opponent.Level;
import org.jadoube.game.Result;
import org.jadoube.people.Earned;
import org.jadoube.people.Face;
import org.jadoube.people.Journal;
import org.jadoube.people.LearnerRecord;
import org.jadoube.people.Medal;
import org.jadoube.people.Person;
import org.jadoube.people.PersonId;
import org.jadoube.people.Rating;
import org.jadoube.people.Roster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsTest {
    private static final Person MIA = person("mia", "Mia", Face.SUN);
    private static final Person TOM = person("tom", "Tom", Face.CAP);
    private static final Roster BOTH = new Roster(List.of(MIA, TOM), null);

    private static Player seat(Person person) {
        return Seating.seated(person, Player.DEFAULT);
    }

    private static Player level(int number) {
        return new Player("Level " + number, new PlayerKind.Computer(Level.of(number)), null, Set.of());
    }

    private static GameSummary game(Player white, Player black, Result result) {
        return new GameSummary(white, black, result, true, false, false, null);
    }

    /** The worked example in Glickman's paper, which rounds as it goes. */
    @Test
    void glickmansExample() {
        Rating after = new Rating(1500, 200, 0.06)
                .after(List.of(
                        new Rating.RatedGame(new Rating(1400, 30, 0.06), 1),
                        new Rating.RatedGame(new Rating(1550, 100, 0.06), 0),
                        new Rating.RatedGame(new Rating(1700, 300, 0.06), 0)));
        assertThat(after.value()).isCloseTo(1464.06, within(0.02));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
        assertThat(after.volatility()).isCloseTo(0.059996, within(0.000001));
    }

    @ParameterizedTest
    @ValueSource(ints = {300, 700, 1500})
    void aRatingFindsThePlayersStrength(int strength) {
        Random random = new Random(strength);
        List<GameSummary> games = IntStream.range(0, 400)
                .mapToObj(game -> new Rating(strength, 0, 0).nearestLevel().shifted(random.nextInt(3) - 1))
                .map(level -> game(
                        seat(MIA),
                        new Player(level.code(), new PlayerKind.Computer(level), null, Set.of()),
                        random.nextDouble() < 1 / (1 + Math.pow(10, (level.rating() - strength) / 400.0))
                                ? Result.WHITE_WINS
                                : Result.BLACK_WINS))
                .toList();
        List<Rating> ratings = Results.of(BOTH, games).get(MIA.id()).ratings();
        assertThat(ratings.subList(100, 400).stream()
                        .mapToDouble(Rating::value)
                        .average()
                        .orElseThrow())
                .isCloseTo(strength, within(60.0));
        assertThat(List.of(ratings.get(3).isProvisional(), ratings.get(400).isProvisional()))
                .containsExactly(true, false);
    }

    @Test
    void aRatingNeverFallsBelowOneHundred() {
        Level easiest = Level.values()[0];
        var opponent = new Player(easiest.code(), new PlayerKind.Computer(easiest), null, Set.of());
        List<GameSummary> losses = Collections.nCopies(5, game(seat(MIA), opponent, Result.BLACK_WINS));
        List<Rating> ratings = Results.of(BOTH, losses).get(MIA.id()).ratings();
        assertThat(ratings).extracting(Rating::value).endsWith(100.0).allMatch(value -> value >= 100);
    }

    @Test
    void bothRatingsMoveFromWhereTheyStoodBeforeTheGame() {
        Map<PersonId, Results> results = Results.of(BOTH, List.of(game(seat(MIA), seat(TOM), Result.BLACK_WINS)));
        double gain = results.get(TOM.id()).rating().orElseThrow().value() - 600;
        assertThat(gain)
                .isPositive()
                .isCloseTo(600 - results.get(MIA.id()).rating().orElseThrow().value(), within(1e-9));
    }

    @Test
    void everyGameCountsButNotEveryGameIsRated() {
        Results mia = Results.of(
                        BOTH,
                        List.of(
                                game(seat(MIA), Player.DEFAULT, Result.WHITE_WINS),
                                game(
                                        new Player("Fish", new PlayerKind.Outside("Fish"), null, Set.of()),
                                        seat(MIA),
                                        Result.WHITE_WINS),
                                game(level(1), seat(MIA), Result.UNFINISHED),
                                new GameSummary(seat(MIA), level(1), Result.DRAW, false, false, false, null),
                                game(seat(TOM), level(1), Result.DRAW)))
                .get(MIA.id());
        assertThat(mia.total()).isEqualTo(new Tally(1, 1, 1, 1));
        assertThat(mia.rating()).isEmpty();
        assertThat(mia.against())
                .map(rivalry -> Map.entry(rivalry.opponent().name(), rivalry.tally()))
                .containsExactly(
                        Map.entry("Level 1", new Tally(0, 1, 0, 1)),
                        Map.entry("", new Tally(1, 0, 0, 0)),
                        Map.entry("Fish", new Tally(0, 0, 1, 0)));
    }

    @Test
    void gamesFollowARenameAndAMergeAndOneAgainstOneselfCountsOnce() {
        Roster merged = new Roster(
                List.of(new Person(
                        MIA.id(),
                        "Amelia",
                        Face.SUN,
                        LearnerRecord.EMPTY,
                        Set.of(TOM.id()),
                        false,
                        Set.of(),
                        Journal.EMPTY,
                        Map.of())),
                null);
        Results results = Results.of(
                        merged,
                        List.of(
                                game(Player.DEFAULT.withName("MIA"), level(2), Result.WHITE_WINS),
                                game(level(2), seat(TOM), Result.WHITE_WINS),
                                game(seat(MIA), seat(TOM), Result.WHITE_WINS)))
                .get(MIA.id());
        assertThat(results.total()).isEqualTo(new Tally(1, 0, 1, 1));
        assertThat(results.ratings()).hasSize(3);
    }

    @Test
    void theNextOpponentIsARungFromTheLastUntilTheRatingSettles() {
        assertThat(Results.of(BOTH, List.of()).get(MIA.id()).next()).isEqualTo(Level.FIRST_STEP);
        GameSummary won = game(seat(MIA), level(2), Result.WHITE_WINS);
        GameSummary lost = game(seat(MIA), level(2), Result.BLACK_WINS);
        assertThat(Results.of(BOTH, List.of(won)).get(MIA.id()).next()).isEqualTo(Level.THREE);
        assertThat(Results.of(BOTH, List.of(won, lost)).get(MIA.id()).next()).isEqualTo(Level.ONE);
        List<GameSummary> even = IntStream.range(0, 30)
                .mapToObj(game -> game % 2 == 0 ? won : lost)
                .toList();
        assertThat(Results.of(BOTH, even).get(MIA.id()).next()).isEqualTo(Level.TWO);
    }

    @Test
    void aWinFromTheUsualStartEarnsAMedalWhichIsGoldWithNoHelp() {
        List<GameSummary> games = List.of(
                new GameSummary(seat(MIA), level(1), Result.WHITE_WINS, true, true, false, null),
                new GameSummary(level(2), seat(MIA), Result.BLACK_WINS, true, false, false, null),
                new GameSummary(seat(MIA), level(2), Result.WHITE_WINS, true, true, false, null),
                new GameSummary(seat(MIA), level(3), Result.WHITE_WINS, false, false, false, null),
                new GameSummary(seat(MIA), level(4), Result.DRAW, true, false, false, null));
        Earned medals =
                Results.of(new Roster(List.of(MIA), null), games).get(MIA.id()).medals();
        assertThat(Stream.of(1, 2, 3, 4).map(number -> Medal.against(Level.of(number), medals)))
                .containsExactly(Medal.SILVER, Medal.GOLD, Medal.NONE, Medal.NONE);
    }

    static Person person(String id, String name, Face face) {
        return new Person(
                new PersonId(id), name, face, LearnerRecord.EMPTY, Set.of(), false, Set.of(), Journal.EMPTY, Map.of());
    }
}
