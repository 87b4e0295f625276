package org.jadoube.club.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jadoube.rules.Side;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;

class DutchPairingTest {
    private static int difference(List<Side> colours) {
        return 2 * Collections.frequency(colours, Side.WHITE) - colours.size();
    }

    @Property(tries = 150, seed = "32")
    void agreesWithTryingEveryCandidateInTheHandbooksOrder(@ForAll long seed) {
        new RandomEvent(seed, 10).play(lineup -> {
            Pairing pairing = DutchPairing.pair(lineup, new Progress());
            if (lineup.roundsPlayed() == 0 && lineup.present().size() > 7) {
                // One bracket of everyone has too many candidates to list quickly.
                return pairing;
            }
            Set<Set<Integer>> ours = pairing.pairs().stream()
                    .map(pair -> Set.of(pair.white(), pair.black()))
                    .collect(Collectors.toSet());
            if (pairing.bye() != 0) {
                ours.add(Set.of(pairing.bye(), 0));
            }
            assertThat(pairing.breaches().isEmpty() ? ours : Set.of())
                    .as(lineup::toString)
                    .isEqualTo(new HandbookPairing(lineup).pairs());
            return pairing;
        });
    }

    @Property(tries = 60, seed = "33")
    void keepsTheAbsoluteRules(@ForAll long seed) {
        new RandomEvent(seed, 60).play(lineup -> {
            Pairing pairing = DutchPairing.pair(lineup, new Progress());
            assertThat(pairing.breaches()).isEmpty();
            assertThat(RandomEvent.seated(pairing)).containsExactlyInAnyOrderElementsOf(lineup.present());
            for (Pairing.Pair pair : pairing.pairs()) {
                Contender white = lineup.players().get(pair.white() - 1);
                Contender black = lineup.players().get(pair.black() - 1);
                assertThat(white.rounds()).noneMatch(round -> round.played() && round.opponent() == black.id());
                assertThat(lineup.apart()).noneMatch(family -> family.containsAll(Set.of(white.id(), black.id())));
                if (!lineup.lastRound() || Math.max(white.points(), black.points()) <= lineup.roundsPlayed()) {
                    Map.of(white, Side.WHITE, black, Side.BLACK).forEach((player, colour) -> {
                        List<Side> colours = Stream.concat(player.colours().stream(), Stream.of(colour))
                                .toList();
                        assertThat(difference(colours)).isBetween(-2, 2);
                        assertThat(Collections.indexOfSubList(colours, List.of(colour, colour, colour)))
                                .isNegative();
                    });
                }
            }
            if (pairing.bye() != 0) {
                assertThat(lineup.players().get(pairing.bye() - 1).rounds())
                        .noneMatch(round -> !round.played() && round.points() == 2);
            }
            return pairing;
        });
    }

    @Test
    void namesTheLeastThatMustGiveWhenNoRoundIsLegal() {
        List<Contender> players = List.of(
                new Contender(1, List.of(PlayerRound.game(2, Side.WHITE, 2))),
                new Contender(2, List.of(PlayerRound.game(1, Side.BLACK, 0))));
        Pairing nearest =
                DutchPairing.pair(new Lineup(players, Set.of(1, 2), List.of(), Side.WHITE, false), new Progress());
        assertThat(nearest.breaches()).containsExactly(new Pairing.Breach(Pairing.Rule.NO_SECOND_GAME, 1, 2));
        assertThat(nearest.pairs()).extracting(Pairing.Pair::white).containsExactly(2);
    }
}
