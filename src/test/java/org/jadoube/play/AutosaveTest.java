package org.jadoube.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Set;
import org.jadoube.engine.opponent.Level;
import org.jadoube.play.MatchSettings.MatchOption;
import org.jadoube.rules.Side;
import org.jadoube.store.DataKind;
import org.jadoube.store.FaultyDisk;
import org.jadoube.store.StorageEvent;
import org.jadoube.store.StorageEvent.Happening;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AutosaveTest extends RunningCopyTest {
    private void current(String text) throws IOException {
        Files.writeString(home.resolve("current.pgn"), text);
    }

    @Test
    void aMatchComesBackWholeAndPaused() {
        MatchSettings settings = new MatchSettings(
                PlayerCodes.player("600d5;COACH;person").withName("Zoë \"Ace\"\n\\ ]"),
                PlayerCodes.player("-;;engine a;b"),
                Set.of(MatchOption.TOUCH_MOVE),
                new MatchSettings.SeriesScore(3, 1));
        Running first = new Running();
        first.session.replace(fresh(settings));
        Match match = first.play("e4 e5 Nf3").quit();
        Match back = new Running().quit();
        assertThat(back.settings()).isEqualTo(settings);
        assertThat(back.history().moves()).isEqualTo(match.history().moves());
        assertThat(back.clock()).isEqualTo(match.clock().withPaused(true));
        assertThat(events).isEmpty();
    }

    @Test
    void formatOneStaysReadable() throws IOException {
        current("""
                [Event "Casual game"]
                [White "Ada"]
                [Result "*"]
                [JadoubeFormat "1"]
                [JadoubeId "1-2"]
                [JadoubeWhite "300+3;HIGHLIGHTS,TAKE_BACKS;person"]
                [JadoubeBlack "300d3;;level 4"]
                [JadoubeOptions "ALWAYS_QUEEN,TURN_BOARD"]
                [JadoubeScore "2 0"]
                [JadoubeClock "281500 299000 1200"]
                [JadoubeOffer "WHITE"]

                1. e4 {[%clk 0:05:00]} e5 {[%clk 0:04:59]} *
                """);
        Match back = new Running().quit();
        assertThat(back.settings())
                .isEqualTo(new MatchSettings(
                        new Player("Ada", PlayerKind.PERSON, TimeControl.of(5, 3), Player.DEFAULT.aids()),
                        new Player(
                                "",
                                new PlayerKind.Computer(Level.of(4)),
                                new TimeControl(Duration.ofMinutes(5), Duration.ofSeconds(3), TimeControl.Bonus.DELAY),
                                Set.of()),
                        Set.of(MatchOption.ALWAYS_QUEEN, MatchOption.TURN_BOARD),
                        new MatchSettings.SeriesScore(2, 0)));
        assertThat(back.clock().white()).hasMillis(281_500);
        assertThat(back.offer()).isEqualTo(Side.WHITE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\0\0\0\0\0\0\0\0",
                "1. e4 e5 2. Ke7 *",
                "[JadoubeFormat \"x\"]\n\n1. e4 e5 *",
                "[JadoubeClock \"x\"]\n\n1. e4 e5 *",
                "[Result \"*\"]\n\n1. e4 e5 ",
                "[Result \"1-0\"]\n\n1. e4 e5 2."
            })
    void aDamagedOrCutAutosaveIsKeptAsideAndItsMovesSalvaged(String text) throws IOException {
        current(text);
        assertThat(new Running().quit().history().plies()).isEqualTo(text.contains("e5") ? 2 : 0);
        assertThat(told()).singleElement().asString().contains("could not be read in full", "current.damaged-1.pgn");
        assertThat(Files.readString(home.resolve("current.damaged-1.pgn"))).isEqualTo(text);
    }

    @Test
    void aCutAnywhereInASavedGameIsNoticed() throws IOException {
        new Running().play("e4 e5 Nf3 Nc6").quit();
        String whole = Files.readString(home.resolve("current.pgn")).strip();
        for (int length = 0; length <= whole.length(); length++) {
            current(whole.substring(0, length));
            assertThat(AutosaveFile.read(home.resolve("current.pgn")).damaged())
                    .as(whole.substring(0, length))
                    .isEqualTo(length < whole.length());
        }
    }

    @Test
    void anAutosaveOfANewerFormatIsLeftAloneAndPlayGoesOnBesideIt() throws IOException {
        String newer = "[JadoubeFormat \"2\"]\n\n1. e4 e5 *";
        current(newer);
        new Running().play("d4").quit();
        assertThat(told()).singleElement().asString().contains("newer Jadoube", "left as it is");
        assertThat(new Running().quit().history().plies()).isEqualTo(1);
        assertThat(home.resolve("current.pgn")).hasContent(newer);
    }

    @Test
    void aGameThatMyGamesCannotTakeWaitsInTheAutosave() throws IOException {
        Files.createDirectory(home.resolve("games.pgn"));
        Running running = new Running().play("e4 e5 Nf3").newGame().play("d4");
        running.quit();
        assertThat(events).singleElement().matches(event -> event.happening() == Happening.UNSAVED);
        assertThat(running.folder.saves().unsaved())
                .extracting(StorageEvent::kind)
                .containsExactly(DataKind.MY_GAMES);
        Files.delete(home.resolve("games.pgn"));
        assertThat(new Running().quit().history().plies()).isEqualTo(1);
        assertThat(archived()).containsExactly("3 *");
    }

    @Test
    void aGameThatWasStoredJustBeforeAKillIsNotStoredTwice() throws IOException {
        new Running().play(MATE).quit();
        current(Files.readString(home.resolve("current.pgn")).repeat(2));
        new Running().quit();
        assertThat(archived()).containsExactly("4 0-1");
    }

    @Test
    void onAFullDiskAnEndedGameAndTheNextAreUnsavedUntilThereIsRoom() throws IOException {
        Running running = new Running();
        loop.settle();
        disk.inject(FaultyDisk.full());
        running.play(MATE).newGame().play("e4");
        waitForRetry();
        assertThat(running.folder.saves().unsaved())
                .extracting(StorageEvent::kind)
                .containsExactlyInAnyOrder(DataKind.LIVE_GAME, DataKind.MY_GAMES);
        disk.mend();
        waitForRetry();
        assertThat(events).extracting(StorageEvent::happening).containsExactly(Happening.UNSAVED, Happening.CLEARED);
        assertThat(archived()).containsExactly("4 0-1");
        assertThat(home.resolve("current.pgn")).content().contains("1. e4").doesNotContain("Qh4");
    }

    @Test
    void savingRecoversWhenTheFolderDoes() throws IOException {
        Files.delete(home);
        Files.writeString(home, "in the way");
        Running running = new Running().play("e4");
        loop.settle();
        Files.delete(home);
        running.quit();
        assertThat(events).extracting(StorageEvent::happening).containsExactly(Happening.UNSAVED, Happening.CLEARED);
        assertThat(home.resolve("current.pgn")).content().contains("1. e4");
    }

    @Test
    void aSecondCopyNeverOverwritesTheFirst() throws IOException {
        Running first = new Running().play("e4");
        new Running().play("d4 d5").quit();
        first.quit();
        assertThat(events).extracting(StorageEvent::happening).containsExactly(Happening.SECOND_COPY);
        assertThat(home.resolve("current-2.pgn")).doesNotExist();
        assertThat(new Running().quit().history().plies()).isEqualTo(1);
        assertThat(archived()).containsExactly("2 *");
    }

    @Test
    void aGameThatEndedInAnEditorIsArchived() throws IOException {
        current("1. c4 c5 1-0");
        new Running().quit();
        assertThat(archived()).containsExactly("2 1-0");
    }

    @Test
    void theGameOfAKilledSecondCopyIsAdopted() throws IOException {
        Files.writeString(home.resolve("current-2.pgn"), "1. c4 c5 2. g3 *");
        new Running().quit();
        assertThat(archived()).containsExactly("3 *");
        assertThat(home.resolve("current-2.pgn")).doesNotExist();
    }
}
