package org.jadoube.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class GamesTest extends GamesWindowTest {
    @Test
    void theTableFiltersSortsAndMarksFaults() throws IOException {
        club();
        await(() -> column("fault").equals(List.of("", "mark.faulty", "")));
        assertThat(column("opening").get(0)).contains("King's Gambit");
        click("#column-white");
        await(() -> column("white").equals(List.of("Anderssen", "Bird", "Müller")));
        click("#games-filter");
        write("mull");
        await(() -> column("white").equals(List.of("Müller")));
        assertThat(text("#games-count")).isEqualTo("1 of 3 games");
        type(KeyCode.DOWN, KeyCode.ENTER);
        awaitGame("1 of 1");
        assertThat(message()).contains("3. Bb6", "Line 8");
    }

    @Test
    void findsTheGamesThatReachThePositionAndOpensThemThere() throws IOException {
        club();
        type(KeyCode.ENTER);
        awaitGame("1 of 3");
        type(KeyCode.RIGHT, KeyCode.RIGHT);
        menu("games-find");
        await(() -> column("white").equals(List.of("Anderssen", "Müller")));
        type(KeyCode.ENTER);
        awaitGame("1 of 2");
        type(KeyCode.PAGE_DOWN);
        awaitGame("2 of 2");
        assertThat(square("e5")).contains("black pawn");
        assertThat(square("g1")).contains("white knight");
    }

    @Test
    void aFaultIsRepairedAndOnlyThatGameIsRewritten() throws IOException {
        Path file = club();
        type(KeyCode.DOWN, KeyCode.ENTER);
        awaitGame("2 of 3");
        type(KeyCode.F8);
        awaitText("Bb5");
        click("#games-repair");
        type(KeyCode.END);
        assertThat(square("c6")).contains("black pawn");
        saveAndWait();
        assertThat(Files.readString(file)).startsWith(ANDERSSEN).endsWith("3. Bb5 a6 4. Bxc6 dxc6 *\n\n" + BIRD);
    }

    @Test
    void annotationsAreMadeUndoneRedoneAndSaved() throws IOException {
        Path file = club();
        type(KeyCode.ENTER);
        awaitGame("1 of 3");
        type(KeyCode.RIGHT);
        clickMoves("c7c5");
        click("#tool-annotate");
        write("sharp}");
        click("#glyph-5");
        drag("#g1", "#f3", MouseButton.SECONDARY);
        menu("games-promote");
        menu("games-delete-moves");
        menu("games-tags");
        click("#tag-Black");
        write("A. \"Ace\"").type(KeyCode.ENTER);
        for (int i = 0; i < 7; i++) {
            menu("games-undo");
        }
        assertThat(lookup("#games-save").query().isDisabled()).isTrue();
        for (int i = 0; i < 5; i++) {
            menu("games-redo");
        }
        saveAndWait();
        assertThat(Files.readString(file))
                .contains("1. e4 c5 $5 {sharp｝} {[%cal Gg1f3]} (1... e5 2. f4) 1-0")
                .endsWith(FAULTY + BIRD);
        menu("games-redo");
        menu("games-redo");
        menu("games-save");
        await(() -> Files.readString(file).contains("[Black \"A. \\\"Ace\\\"\"]"));
        assertThat(Files.readString(file)).contains("1. e4 e5 2. f4 1-0");
    }

    @Test
    void unsavedEditsComeBackAndAnotherProgramsChangeIsKept() throws Exception {
        Path file = club();
        type(KeyCode.ENTER);
        awaitGame("1 of 3");
        typeMoves("d4");
        click("#trial-keep");
        restart(() -> assertThat(Files.readString(file)).isEqualTo(ANDERSSEN + FAULTY + BIRD));
        awaitGame("1 of 3");
        awaitText("club.pgn •");

        Files.writeString(file, BIRD + ANDERSSEN);
        menu("games-save");
        awaitText("Another program has changed club.pgn");
        assertThat(Files.readString(file)).isEqualTo(BIRD + ANDERSSEN);
        click("Keep both");
        awaitGame("2 of 2");
        saveAndWait();
        assertThat(Files.readString(file)).startsWith(BIRD).contains("1. e4 (1. d4) 1... e5");
    }

    @Test
    void whatCannotBeReadLeavesThePastedGameOnTheBoard() throws IOException {
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "1. f3 e5 2. g4 Qh4#")));
        menu("paste");
        awaitGame("1 of 1");
        type(KeyCode.END);
        Path letter = Files.writeString(folder.resolve("letter.txt"), "Dear Sir,\n");
        interact(() -> window.open(letter));
        awaitText("letter.txt could not be opened");
        assertThat(square("h4")).contains("black queen");
        assertThat(text("#message-title")).isEqualTo("Black wins");
    }
}
