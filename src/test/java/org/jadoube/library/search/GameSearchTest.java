package org.jadoube.library.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jadoube.engine.TestGames;
import org.jadoube.game.GameDate;
import org.jadoube.library.CollectionTest;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.index.NumberRange;
import org.jadoube.library.search.GameSearch.PlayerColour;
import org.jadoube.library.search.GameSearch.SearchField;
import org.jadoube.library.search.GameSearch.Verdict;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameSearchTest extends CollectionTest {
    private static final String GAMES = """
            [White "Müller, Jo"] [Black "Zed"] [WhiteElo "1900"] [BlackElo "1200"] [Date "1999.??.??"] [Event "Open"]
            1. e4 c5 2. Nf3 {A quiet move} 1-0

            [White "Zed"] [Black "Müller, Jo"] [WhiteElo "950"] [BlackElo "1850"] [Date "2001.03.09"] [Event "Club"]
            1. Nf3 c5 2. e4 (2. c4 {Très quiet}) ½-½

            [White "adams"] [Black "Muller, Al"] [Event "Club open"]
            1. d4 d5 {quiet} 2. c4 {move} 0-1
            """;

    private GameCollection games;

    @BeforeEach
    void open() throws IOException {
        games = collection(GAMES);
    }

    private int[] found(GameQuery query) throws IOException {
        return new GameFinder(games).select(query, new Progress());
    }

    private int[] found(GameSearch search) throws IOException {
        return found(GameQuery.ALL.with(search));
    }

    private static GameSearch search(
            String player, PlayerColour seat, Verdict verdict, NumberRange dates, NumberRange ratings) {
        return new GameSearch(Map.of(SearchField.PLAYER, player), seat, verdict, dates, ratings, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ANYWHERE | MULLER 1999 | [0]
            ANYWHERE | muller 2000 | []
            ANYWHERE | ½           | [1]
            PLAYER   | jo muller   | [0, 1]
            PLAYER   | zed muller  | []
            PLAYER   | ed          | []
            EVENT    | open        | [0, 2]
            OPENING  | gambit      | [2]
            OPENING  | sicilian    | [0, 1]
            OPENING  | b27         | [0, 1]
            OPENING  | D00-D69     | [2]
            COMMENTS | quiet move  | [0, 2]
            COMMENTS | tres        | [1]
            COMMENTS | zed         | []
            """)
    void wordsAreSoughtInTheirFieldWhateverTheirCaseAndAccents(SearchField field, String words, String expected)
            throws IOException {
        assertThat(Arrays.toString(found(GameSearch.ALL.with(field, words)))).isEqualTo(expected);
    }

    @Test
    void colourResultAndRatingAreThoseOfTheNamedPlayer() throws IOException {
        NumberRange any = NumberRange.ANY;
        assertThat(found(search("muller", PlayerColour.BLACK, Verdict.ANY, any, any)))
                .containsExactly(1, 2);
        assertThat(found(search("muller", PlayerColour.EITHER, Verdict.WON, any, any)))
                .containsExactly(0, 2);
        assertThat(found(search("zed", PlayerColour.EITHER, Verdict.LOST, any, any)))
                .containsExactly(0);
        assertThat(found(search("", PlayerColour.EITHER, Verdict.DRAW, any, any)))
                .containsExactly(1);
        assertThat(found(search("zed", PlayerColour.EITHER, Verdict.ANY, any, new NumberRange(0, 1000))))
                .containsExactly(1);
        assertThat(found(search("", PlayerColour.EITHER, Verdict.ANY, any, new NumberRange(1000, 2000))))
                .containsExactly(0);
    }

    @Test
    void aPartDateIsInAnyRangeThatItMayBeIn() throws IOException {
        assertThat(found(search(
                        "",
                        PlayerColour.EITHER,
                        Verdict.ANY,
                        GameDate.of("1999.06").map(NumberRange::of).orElseThrow(),
                        NumberRange.ANY)))
                .containsExactly(0);
        assertThat(found(search(
                        "",
                        PlayerColour.EITHER,
                        Verdict.ANY,
                        GameDate.of("2001").map(NumberRange::of).orElseThrow(),
                        NumberRange.ANY)))
                .containsExactly(1);
        assertThat(List.of("2023.02.29", "2024.13", "31/02/2024"))
                .allMatch(date -> GameDate.of(date).isEmpty());
    }

    @Test
    void aPositionCombinesWithFields() throws IOException {
        GameQuery sicilian = GameQuery.ALL.at(TestGames.after("e4 c5 Nf3").position());
        assertThat(found(sicilian)).containsExactly(0, 1);
        assertThat(found(sicilian.with(GameSearch.ALL.with(SearchField.EVENT, "club"))))
                .containsExactly(1);
    }

    @Test
    void sortsWithEmptyCellsLast() throws IOException {
        assertThat(found(GameQuery.ALL.sortedBy(GameColumn.WHITE, false))).containsExactly(2, 0, 1);
        assertThat(found(GameQuery.ALL.sortedBy(GameColumn.WHITE_RATING, false)))
                .containsExactly(1, 0, 2);
        assertThat(found(GameQuery.ALL.sortedBy(GameColumn.WHITE_RATING, true))).containsExactly(0, 1, 2);
    }

    @Test
    void otherPeoplesGamesAndCopiesWithOtherNotesAreNotSpare() throws IOException {
        games = collection(IOUtils.resourceToString("/org/jadoube/cases/copies.pgn", UTF_8));
        assertThat(found(GameSearch.SPARE_COPIES)).containsExactly(8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. e4 e5 1-0                     | 1. e4 e5 1-0                            | 1
            1. e4 e5 1-0                     | 1.e2e4   e7e5 1-0                       | 1
            1. e4 e5 1-0                     | 1. e4 {Best.} e5 1-0                    | 0
            1. e4 {So  it goes} e5 1-0       | 1. e4 {So it goes} (1. d4) e5 1-0       | 0
            1. e4 (1. d4) e5 1-0             | 1. e4 (1. c4) (1. d4 d5) e5 1-0         | 0
            [Round "?"] 1. e4 e5 1-0         | [Round "2"] 1. e4 e5 1-0                | 0
            [Round "1"] 1. e4 e5 1-0         | [Round "2"] 1. e4 e5 1-0                |
            [Site "Here"] 1. e4 e5 1-0       | 1. e4 {Best.} e5 1-0                    |
            1. e4 {Good.} e5 1-0             | 1. e4 {Not good.} e5 1-0                |
            1. e4! e5 1-0                    | 1. e4? e5 1-0                           |
            1. e4 {[%clk 0:05:00]} e5 1-0    | 1. e4 {[%clk 0:04:00]} e5 1-0           |
            1. e4 e5 2. Ke3 Nc6 1-0          | 1. e4 e5 2. Qe3 Nf6 1-0                 |
            1. e4 e5 1-0                     | 1. e4 e5 0-1                            |
            """)
    void aCopyIsSpareOnlyIfAnotherSaysAllThatItSays(String first, String second, Integer spare) throws IOException {
        games = collection("[White \"Tal\"] " + first + "\n\n[White \"Tal\"] " + second + "\n");
        assertThat(found(GameSearch.SPARE_COPIES))
                .containsExactly(Stream.ofNullable(spare).mapToInt(game -> game).toArray());
    }

    @Test
    void namesCompleteFromAnyOfTheirWordsTheCommonestFirst() throws IOException {
        KnownNames names = KnownNames.of(games, List.of(GameColumn.WHITE, GameColumn.BLACK), new Progress());
        assertThat(names.completions("mul")).containsExactly("Müller, Jo", "Muller, Al");
        assertThat(names.completions("al m")).containsExactly("Muller, Al");
        assertThat(names.completions("ller")).isEmpty();
    }
}
