package org.jadoube.ui.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javafx.application.Application;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.jadoube.backup.Backup;
import org.jadoube.library.MyGames;
import org.jadoube.people.Count;
import org.jadoube.people.Face;
import org.jadoube.people.People;
import org.jadoube.store.DataFolder;
import org.jadoube.task.Progress;
import org.jadoube.ui.WindowTest;
import org.jadoube.ui.shell.FileChoosing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GrownUpsWindowTest extends WindowTest {
    @TempDir
    Path elsewhere;

    private void openWeek() {
        click("#place-people");
        await(() -> shows("#people-week"));
        click("#people-week");
        await(() -> shows(".week-card"));
    }

    private void typePin(String pin) {
        await(() -> shows("#pin") && lookup("#pin").query().isFocused());
        write(pin).type(KeyCode.ENTER);
    }

    @Test
    void aLookFollowsItsPerson() throws Exception {
        addPerson("Mia");
        menu("settings");
        click("#theme-dark");
        click("#board-blue");
        addPerson("Tom");
        await(() -> lookup("#board-wood").queryAs(ToggleButton.class).isSelected());
        assertThat(Application.getUserAgentStylesheet()).contains("light");
        click("#become-mia");
        restart(() -> {});
        assertThat(Application.getUserAgentStylesheet()).contains("dark");
        assertThat(lookup(".board").query().getStyleClass()).contains("board-blue");
    }

    @Test
    void aPinGuardsRemoving() {
        addPerson("Mia");
        openWeek();
        click("#pin-set");
        await(() -> shows("#pin") && lookup("#pin").query().isFocused());
        write("2468").type(KeyCode.TAB);
        write("2468").type(KeyCode.ENTER);
        awaitText("The PIN is set");
        click("#week-back");
        await(() -> shows("#figure-rating"));
        click("#person-remove");
        typePin("1111");
        awaitText("That is not the PIN");
        assertThat(stored("Mia")).isPresent();
        typePin("2468");
        await(() -> stored("Mia").isEmpty());
    }

    @Test
    void aBackupFromTheWindowHoldsThePersonWhoWasJustAdded() throws Exception {
        addPerson("Mia");
        openWeek();
        Path backup = elsewhere.resolve("family.zip");
        interact(() -> FileChoosing.answerNext(window, backup));
        click("#back-up");
        awaitText("Saved family.zip");
        try (var zip = new ZipFile(backup.toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName)).contains("people/person-mia.json");
        }
    }

    @Test
    void aBackupIsJoinedAfterAQuestionAboutANamesake() throws Exception {
        DataFolder school = DataFolder.forCommand(elsewhere.resolve("school"));
        People pupils = new People(school, null);
        pupils.load();
        pupils.update(
                pupils.add("Mia", Face.CAP),
                learner -> learner.withStars("rook", 0, 3),
                Map.of(Count.SECONDS.key(), 600));
        Path backup = elsewhere.resolve("school.zip");
        new Backup(school, new MyGames(school)).writeTo(backup, new Progress());
        addPerson("Mia");
        openWeek();
        awaitText("Mia has not played here this week.");
        interact(() -> FileChoosing.answerNext(window, backup));
        click("#restore");
        awaitText("Is this the same Mia?");
        click("Yes, the same person");
        awaitText("The record of Mia was brought up to date.");
        click("OK");
        awaitText("Mia spent about 10 minutes on chess, on one day.");
        Path report = elsewhere.resolve("week.pdf");
        interact(() -> FileChoosing.answerNext(window, report));
        click("#week-print");
        awaitText("Saved week.pdf");
        assertThat(report).isNotEmptyFile();
    }
}
