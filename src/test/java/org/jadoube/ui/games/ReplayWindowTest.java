package org.jadoube.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Reading an annotated game, trying moves in it, and coming back to it. */
class ReplayWindowTest extends GamesWindowTest {
    private static final String FORKED = """
            [White "Ann"] [Black "Bob"] [Event "Club"] [Round "3"] [Date "2020.05.01"]

            1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6) 2. Nf3 Nc6 1-0
            """;

    private String clipboard() {
        return onFx(() -> Clipboard.getSystemClipboard().getString());
    }

    private boolean isUnsaved() {
        return tabs().contains("club.pgn •");
    }

    @Test
    void aForkOffersItsMovesByKeyAndClickAndEscapeReturnsToTheMainLine() throws IOException {
        openGame(FORKED);
        assertThat(text("#game-heading") + text("#game-occasion"))
                .contains("Ann – Bob, 1–0", "Club", "round 3", "2020");
        type(KeyCode.RIGHT);
        assertThat(Stream.of(1, 2, 3).map(choice -> text("#choice-" + choice)))
                .zipSatisfy(
                        List.of("e5", "c5", "e6"),
                        (shown, move) -> assertThat(shown).endsWith(move));
        type(KeyCode.DOWN, KeyCode.RIGHT);
        click("#choice-2");
        assertThat(List.of(square("c5"), square("c3"))).containsExactly("black pawn, c5", "white pawn, c3");
        type(KeyCode.ESCAPE, KeyCode.RIGHT);
        assertThat(List.of(square("e5"), square("c5"))).containsExactly("black pawn, e5", "empty, c5");
        assertThat(isUnsaved()).isFalse();
    }

    @Test
    void aMoveThatIsEnteredAfterTriedOnesFollowsThem() throws IOException {
        Path file = openGame("1. e4 e5 *");
        click("#tool-enter");
        click("#tool-analyse");
        await(() -> shows(".analysis-move"));
        click(".analysis-score");
        clickMoves("h7h5");
        assertThat(square("h5")).isEqualTo("black pawn, h5");
        saveAndWait();
        assertThat(Files.readString(file)).contains("h5");
    }

    @Test
    void aTriedMoveOrAnEnginesLineChangesNothingUntilItIsKept() throws IOException {
        Path file = openGame(FORKED);
        clickMoves("a2a3");
        click("#tool-analyse");
        await(() -> shows(".analysis-move"));
        click(".analysis-score");
        assertThat(isUnsaved()).isFalse();
        click("#trial-discard");
        assertThat(square("a2")).isEqualTo("white pawn, a2");
        clickMoves("h2h3");
        click("#trial-keep");
        saveAndWait();
        assertThat(Files.readString(file)).contains("1. e4 (1. h3) 1... e5");
    }

    @Test
    void aMoveHasAMenu() throws IOException {
        openGame(FORKED);
        openMenuOn(".inline-move");
        click("#menu-move-copy-line");
        assertThat(clipboard()).isEqualTo("1. e4 c5 2. Nf3 d6");
        openMenuOn(".inline-move");
        click("#menu-games-promote");
        type(KeyCode.HOME, KeyCode.END);
        assertThat(square("d6")).isEqualTo("black pawn, d6");
    }

    private void openMenuOn(String query) {
        javafx.scene.Node move = lookup(query)
                .match((Label label) -> label.getText().endsWith("c5"))
                .query();
        interact(() -> move.fireEvent(
                new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 100, 100, false, null)));
    }

    @Test
    void theMovesToComeAndTheResultCanBeHidden() throws IOException {
        openGame(FORKED);
        type(KeyCode.RIGHT, KeyCode.F9);
        assertThat(notationInView()).contains("e4").doesNotContain("e5", "c5", "1–0");
        assertThat(text("#game-heading")).doesNotContain("1–0");
        assertThat(shows("#choice-1")).isFalse();
        type(KeyCode.RIGHT);
        assertThat(notationInView()).contains("e5").doesNotContain("Nf3");
    }

    @Test
    void aPositionGoesToThePracticeBoardAndTheGameWaits() throws IOException {
        openGame(FORKED);
        type(KeyCode.RIGHT);
        click("#games-more");
        click("#menu-games-practise");
        clickMoves("e4e5");
        click("#board-back");
        assertThat(square("e4")).isEqualTo("white pawn, e4");
        assertThat(isUnsaved()).isFalse();
    }

    @Test
    void aRestartReturnsToThePageGameMoveFilterAndSort() throws Exception {
        club();
        click("#column-white");
        click("#column-white");
        click("#games-filter");
        write("king");
        await(() -> text("#games-count").endsWith("of 3 games"));
        List<String> listed = column("white");
        assertThat(listed).containsExactly("Müller", "Anderssen");
        type(KeyCode.DOWN, KeyCode.ENTER);
        awaitGame("1 of 2");
        type(KeyCode.PAGE_DOWN);
        awaitGame("2 of 2");
        type(KeyCode.RIGHT, KeyCode.RIGHT);
        restart(() -> {});
        awaitGame("2 of 2");
        assertThat(List.of(square("e5"), square("f2"))).containsExactly("black pawn, e5", "white pawn, f2");
        menu("games-list");
        await(() -> column("white").equals(listed));
    }

    @Test
    void theTreeCountsAnotherOpenFileBesideTheEngineAndTheComments() throws IOException {
        club();
        interact(() -> window.paste("1. a3 *"));
        awaitGame("1 of 1");
        Stream.of("tree", "analyse", "annotate").forEach(tool -> click("#tool-" + tool));
        await(() -> treeMoves().equals(List.of("a3 1")));
        MenuItem club = lookup("#tree-source").queryAs(MenuButton.class).getItems().stream()
                .filter(item -> item.getText().equals("club.pgn"))
                .findFirst()
                .orElseThrow();
        interact(club::fire);
        await(() -> treeMoves().equals(List.of("e4 2", "f4 1")) && shows(".analysis-move") && shows("#glyph-5"));
    }

    @Test
    void aClickOnTheFilesGraphGoesToThatMove() throws IOException {
        openGame("1. e4 {[%eval 0.3]} e5 {[%eval 0.2]} 2. Nf3 {[%eval 0.3]} Nc6 {[%eval 0.2]} *");
        await(() -> shows(".score-graph"));
        click(".score-graph");
        assertThat(List.of(square("e5"), square("g1"))).containsExactly("black pawn, e5", "white knight, g1");
    }

    @Test
    void aRowIsCopied() throws IOException {
        club();
        menu("copy-pgn");
        await(() -> Objects.toString(Clipboard.getSystemClipboard().getString()).contains("Anderssen"));
    }

    @Test
    void aGameIsSeenFromTheSideThatItsFileAsksFor() throws IOException {
        openGame("[Orientation \"black\"]\n\n1. e4 c5 *");
        assertThat(onFx(() -> top("#a8") > top("#a1"))).isTrue();
    }

    private double top(String query) {
        return lookup(query).query().localToScene(0, 0).getY();
    }

    @Test
    void mendingOneFaultLeadsToTheNext() throws IOException {
        openGame("1. e4 e5 2. Nf4 Nc6 3. Bb5 a6 4. Ba5 Nf6 *");
        type(KeyCode.F8);
        typeMoves("Nf3");
        await(() -> message().contains("Ba5"));
        assertThat(square("a6")).isEqualTo("black pawn, a6");
    }

    @Test
    void aHugeCommentIsNotPutIntoTheEditor() throws IOException {
        openGame("1. e4 {" + "Long. ".repeat(5_000) + "} *");
        click("#tool-annotate");
        click(".move");
        assertThat(lookup("#comment").queryTextInputControl().getText()).contains("too long to edit here");
    }

    @Test
    void readOnStaysUnderThePointerWhenTheMessageGrows() throws IOException {
        openGame("1. f3 e5 2. e4 (2. g4 Qh4#) Nc6 *");
        double before = onFx(() -> top("#replay-read-on"));
        for (int step = 0; step < 5; step++) {
            click("#replay-read-on");
        }
        assertThat(message()).contains("Checkmate");
        assertThat(onFx(() -> top("#replay-read-on"))).isEqualTo(before);
    }
}
