package org.jadoube.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jadoube.learn.course.Course;
import org.jadoube.ui.WindowTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellTest extends WindowTest {
    @Test
    void settingsApplyAtOnceAndAreRemembered() throws Exception {
        menu("settings");
        click("#theme-dark");
        click("#board-contrast");
        assertThat(Application.getUserAgentStylesheet()).contains("dark");
        type(KeyCode.ESCAPE);
        restart(() -> {});
        assertThat(lookup(".board").query().getStyleClass()).contains("board-contrast");
    }

    @Test
    void passingThePointerOverTheMenusLeavesTheArrowKeysToTheGame() {
        clickMoves("e2e4 e7e5");
        moveTo("Edit").moveTo("#e4").type(KeyCode.LEFT);
        assertThat(square("e7")).isEqualTo("black pawn, e7");
    }

    @Test
    void damagedFilesGetAMessageAndAreKept() throws Exception {
        restart(() -> {
            Files.writeString(home.resolve("settings.properties"), "format=1\ntheme=PLAID\n");
            Files.writeString(home.resolve("current.pgn"), "1. e4 e5 2. N");
        });
        await(() -> lookup("#warning").queryAll().size() == 2
                && Files.exists(home.resolve("settings.damaged-1.properties")));
        assertThat(lookup("#warning").queryAllAs(Label.class))
                .extracting(Label::getText)
                .anyMatch(text -> text.contains("current.damaged-1.pgn"))
                .anyMatch(text -> text.contains("defaults"));
        assertThat(square("e5")).isEqualTo("black pawn, e5");
    }

    @Test
    void anUnexpectedErrorIsLoggedAndShownOnce() throws IOException {
        clickMoves("e2e4");
        wiring.errors.accept(new IllegalStateException("first"));
        wiring.errors.accept(new IllegalStateException("second"));
        settle();
        assertThat(lookup(".dialog-pane").queryAll()).hasSize(1);
        assertThat(home.resolve("jadoube.log")).content().contains("first", "second");
        click("OK");
        Files.delete(home.resolve("jadoube.log"));
        assertThat(square("e4")).isEqualTo("white pawn, e4");
    }

    @Test
    void aPositionIsCopiedAndPastedAsFen() {
        clickMoves("e2e4");
        menu("copy-fen");
        assertThat(text("#news")).contains("on the clipboard");
        menu("paste");
        assertThat(lookup("#setup-fen").queryTextInputControl().getText())
                .isEqualTo("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    }

    @Test
    void noTwoItemsShareAShortcutInAnyPlace() {
        clickMoves("e2e4");
        for (String screen : List.of("place-play", "game-review", "place-learn", "my-games", "place-people")) {
            menu(screen);
            Stream<MenuItem> items = lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                    .flatMap(menu -> menu.getItems().stream());
            assertThat(items.map(MenuItem::getAccelerator).filter(Objects::nonNull))
                    .as(screen)
                    .hasSizeGreaterThan(10)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void helpLinksEachRuleToALesson() {
        assertThat(HelpModel.lessonsByRule().values())
                .allMatch(id -> Course.standard().lesson(id).isPresent());
        menu("help-rules");
        click("#rule-knight");
        assertThat(lookup("#place-learn").queryAs(ToggleButton.class).isSelected())
                .isTrue();
    }

    @Test
    void aWindowNeverOutgrowsASmallScreen() {
        Rectangle2D screen = new Rectangle2D(0, 0, 960, 540);
        assertThat(PlacementModel.fit(Rectangle2D.EMPTY, screen, List.of(screen)))
                .isEqualTo(screen);
    }

    @Test
    void anUnsavedGameIsGuardedUntilSavingWorksAgain() throws Exception {
        Path current = home.resolve("current.pgn");
        clickMoves("e2e4");
        await(() -> Files.exists(current) && Files.readString(current).contains("e4"));
        Files.delete(current);
        Path obstacle = Files.createDirectories(current.resolve("obstacle"));
        clickMoves("e7e5");
        await(() -> !lookup("#warning").queryAll().isEmpty());

        interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        awaitText("The game on the board: ");
        assertThat(text(".dialog-pane .header-panel .label")).contains("not saved");
        type(KeyCode.ENTER);
        await(() -> lookup(".dialog-pane").queryAll().isEmpty());
        assertThat(stage.isShowing()).isTrue();

        Files.delete(obstacle);
        Files.delete(current);
        clickMoves("g1f3");
        await(() -> lookup("#warning").queryAll().isEmpty());
        assertThat(current).content().contains("1. e4 e5");
    }

    @Test
    void aWindowOnAMonitorThatHasGoneComesBack() {
        Rectangle2D screen = new Rectangle2D(0, 0, 1280, 800);
        assertThat(PlacementModel.fit(new Rectangle2D(3000, 100, 1000, 700), screen, List.of(screen)))
                .isEqualTo(new Rectangle2D(140, 50, 1000, 700));
        assertThat(PlacementModel.fit(new Rectangle2D(20, 30, 1000, 700), screen, List.of(screen)))
                .isEqualTo(new Rectangle2D(20, 30, 1000, 700));
    }

    @ParameterizedTest
    @CsvSource({
        "UNDEFINED, é, false, games",
        "QUOTEDBL, \", false, learn",
        "QUOTEDBL, 3, true, learn",
        "QUOTE, 4, true, people"
    })
    void theDigitKeysOfAnAzertyKeyboardChangePlace(KeyCode code, String text, boolean shift, String place) {
        Node field = lookup("#move-field").query();
        interact(() -> field.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", text, code, shift, true, false, false)));
        assertThat(lookup("#place-" + place).queryAs(ToggleButton.class).isSelected())
                .isTrue();
    }

    @Test
    void theWindowUnderADialogKeepsItsSizeButTakesNoInput() {
        Node field = lookup("#move-field").query();
        Runnable goToLearn = () ->
                field.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.DIGIT3, false, true, false, false));
        menu("help-rules");
        Modality modality = ((Stage) lookup(".dialog-pane").query().getScene().getWindow()).getModality();
        if (!OS.LINUX.isCurrentOs()) {
            // There JavaFX blocks the window without changing its size.
            assertThat(modality).isEqualTo(Modality.APPLICATION_MODAL);
            return;
        }
        assertThat(modality).isEqualTo(Modality.NONE);
        interact(goToLearn);
        interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(stage.isShowing()).isTrue();
        assertThat(lookup("#place-play").queryAs(ToggleButton.class).isSelected())
                .isTrue();
        click("Close");
        interact(goToLearn);
        assertThat(lookup("#place-learn").queryAs(ToggleButton.class).isSelected())
                .isTrue();
    }

    @Test
    void aFileThatFinderNamesIsOpened() throws IOException {
        Path file = Files.writeString(home.resolve("club.pgn"), "[White \"Ada\"]\n\n1. e4 *\n");
        interact(() -> {
            var toolkit = com.sun.glass.ui.Application.GetApplication();
            var usual = toolkit.getEventHandler();
            Finder.onOpen(window::open);
            toolkit.getEventHandler()
                    .handleOpenFilesAction(toolkit, 0, new String[] {file.toString(), "org.jadoube.Jadoube"});
            toolkit.setEventHandler(usual);
        });
        awaitText("Ada");
        assertThat(lookup("#warning").queryAll()).isEmpty();
    }

    @Test
    void aNameFromAnotherProgramThatIsNoPathIsExplainedInTheWindow() {
        interact(() -> window.openNamed("club\0.pgn"));

        assertThat(window.prompts.warnings)
                .singleElement()
                .satisfies(
                        warning -> assertThat(warning.text()).endsWith("could not be opened: there is no such file."));
    }
}
