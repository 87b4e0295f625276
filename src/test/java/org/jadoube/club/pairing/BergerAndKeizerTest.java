package org.jadoube.club.pairing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jadoube.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BergerAndKeizerTest {
    private static String row(int players, int round, boolean twice) {
        return BergerTable.pair(IntStream.rangeClosed(1, players).boxed().toList(), round, twice).pairs().stream()
                .map(pair -> pair.white() + "-" + pair.black())
                .collect(Collectors.joining(" "));
    }

    @Test
    void theTableForSixIsFides() {
        assertThat(IntStream.range(0, 5).mapToObj(round -> row(6, round, false)))
                .containsExactly("1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1");
        assertThat(BergerTable.pair(List.of(1, 2, 3, 4, 5), 1, false).bye()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 6, 9, 14})
    void inADoubleTableEveryoneHasEachColourAgainstEveryoneAndNoneThreeTimesRunning(int players) {
        List<String> games = IntStream.range(0, BergerTable.rounds(players, true))
                .mapToObj(round -> row(players, round, true))
                .flatMap(row -> Stream.of(row.split(" ", -1)))
                .toList();
        assertThat(games).doesNotHaveDuplicates().hasSize(players * (players - 1));
        for (int player = 1; player <= players && players > 4; player++) {
            String id = Integer.toString(player);
            assertThat(games.stream()
                            .filter(game -> List.of(game.split("-", -1)).contains(id))
                            .map(game -> game.startsWith(id + "-") ? "w" : "b")
                            .collect(Collectors.joining()))
                    .doesNotContain("www", "bbb");
        }
    }

    @Test
    void aLadderIsScoredFromTheValuesOfItsRungs() {
        // The four rungs are worth 6, 5, 4 and 3. The second beats the first, the third has the bye, and the fourth is
        // away.
        List<Contender> players = List.of(
                new Contender(1, List.of(PlayerRound.game(2, Side.BLACK, 0))),
                new Contender(2, List.of(PlayerRound.game(1, Side.WHITE, 2))),
                new Contender(3, List.of(PlayerRound.bye(2))),
                new Contender(4, List.of(PlayerRound.absence(0))));
        assertThat(KeizerLadder.rungs(players))
                .extracting(KeizerLadder.Rung::player, KeizerLadder.Rung::score)
                .containsExactly(tuple(2, 66), tuple(3, 40), tuple(1, 36), tuple(4, 24));
        assertThat(KeizerLadder.pair(new Lineup(players, Set.of(1, 2, 3, 4), List.of(), Side.WHITE, false))
                        .pairs())
                .extracting(Pairing.Pair::white, Pairing.Pair::black)
                .containsExactly(tuple(3, 2), tuple(1, 4));
    }

    @Property(tries = 30, seed = "34")
    void aLadderSeatsWhoeverComesAndRepeatsNoRecentGame(@ForAll long seed) {
        new RandomEvent(seed, 40).play(lineup -> {
            Pairing pairing = KeizerLadder.pair(lineup);
            assertThat(RandomEvent.seated(pairing)).containsExactlyInAnyOrderElementsOf(lineup.present());
            for (Pairing.Pair pair : pairing.pairs()) {
                assertThat(lineup.keptFrom(pair.white())).doesNotContain(pair.black());
                assertThat(lineup.players().get(pair.white() - 1).rounds().stream()
                                .skip(Math.max(0, lineup.roundsPlayed() - 4)))
                        .noneMatch(round -> round.played() && round.opponent() == pair.black());
            }
            return pairing;
        });
    }
}
