package org.jadoube.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.jadoube.people.PuzzleRecord;
import org.jadoube.pgn.Pgn;
import org.junit.jupiter.api.Test;

/** Tabs, entering, the tree, searching, the notation and solving. */
class StudyWindowTest extends GamesWindowTest {
    private static final String MATE = "[FEN \"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\"]\n\n1. Ra8# 1-0\n\n";

    @Test
    void theCurrentMovesCommentStaysInView() throws IOException {
        openGame(IntStream.range(0, 40)
                        .mapToObj(ply -> List.of("Nf3", "Nf6", "Ng1", "Ng8").get(ply % 4) + " {Note " + ply + ".} ")
                        .collect(Collectors.joining())
                + "*");
        for (int ply = 0; ply < 30; ply++) {
            type(KeyCode.RIGHT);
            assertThat(notationInView().replaceAll(" +", " ")).contains("Note " + ply + ".");
        }
    }

    @Test
    void pastingClosesNothingAndTheTabsComeBack() throws Exception {
        club();
        write("bird");
        await(() -> column("white").equals(List.of("Bird")));
        interact(() -> window.paste("1. a3 *"));
        awaitGame("1 of 1");
        menu("games-previous-tab");
        await(() -> shows("#games-table") && column("white").equals(List.of("Bird")));
        List<String> open = tabs();
        assertThat(open).hasSize(3).startsWith("My games", "club.pgn");
        restart(() -> {});
        awaitText("1 of 3 games");
        assertThat(tabs()).isEqualTo(open);
        menu("games-next-tab");
        awaitGame("1 of 1");
        type(KeyCode.END);
        assertThat(square("a3")).contains("white pawn");
    }

    @Test
    void aScoreSheetWithAMoveLeftOutIsTypedAndMended() throws IOException {
        Path file = club();
        menu("games-add");
        await(() -> lookup("#tag-White").query().isFocused());
        write("mul");
        awaitText("↓ Müller");
        type(KeyCode.DOWN);
        click("#tag-Date");
        write("2024.02.31");
        assertThat(lookup("#form-accept").query().isDisabled()).isTrue();
        type(KeyCode.BACK_SPACE, KeyCode.BACK_SPACE).write("29").type(KeyCode.ENTER);
        awaitGame("4 of 4");
        typeMoves("e4 e5 Nf3 Nc6 Bb5 Ba4");
        type(KeyCode.ENTER);
        typeMoves("Nf6 O-O 1-0");
        awaitText("Black's move 3 is missing");
        typeMoves("a6");
        type(KeyCode.RIGHT, KeyCode.RIGHT);
        menu("entry-replace");
        typeMoves("d6");
        saveAndWait();
        assertThat(Files.readString(file))
                .startsWith(ANDERSSEN + FAULTY + BIRD)
                .contains("[Date \"2024.02.29\"]\n[Round \"?\"]\n[White \"Müller\"]")
                .endsWith("3. Bb5 a6 4. Ba4 d6 5. O-O 1-0\n\n");
    }

    @Test
    void theTreeFollowsTheBoardAndThePlayerAndChangesNoGame() throws IOException {
        club();
        click("#games-tree");
        await(() -> shows("#tree-moves") && treeMoves().equals(List.of("e4 2", "f4 1")));
        click("#tree-moves .list-cell");
        await(() -> treeMoves().equals(List.of("e5 2")));
        typeMoves("e5");
        click("#tree-player");
        write("ander");
        await(() -> treeMoves().equals(List.of("f4 1")));
        click("#tree-games .list-cell:filled");
        awaitGame("1 of 1");
        assertThat(square("e5")).contains("black pawn");
        assertThat(tabs()).containsExactly("My games", "club.pgn");
    }

    @Test
    void aSearchNarrowsTheTableAndAGameIsDeletedAndBroughtBack() throws IOException {
        Path file = club();
        click("#games-search");
        click("#search-comments");
        write("his own").type(KeyCode.ENTER);
        await(() -> column("white").equals(List.of("Bird")));
        click("#games-table .table-row-cell");
        type(KeyCode.DELETE);
        awaitText("0 of 2 games");
        assertThat(Files.readString(file)).isEqualTo(ANDERSSEN + FAULTY);
        click("#games-undo-change");
        awaitText("1 of 3 games");
        assertThat(Files.readString(file)).isEqualTo(ANDERSSEN + FAULTY + BIRD);
    }

    @Test
    void aMissInASetOfPuzzlesComesBackInPractice() throws Exception {
        addPerson("Ann");
        interact(() -> window.paste(MATE + MATE.replace("R5K1", "1R4K1").replace("Ra8", "Rb8")));
        awaitText("2 games");
        click("#shown-solve");
        awaitText("Find White's move");
        typeMoves("Ra7");
        awaitText("That misses a checkmate");
        typeMoves("Ra8");
        awaitText("1 move");
        type(KeyCode.ENTER);
        awaitText("Puzzle 2 of 2");
        await(() -> square("b1").contains("rook"));
        clickMoves("b1b8");
        await(() -> text("#solve-score").startsWith("1 of 2 moves"));
        restart(() -> {});
        assertThat(stored("Ann").orElseThrow().learning().cards()).hasSize(1);
        assertThat(stored("Ann").orElseThrow().learning().puzzles().total())
                .isEqualTo(new PuzzleRecord.PuzzleTally(1, 2));
        menu("place-learn");
        await(() -> shows("#lesson-rook"));
        menu("practise");
        await(() -> shows("#a1") && square("a1").contains("white rook"));
        clickMoves("a1a8");
        await(() -> stored("Ann").orElseThrow().learning().cards().get(0).streak() == 1);
    }

    @Test
    void theNotationShowsEvaluationsAndClocksAndFolds() throws IOException {
        openGame("1. e4 {[%eval 0.35] [%clk 0:02:58]} (1. d4 d5 2. c4) e5 *");
        assertThat(notationInView()).contains("+0.35", "2:58", "c4");
        menu("moves-fold-all");
        assertThat(notationInView()).contains("d4").doesNotContain("c4");
    }

    @Test
    void aCommentIsWrittenWithTheEnginesLinesInSightAndTheDividerIsRemembered() throws Exception {
        Path file = openGame("1. e4 e5 1-0");
        type(KeyCode.END);
        click("#tool-analyse");
        click("#tool-annotate");
        write("Level.");
        await(() -> shows(".analysis-move"));
        click(".analysis-score");
        click("#trial-keep");
        saveAndWait();
        assertThat(Pgn.read(Files.readString(file)).get(0).game().mainLine())
                .hasSize(2)
                .last()
                .satisfies(last -> assertThat(last.annotations().prose()).isEqualTo("Level."));
        double wide = lookup(".board").query().getLayoutBounds().getWidth();
        drag("#divider", "#g4", MouseButton.PRIMARY);
        double narrow = lookup(".board").query().getLayoutBounds().getWidth();
        assertThat(narrow).isLessThan(wide);
        restart(() -> {});
        awaitGame("1 of 1");
        assertThat(lookup(".board").query().getLayoutBounds().getWidth()).isEqualTo(narrow);
    }

    @Test
    void aSetUpPositionOutlivesCancellingAndAGameWithNoMoves() {
        menu("set-up");
        tap("e4");
        tap("e2");
        click("#setup-play");
        type(KeyCode.ESCAPE);
        assertThat(shows("#setup-fen")).isTrue();
        assertThat(square("e4")).contains("white pawn");
        click("#setup-play");
        click("#new-start");
        menu("new");

        click("#new-start");
        menu("my-games");
        awaitText("1 game");
    }
}
