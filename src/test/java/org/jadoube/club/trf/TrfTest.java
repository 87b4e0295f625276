package org.jadoube.club.trf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.club.pairing.Pairing;
import org.jadoube.club.tournament.BoardResult;
import org.jadoube.club.tournament.Standing;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentRound;
import org.jadoube.club.tournament.TournamentText;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrfTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 9);

    /** Four players after one round, with the fourth away from the next. */
    private static final String SMALL = """
            012 Small
            142 3
            152 W
            001    1 w WM Okafor, Ada                       1500 ENG    12345678 2014/01/02  1.0    1     3 w 1
            001    2      Ben                               1400                             0.5    2     4 b =
            001    3      Chloé Müller                      1300                             0.0    4     1 b 0
            001    4      Dev                                                                0.5    3     2 w =  0000 - H
            """;

    static Stream<Path> events() throws Exception {
        try (Stream<Path> files = Files.list(
                Path.of(TrfTest.class.getResource("/org/jadoube/swiss").toURI()))) {
            return files.filter(file -> file.toString().endsWith(".trf")).sorted().toList().stream();
        }
    }

    private static Tournament read(String text) throws TrfException {
        return TrfFile.read(text, TODAY).tournament();
    }

    /** The files were paired by bbpPairings 6.0.0. */
    @ParameterizedTest
    @MethodSource("events")
    void everyRoundIsPairedAsFidesReferenceProgramPairedIt(Path file) throws IOException {
        for (Tournament event = read(Files.readString(file));
                !event.rounds().isEmpty();
                event = event.withoutLastRound()) {
            TournamentRound played = event.rounds().get(event.rounds().size() - 1);
            Pairing ours = event.withoutLastRound().pairNext(new Progress());
            assertThat(ours.bye()).isEqualTo(played.bye());
            assertThat(ours.pairs().stream().map(pair -> List.of(pair.white(), pair.black())))
                    .containsExactlyInAnyOrderElementsOf(played.boards().stream()
                            .map(board -> List.of(board.white(), board.black()))
                            .toList());
            Tournament again = event.withoutLastRound().withRound(ours);
            int round = again.rounds().size() - 1;
            assertThat(again.rounds().get(round).boards())
                    .allSatisfy(board -> assertThat(TournamentText.whyPaired(again, round, board))
                            .contains(
                                    again.entrant(board.white()).name(),
                                    again.entrant(board.black()).name())
                            .doesNotContain("{", "another player"));
        }
    }

    /** The values are from FIDE's TieBreakServer. */
    @ParameterizedTest
    @MethodSource("events")
    void theTieBreaksAreFides(Path file) throws IOException {
        Tournament event = read(Files.readString(file));
        Map<Integer, List<Double>> wanted = Files.readAllLines(file.resolveSibling("standings.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .filter(row -> row[0].equals(file.getFileName().toString()))
                .collect(Collectors.toMap(
                        row -> Integer.valueOf(row[1]),
                        row -> Stream.of(row).skip(2).map(Double::valueOf).toList()));
        List<Standing> standings = Standing.of(event);
        assertThat(standings).hasSize(wanted.size()).allSatisfy(standing -> {
            assertThat(Stream.concat(
                            Stream.of(standing.points()),
                            standing.tieBreaks().stream().limit(3)))
                    .containsExactlyElementsOf(wanted.get(standing.entrant().id()));
            assertThat(TournamentText.whyPlaced(event, standings, standings.indexOf(standing)))
                    .startsWith(standing.entrant().name())
                    .doesNotContain("{");
        });
    }

    @ParameterizedTest
    @EnumSource(TrfWriter.Form.class)
    void whatIsWrittenReadsBackTheSame(TrfWriter.Form form) throws Exception {
        for (String text : List.of(
                SMALL + "XXP 1 2\n102 The arbiter\n",
                Files.readString(events().findFirst().orElseThrow()))) {
            Tournament event = read(text);
            String written = new TrfWriter(event, form).text();
            Tournament again = read(written);
            assertThat(again.terms()).isEqualTo(event.terms());
            assertThat(again.entrants()).isEqualTo(event.entrants());
            assertThat(again.rounds()).isEqualTo(event.rounds());
            assertThat(again.keptFrom(1, 1)).isEqualTo(event.keptFrom(1, 1));
            assertThat(written).contains(form == TrfWriter.Form.OF_2016 ? "XXR" : "192 FIDE_DUTCH");
        }
        assertThat(new TrfWriter(read(SMALL), form).text())
                .contains(SMALL.lines().toList().get(3));
    }

    @Test
    void aFileAsOtherProgramsSaveItReadsTheSame() throws TrfException {
        assertThat(List.of(
                        SMALL.replace('\n', '\r'),
                        SMALL.replace("\n", "   \r\n\r\n"),
                        SMALL.replace("142 3", "XXR 3").replace("152 W", "XXC white1"),
                        SMALL.replace("152 W\n", "### a comment\n162  W 1.0    D 0.5\n"),
                        SMALL.replace("  0000 - H", "") + "240 H 002    4\n",
                        SMALL.replace("Müller  ", "Müller"),
                        SMALL.replace("3 w 1", "3 W 1").replace("- H", "- h"),
                        SMALL.replace("  1.0  ", "  9.0  ")))
                .allSatisfy(text -> assertThat(read(text)).isEqualTo(read(SMALL)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', ignoreLeadingAndTrailingWhitespace = false, textBlock = """
            1 b 0|1 b 1|4|results of players 1 and 3 do not fit
            3 w 1|3 w 0|4|results of players 1 and 3 do not fit
            1 b 0|1 w 0|4|colours of players 1 and 3 do not fit
            1 b 0|2 b 0|4|line 6 does not say so
            3 w 1|9 w 1|4|no player with the number 9
            3 w 1|1 w 1|4|their own opponent
            3 w 1|3 w U|4|stands for a bye
            3 w 1|3  w 1|4|Round 1 is out of line
            001    2|001    1|5|already the player's on line 4
            001    2|001   x2|5|should hold a player's number
            001    2|01    2|5|does not begin with 001
            1400|14OO|5|should hold a rating
            142 3|142 three|2|whole number
            142 3|142 61|2|more than 60 rounds
            152 W|152 X|3|should be W or B
            152 W|162  W 3.0|3|changes the scoring
            152 W|192 FIDE_TEAM|3|between teams
            152 W|260 001 003    1    7|3|no player with the number 7
            152 W|240 H 001    1|3|was paired in it
            """)
    void aFaultIsRefusedWithItsLineAndCause(String sound, String faulty, int line, String cause) {
        assertThatThrownBy(() -> read(SMALL.replace(sound, faulty)))
                .isInstanceOfSatisfying(
                        TrfException.class,
                        refused -> assertThat(refused.fault().text())
                                .startsWith("Line " + line + ": ")
                                .contains(cause));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"192 FIDE_DUBOV", "192 FIDE_DUTCH_2017", "250       1.0 001 002    1    2", "XXA    1  1.0"})
    void aSystemThatWeDoNotHaveIsNotPairedInSilence(String line) throws TrfException {
        assertThat(TrfFile.read(SMALL + line, TODAY).againstPairing())
                .extracting(TrfFault::line)
                .containsExactly(8);
    }

    @Test
    void aGameThatBothLostIsTakenWhereThePointsBearItOut() throws TrfException {
        assertThat(read(SMALL.replace("1.0    1     3 w 1", "0.0    1     3 w 0"))
                        .rounds()
                        .get(0)
                        .boards()
                        .get(0)
                        .result())
                .isEqualTo(BoardResult.BOTH_LOSE);
    }

    @Test
    void tooManyPlayersAreRefused() {
        String text = IntStream.rangeClosed(1, Tournament.MAX_PLAYERS + 1)
                .mapToObj(number -> String.format(Locale.ROOT, "001 %4d      Player\n", number))
                .collect(Collectors.joining());
        assertThatThrownBy(() -> read(text)).hasMessageContaining("more than 1,000 players");
    }
}
