package org.jadoube.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jadoube.people.Face;
import org.jadoube.people.People;
import org.jadoube.store.DataFolder;
import org.junit.jupiter.api.Test;

/** Deleting, replacing and merging through the real controls, and the bin's page. */
class BinWindowTest extends GamesWindowTest {
    private void deleteKey(EventType<KeyEvent> type) {
        interact(() -> Event.fireEvent(
                lookup("#games-table").query(),
                new KeyEvent(type, "", "", KeyCode.DELETE, false, false, false, false)));
    }

    private void awaitBin(int items) {
        await(() -> shows("#bin-list")
                && lookup("#bin-list").queryListView().getItems().size() == items);
    }

    @Test
    void aHeldKeyDeletesOnceAndEveryGameComesBackAfterARestart() throws Exception {
        Path file = club();
        deleteKey(KeyEvent.KEY_PRESSED);
        await(() -> text("#games-count").equals("2 games")
                && !lookup("#games-undo-change").query().isDisabled());
        deleteKey(KeyEvent.KEY_PRESSED);
        deleteKey(KeyEvent.KEY_RELEASED);
        type(KeyCode.DOWN);
        deleteKey(KeyEvent.KEY_PRESSED);
        await(() -> column("white").equals(List.of("Müller")));
        restart(() -> {});
        menu("bin");
        awaitBin(2);
        awaitText("Deleted from club.pgn.");
        click("#bin-select-all");
        click("#bin-bring-back");
        awaitText("2 games are back in club.pgn.");
        awaitText("The bin is empty.");
        assertThat(Files.readString(file)).isEqualTo(ANDERSSEN + FAULTY + BIRD);
    }

    @Test
    void aFileThatIsGoneIsWrittenAgainByEnter() throws IOException {
        Path file = club();
        type(KeyCode.ENTER);
        awaitGame("1 of 3");
        typeMoves("d4");
        click("#trial-keep");
        Files.delete(file);
        menu("games-save");
        awaitText("club.pgn is gone.");
        type(KeyCode.ENTER);
        awaitText("Saved club.pgn");
        assertThat(Files.readString(file)).contains("(1. d4)").endsWith(FAULTY + BIRD);
    }

    @Test
    void aMergeIsAskedAboutAndUndoneAfterARestartAndAPersonIsErasedOnlyWhenAsked() throws Exception {
        addPerson("Mia");
        addPerson("Tom");
        click("#place-people");
        await(() -> shows("#merge"));
        click("#merge");
        click("#menu-merge-mia");
        awaitText("Merge Tom into Mia?");
        click("Merge");
        await(() -> stored("Tom").isEmpty());
        restart(() -> {});
        menu("bin");
        awaitBin(1);
        click("#bin-list .list-cell:filled");
        click("#bin-bring-back");
        await(() -> stored("Tom").isPresent());

        click("#place-people");
        await(() -> shows("#person-remove"));
        click("#person-remove");
        click("#people-bin");
        awaitBin(1);
        click("#bin-empty");
        awaitText("This cannot be undone.");
        click("Erase for good");
        awaitBin(0);
        await(() -> Files.notExists(home.resolve("people/person-tom.json")));
    }

    @Test
    void aSchoolIsAListToSearch() throws Exception {
        restart(() -> {
            DataFolder data = folder();
            People people = new People(data, null);
            people.load();
            IntStream.range(0, 40).forEach(number -> people.add("Pupil " + number, Face.SUN));
            people.add("Zoë Quinn", Face.BOB);
            data.saves().flush().join();
        });
        click("#place-people");
        await(() -> shows("#people-find") && "Pupil 0".equals(text("#person-name")));
        assertThat(lookup(".chip").queryAll()).hasSize(3);
        click("#people-find");
        await(() -> lookup("#pick-filter").query().isFocused());
        write("qui").type(KeyCode.ENTER);
        await(() -> "Zoë Quinn".equals(text("#person-name")));
    }

    @Test
    void gamesAreMovedAndCopiedAndDiscardedEditsAndClosedPastesGoToTheBin() throws IOException {
        Path target = Files.writeString(folder.resolve("other.pgn"), BIRD);
        interact(() -> window.open(target));
        awaitGame("1 of 1");
        Path file = club();
        click("#selected-menu");
        click("#menu-selected-down");
        await(() -> column("white").equals(List.of("Müller", "Anderssen", "Bird")));
        await(() -> lookup("#games-table").queryTableView().getSelectionModel().getSelectedIndex() == 1);
        interact(() -> lookup("#selected-menu").queryAs(MenuButton.class).getItems().stream()
                .filter(Menu.class::isInstance)
                .forEach(copyTo -> ((Menu) copyTo).getItems().get(0).fire()));
        awaitText("1 game is now in other.pgn.");
        assertThat(Files.readString(target)).contains("Bird", "Anderssen");

        click("#games-replay");
        awaitGame("2 of 3");
        typeMoves("d4");
        click("#trial-keep");
        menu("games-discard");
        click("Discard");
        await(() -> tabs().contains("club.pgn"));
        awaitGame("2 of 3");
        assertThat(Files.readString(file)).doesNotContain("d4");
        interact(() -> window.paste("1. a3 *"));
        awaitGame("1 of 1");
        menu("games-close");
        awaitText("they are in the bin");
        click("#games-bin");
        awaitBin(2);
        awaitText("Changes to club.pgn that were never saved.");
    }
}
