package org.jadoube.club.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jadoube.club.pairing.Contender;
import org.jadoube.club.pairing.PlayerRound;
import org.jadoube.print.Certificate;
import org.jadoube.rules.Side;
import org.jadoube.task.Progress;
import org.jadoube.text.Table;
import org.junit.jupiter.api.Test;

class TournamentTest {
    private static Tournament of(Format format, String... names) {
        Tournament event = Tournament.begin(new Terms(
                "Cup",
                LocalDate.EPOCH,
                format,
                format == Format.SWISS ? 4 : 0,
                Side.WHITE,
                format.tieBreaks(),
                null,
                List.of()));
        for (String name : names) {
            event = event.withEntrant(name, 0, name.compareTo("C") < 0 ? "4B" : "5A", null);
        }
        return event;
    }

    private static Tournament paired(Tournament event) {
        return event.withRound(event.pairNext(new Progress()));
    }

    /** Plays a round in which the winner of each board is known from its players' ids. */
    private static Tournament played(Tournament before, BiFunction<Integer, Integer, BoardResult> result) {
        Tournament event = paired(before);
        int last = before.rounds().size();
        for (BoardPairing board : event.rounds().get(last).boards()) {
            event = event.changingRound(
                    last,
                    round -> board.result() != null
                            ? round
                            : round.withResult(board.white(), result.apply(board.white(), board.black())));
        }
        return event;
    }

    private static Tournament played(Tournament before) {
        return played(before, (white, black) -> white < black ? BoardResult.WHITE_WINS : BoardResult.BLACK_WINS);
    }

    private static List<String> table(Tournament event) {
        return Standing.of(event).stream()
                .map(each -> each.rank() + " " + each.entrant().name() + " " + each.points())
                .toList();
    }

    @Test
    void aLateEntryIsSeededByRatingAndHasMissedTheRoundsBefore() {
        Tournament event = played(of(Format.SWISS, "A", "B", "C", "D")).withEntrant("Strong", 1500, "", null);
        assertThat(event.entrants()).extracting(Entrant::name).startsWith("Strong", "A");
        assertThat(event.contenders().get(0).rounds()).containsExactly(PlayerRound.absence(0));
        assertThat(paired(event).rounds().get(1).players()).hasSize(5);
        assertThat(event.mayRemove(5)).isTrue();
        assertThat(event.withoutEntrant(1)).isEqualTo(event);
    }

    @Test
    void aRoundCountsOnlyOnceItIsCompleteAndFollowsACorrection() {
        Tournament event = paired(played(of(Format.SWISS, "A", "B", "C", "D")));
        assertThat(event.obstacle()).contains(Tournament.Obstacle.RESULTS_MISSING);
        assertThat(table(event.changingRound(1, round -> round.withResult(1, BoardResult.DRAW))))
                .containsExactly("1 A 1.0", "1 B 1.0", "3 C 0.0", "3 D 0.0");
        assertThat(table(event.changingRound(0, round -> round.withResult(1, BoardResult.BLACK_WINS))))
                .containsExactly("1 B 1.0", "1 C 1.0", "3 A 0.0", "3 D 0.0");
    }

    @Test
    void changesByHandKeepEveryoneOnceAndLoseNoResult() {
        TournamentRound round =
                paired(of(Format.SWISS, "A", "B", "C", "D", "E")).rounds().get(0);
        assertThat(round.withSwapped(3, 5).bye()).isEqualTo(3);
        assertThat(round.without(1).boardOf(3).orElseThrow().has(5)).isTrue();
        assertThat(round.withComputer().withSeated(6).boardOf(5).orElseThrow().black())
                .isEqualTo(6);
        assertThat(round.without(1).withSeated(1).bye()).isEqualTo(1);
        TournamentRound begun = round.withResult(1, BoardResult.WHITE_WINS);
        assertThat(List.of(begun.withSwapped(1, 2), begun.without(3))).containsOnly(begun);
        assertThat(begun.withColoursSwapped(1).boardOf(1).orElseThrow())
                .isEqualTo(new BoardPairing(3, 1, BoardResult.BLACK_WINS, null, true));
    }

    @Test
    void aGameAgainstTheComputerCountsAndIsThatPlayersBye() {
        Tournament event = played(of(Format.SWISS, "A", "B", "C"))
                .changingRound(0, round -> round.withComputer().withResult(3, BoardResult.BLACK_WINS));
        assertThat(event.contenders().get(2).points()).isZero();
        assertThat(event.pairNext(new Progress()).bye()).isEqualTo(2);
        assertThat(event.changingRound(0, round -> round.withoutComputer(3))
                        .contenders()
                        .get(2)
                        .points())
                .isEqualTo(2);
    }

    @Test
    void siblingsAreKeptApartAndTheReasonIsGiven() {
        Tournament event = paired(of(Format.SWISS, "A", "B", "C", "D").keepingApart(Apart.always(List.of(1, 3))));
        assertThat(TournamentText.whyPaired(
                        event, 0, event.rounds().get(0).boardOf(1).orElseThrow()))
                .startsWith(
                        "A and D both had no points. In strict order A would have met C, but those two are kept apart.");
        Tournament forced = event.changingRound(0, round -> round.withSwapped(3, 4));
        assertThat(TournamentText.whyPaired(
                        forced, 0, forced.rounds().get(0).boardOf(1).orElseThrow()))
                .isEqualTo("This board was arranged by hand. These two were to be kept apart.");
    }

    @Test
    void aRoundThatCannotBePairedSaysWhy() {
        Tournament event = played(played(played(of(Format.SWISS, "A", "B", "C", "D"))));
        assertThat(TournamentText.breaches(event, event.pairNext(new Progress())))
                .startsWith("No pairing of round 4 keeps all the rules.")
                .contains("would play each other again.");
    }

    @Test
    void inAnAllPlayAllAnAbsenceIsAForfeitAndDirectEncounterComesFirst() {
        Tournament event = of(Format.ALL_PLAY_ALL, "A", "B", "C", "D", "E")
                .changingEntrant(5, entrant -> entrant.withWithdrawn(true));
        Set<List<Integer>> wins =
                Set.of(List.of(2, 1), List.of(1, 3), List.of(1, 4), List.of(2, 3), List.of(4, 2), List.of(3, 4));
        while (!event.isFinished()) {
            event = played(
                    event,
                    (white, black) ->
                            wins.contains(List.of(white, black)) ? BoardResult.WHITE_WINS : BoardResult.BLACK_WINS);
        }
        assertThat(table(event)).containsExactly("1 B 3.0", "2 A 3.0", "3 C 2.0", "4 D 2.0", "5 E 0.0");
        assertThat(TournamentText.whyPlaced(event, Standing.of(event), 1))
                .isEqualTo(
                        "A and B both have 3 points, but A did less well in the games between the players who are level.");
        assertThat(TournamentTables.crosstable(event, Standing.of(event)).rows().get(0))
                .extracting(Table.Cell::text)
                .containsExactly("1", "B", "3", "×", "1", "1", "0", "+");
        assertThat(Standing.within("5A", Standing.of(event)))
                .extracting(Standing::rank)
                .containsExactly(1, 2, 3);
        assertThat(Certificates.of(event, LocalDate.EPOCH))
                .extracting(Certificate::name, Certificate::deed, Certificate::starred)
                .containsExactly(
                        tuple("B", "took 1st place in Cup", List.of("Best in 4B")),
                                tuple("A", "took 2nd place in Cup", List.of()),
                        tuple("C", "took 3rd place in Cup", List.of("Best in 5A")),
                                tuple("D", "played in Cup", List.of()));
    }

    @Test
    void directEncounterInASwissNeedsNoMissingGameThatCouldChangeIt() {
        List<Contender> tied = List.of(
                new Contender(1, List.of(PlayerRound.game(2, Side.WHITE, 2), PlayerRound.game(3, Side.BLACK, 2))),
                new Contender(2, List.of(PlayerRound.game(1, Side.BLACK, 0), PlayerRound.bye(2))),
                new Contender(3, List.of(PlayerRound.bye(2), PlayerRound.game(1, Side.WHITE, 0))),
                new Contender(4, List.of(PlayerRound.absence(2), PlayerRound.absence(2))));
        TieBreakValues values = new TieBreakValues(tied, false);
        assertThat(values.of(TieBreak.DIRECT_ENCOUNTER, tied.subList(0, 3))).containsExactly(1.0, 2.0, 2.0);
        assertThat(values.of(TieBreak.DIRECT_ENCOUNTER, tied)).containsOnly(0.0);
    }

    @Test
    void aLadderGoesOnWithWhoeverComes() {
        Tournament event =
                played(of(Format.KEIZER, "A", "B", "C", "D").changingEntrant(1, entrant -> entrant.withAbsence(0, 0)));
        assertThat(event.hasMoreRounds()).isTrue();
        assertThat(TournamentText.whyPlaced(event, Standing.of(event), 0))
                .startsWith("B is 1st with a score of 9.0: 5.0 for");
    }
}
