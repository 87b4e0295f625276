package org.jadoube.library.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.library.CollectionTest;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.index.GameRow;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnChoiceTest extends CollectionTest {
    private static final String POSITION =
            "[FEN \"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\"]\n\n{Mate in one.} 1. Ra8# 1-0\n\n";

    private static String game(String round, String moves) {
        return "[White \"Ann\"] [Black \"Bob\"] [Round \"%s\"] [ECO \"C20\"]\n\n%s *\n\n".formatted(round, moves);
    }

    private static int[] sorted(GameCollection games, GameColumn column) throws IOException {
        return new GameFinder(games).select(GameQuery.ALL.sortedBy(column, false), new Progress());
    }

    @Test
    void gamesHaveTheColumnsThatTheirTagsFill() throws IOException {
        assertThat(ColumnChoice.of(collection(game("1", "1. e4"))))
                .contains(GameColumn.WHITE, GameColumn.ROUND, GameColumn.LENGTH, GameColumn.ECO, GameColumn.NOTES)
                .doesNotContain(GameColumn.WHITE_RATING, GameColumn.DATE, GameColumn.DIAGRAM, GameColumn.CHAPTER);
    }

    @Test
    void aStudyHasChaptersAndNoPlayers() throws IOException {
        GameCollection study = collection("""
                [Event "Traps: The fried liver"]

                1. e4 *

                [Event "Traps: Ignored"] [ChapterName "Legal's mate"]

                1. e4 *
                """);
        assertThat(ColumnChoice.of(study))
                .contains(GameColumn.CHAPTER)
                .doesNotContain(GameColumn.WHITE, GameColumn.EVENT);
        assertThat(List.of(study.shownRow(0), study.shownRow(1)))
                .extracting(GameColumn.CHAPTER::text)
                .containsExactly("The fried liver", "Legal's mate");
    }

    @Test
    void positionsHaveADiagramAndTheirTask() throws IOException {
        GameCollection positions = collection(POSITION + POSITION + game("1", "1. e4"));
        assertThat(ColumnChoice.of(positions))
                .contains(GameColumn.DIAGRAM, GameColumn.CAPTION)
                .doesNotContain(GameColumn.WHITE, GameColumn.OPENING);
        assertThat(positions.shownRow(0).play().task()).isEqualTo("Mate in one.");
    }

    @Test
    void roundsAreSortedAsNumbers() throws IOException {
        GameCollection games = collection(Stream.of("?", "10", "final", "3.10", "3.9", "2")
                .map(round -> game(round, "1. e4"))
                .collect(Collectors.joining()));
        assertThat(sorted(games, GameColumn.ROUND)).containsExactly(5, 4, 3, 1, 2, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. e4 e5 2. Nf3                        | false
            1. e4 {[%clk 0:03:00]} e5 2. Nf3       | false
            1. e4 {Best by test.} e5 2. Nf3        | true
            1. e4 (1. d4 d5 2. c4 e6) e5 2. Nf3    | true
            1. e4 e5 2. Nf3!                       | true
            """)
    void notesAreWordsGlyphsAndVariationsAndOnlyTheMainLineIsCounted(String moves, boolean annotated)
            throws IOException {
        GameRow row = collection(game("1", moves)).shownRow(0);
        assertThat(row.play().annotated()).isEqualTo(annotated);
        assertThat(GameColumn.LENGTH.text(row)).isEqualTo("2");
    }
}
