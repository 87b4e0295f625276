package org.jadoube.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jadoube.play.Match;
import org.jadoube.play.MatchSettings;
import org.jadoube.play.Player;
import org.jadoube.play.PlayerKind;
import org.jadoube.play.Session;
import org.jadoube.play.TimeControl;
import org.jadoube.rules.Position;
import org.jadoube.rules.Samples;
import org.jadoube.rules.Side;
import org.jadoube.text.DiskText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AutosaveTest {
    @TempDir
    Path home;

    private final List<Trouble> troubles = new CopyOnWriteArrayList<>();

    private static Match match(MatchSettings terms, String moves) {
        Session session = new Session(Match.start(terms, Position.standard(), LocalDate.of(2024, 3, 9)), () -> 0);
        Samples.game("", moves).moves().forEach(session::play);
        return session.match();
    }

    private Autosave open() {
        Autosave autosave = new Autosave(home);
        autosave.start(troubles::add);
        return autosave;
    }

    private static void drain(Autosave autosave) {
        CompletableFuture.runAsync(() -> {}, autosave.queue()).join();
    }

    private Match resumed() {
        Autosave autosave = open();
        autosave.close();
        return autosave.resumed().orElseThrow();
    }

    private List<Integer> archivedPlies() throws IOException {
        return new Archive(home).list().stream().map(Archive.Entry::plies).toList();
    }

    @Test
    void aMatchComesBackWholeAndPaused() {
        MatchSettings terms = new MatchSettings(
                PlayerCodes.player("600d5;COACH;person").withName("Zoë \"Ace\"\n\\ ]"),
                PlayerCodes.player("-;;engine a;b"),
                Set.of(MatchSettings.MatchOption.TOUCH_MOVE),
                new MatchSettings.SeriesScore(3, 1));
        Match match = match(terms, "e4 e5 Nf3");
        Autosave autosave = open();
        autosave.save(match);
        autosave.close();
        Match back = resumed();
        assertThat(back.terms()).isEqualTo(terms);
        assertThat(back.history().moves()).isEqualTo(match.history().moves());
        assertThat(back.clock()).isEqualTo(match.clock().withPaused(true));
        assertThat(troubles).isEmpty();
    }

    @Test
    void formatOneStaysReadable() throws IOException {
        Files.writeString(home.resolve("current.pgn"), """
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
        Match back = resumed();
        assertThat(back.terms())
                .isEqualTo(new MatchSettings(
                        new Player("Ada", PlayerKind.PERSON, TimeControl.of(5, 3), Player.DEFAULT.aids()),
                        new Player(
                                "",
                                new PlayerKind.Computer(4),
                                new TimeControl(Duration.ofMinutes(5), Duration.ofSeconds(3), TimeControl.Bonus.DELAY),
                                Set.of()),
                        Set.of(MatchSettings.MatchOption.ALWAYS_QUEEN, MatchSettings.MatchOption.TURN_BOARD),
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
                "[JadoubeFormat \"9\"]\n\n1. e4 e5 *",
                "[JadoubeClock \"x\"]\n\n1. e4 e5 *"
            })
    void aDamagedAutosaveIsKeptAsideAndItsMovesSalvaged(String text) throws IOException {
        Files.writeString(home.resolve("current.pgn"), text);
        Autosave autosave = open();
        autosave.save(match(MatchSettings.DEFAULT, "d4"));
        autosave.close();
        assertThat(autosave.resumed().map(match -> match.history().plies()).orElse(0))
                .isEqualTo(text.contains("e5") ? 2 : 0);
        assertThat(troubles).containsExactly(new Trouble.Damaged(home.resolve("current.damaged-1.pgn")));
        assertThat(Files.readString(home.resolve("current.damaged-1.pgn"))).isEqualTo(text);
    }

    @Test
    void aGameThatTheArchiveCannotTakeWaitsInTheAutosave() throws IOException {
        Files.createDirectory(home.resolve("games.pgn"));
        Autosave autosave = open();
        autosave.retire(match(MatchSettings.DEFAULT, "e4 e5 Nf3"));
        autosave.save(match(MatchSettings.DEFAULT, "d4"));
        autosave.close();
        assertThat(troubles).singleElement().isInstanceOf(Trouble.Unsaved.class);
        Files.delete(home.resolve("games.pgn"));
        assertThat(resumed().history().plies()).isEqualTo(1);
        assertThat(archivedPlies()).containsExactly(3);
    }

    @Test
    void savingRecoversWhenTheFolderDoes() throws IOException {
        Path folder = Files.writeString(home.resolve("data"), "in the way");
        Autosave autosave = new Autosave(folder);
        autosave.start(troubles::add);
        autosave.save(match(MatchSettings.DEFAULT, "e4"));
        drain(autosave);
        Files.delete(folder);
        autosave.close();
        assertThat(troubles).hasExactlyElementsOfTypes(Trouble.Unsaved.class, Trouble.Recovered.class);
        assertThat(folder.resolve("current.pgn")).content().contains("1. e4");
    }

    @Test
    void aSecondCopyNeverOverwritesTheFirst() throws IOException {
        Autosave first = open();
        Autosave second = open();
        first.save(match(MatchSettings.DEFAULT, "e4"));
        second.save(match(MatchSettings.DEFAULT, "d4 d5"));
        second.close();
        first.close();
        assertThat(troubles).containsExactly(new Trouble.SecondCopy());
        assertThat(resumed().history().plies()).isEqualTo(1);
        assertThat(archivedPlies()).containsExactly(2);
    }

    @Test
    void aGameThatEndedInAnEditorIsArchivedAndLeftoversGo() throws IOException {
        Files.writeString(home.resolve("current.pgn"), "1. c4 c5 1-0");
        Path leftover = Files.writeString(home.resolve(".current.pgn.1f.tmp"), "1. c");
        open().close();
        assertThat(archivedPlies()).containsExactly(2);
        assertThat(leftover).doesNotExist();
    }

    @Test
    void theGameOfAKilledSecondCopyIsAdopted() throws IOException {
        Files.writeString(home.resolve("current-2.pgn"), "1. c4 c5 2. g3 *");
        open().close();
        assertThat(archivedPlies()).containsExactly(3);
        assertThat(home.resolve("current-2.pgn")).doesNotExist();
    }

    @Test
    void theArchiveKeepsOneCopyOfAGameAndOtherPeoplesText() throws IOException {
        String pasted = "[Event \"Müller\"]\r\n\r\n1. a4 {mine} *\r\n\r\n";
        Files.writeString(home.resolve("games.pgn"), pasted, Charset.forName("windows-1252"));
        Match match = match(MatchSettings.DEFAULT, "e4 e5");
        Archive archive = new Archive(home);
        archive.put(MatchTags.write(match));
        archive.put(MatchTags.write(match));
        String both = Files.readString(home.resolve("games.pgn"));
        assertThat(both).startsWith(pasted);
        assertThat(archivedPlies()).containsExactly(2, 1);
        Archive.Entry oldest = archive.list().get(1);
        archive.delete(oldest);
        assertThat(archivedPlies()).containsExactly(2);
        archive.restore(oldest);
        assertThat(Files.readString(home.resolve("games.pgn"))).isEqualTo(both);
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNoLitter() throws IOException {
        Path file = Files.writeString(home.resolve("a.pgn"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOfSatisfying(
                        IOException.class,
                        failure -> assertThat(DiskText.cause(failure)).isEqualTo("the disk is full"));
        assertThat(file).hasContent("old");
        assertThat(home.toFile().list()).containsExactly("a.pgn");
    }
}
