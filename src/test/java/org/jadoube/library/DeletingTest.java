package org.jadoube.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.edit.GameOrder;
import org.jadoube.pgn.Pgn;
import org.jadoube.store.FaultyDisk;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Deleting and moving games, and bringing them back. */
class DeletingTest extends LibraryTest {
    private OpenCollection holding(String text, boolean own) throws IOException {
        if (own) {
            Files.writeString(home.resolve("games.pgn"), text);
            return openMyGames();
        }
        return open(write("club.pgn", text));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void fiftyDeletionsComeBackToTheByteAfterARestart(boolean own) throws IOException {
        OpenCollection club = holding(games(200), own);
        for (int press = 0; press < 50; press++) {
            done(club.delete(select(club, 10)));
        }
        assertThat(whites(club)).hasSize(150).containsSequence("9", "60");
        restart();
        assertThat(bin.items()).hasSize(50);
        bringBackAll();
        assertThat(Files.readString(club.file())).isEqualTo(games(200));
        assertThat(bin.items()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void undoTakesBackEveryDeletion(boolean own) throws IOException {
        String text = "\uFEFFClub games\r\n" + games(29) + "1. e4";
        OpenCollection club = holding(text, own);
        Random random = new Random(1);
        while (games(club).size() > 0) {
            done(club.delete(select(club, random.nextInt(games(club).size()))));
        }
        while (club.state().can(Ability.UNDO)) {
            assertThat(done(club.undo()).places().cardinality()).isOne();
        }
        assertThat(Files.readString(club.file()).strip()).isEqualTo(text);
    }

    @Test
    void aGameFindsItsNeighboursAfterTheFileHasChangedAroundThem() throws IOException {
        OpenCollection club = open(write("club.pgn", games(6)));
        done(club.delete(select(club, 2, 5)));
        write("club.pgn", game("new") + game(0) + game(1) + game(3) + game(4) + game("last"));
        bringBackAll();
        assertThat(whites(club)).containsExactly("new", "0", "1", "2", "3", "4", "5", "last");
    }

    @Test
    void equalGamesAllComeBack() throws IOException {
        OpenCollection club = open(write("club.pgn", game("same").repeat(20)));
        done(club.delete(select(club, IntStream.range(1, 20).toArray())));
        done(club.undo());
        assertThat(Files.readString(club.file())).isEqualTo(game("same").repeat(20));
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1250", "UTF-16", "UTF-8"})
    void aGameKeepsItsBytesWhateverTheEncodingIsTakenFor(Charset charset) throws IOException {
        byte[] bytes = (game("Ann") + game("Błażej") + game("Bob")).getBytes(charset);
        OpenCollection club = open(disk.wrap(Files.write(documents.resolve("club.pgn"), bytes)));
        done(club.delete(select(club, 1)));
        restart();
        bringBackAll();
        assertThat(documents.resolve("club.pgn")).hasBinaryContent(bytes);
    }

    @Test
    void oneGameOfALargeFileCostsTheBinOnlyItself() throws IOException {
        OpenCollection club = open(write("club.pgn", games(20_000)));
        done(club.delete(select(club, 12_345)));
        assertThat(bin.items()).singleElement().matches(item -> item.bytes() < 500);
    }

    @Test
    void whatWillNotFitIsAskedAboutAndPushesNothingOut() throws IOException {
        binBytes = 1_000;
        restart();
        OpenCollection club = open(write("club.pgn", games(100)));
        done(club.delete(select(club, 0)));
        Command many = club.delete(select(club, IntStream.range(0, 50).toArray()));
        assertThat(run(many)).isEqualTo(new Outcome.NoRoomInBin(club.file(), null));
        assertThat(whites(club)).hasSize(99);
        assertThat(done(many.with(Consent.SKIP_BIN)).binned()).isEmpty();
        bringBackAll();
        assertThat(whites(club)).hasSize(50).startsWith("0", "51");
    }

    @Test
    void nothingIsDeletedWhileTheBinCannotBeWritten() throws IOException {
        Files.writeString(home.resolve("bin"), "a file in the folder's place");
        OpenCollection club = open(write("club.pgn", games(2)));
        assertThat(run(club.delete(select(club, 0))))
                .isInstanceOfSatisfying(
                        Outcome.NoRoomInBin.class,
                        full -> assertThat(full.cause()).isNotNull());
        assertThat(Files.readString(club.file())).isEqualTo(games(2));
    }

    @Test
    void thingsStayNinetyDays() throws IOException {
        OpenCollection club = open(write("club.pgn", games(2)));
        done(club.delete(select(club, 0)));
        now = now.plus(Duration.ofDays(90));
        bin.eraseExpired();
        assertThat(bin.items()).hasSize(1);
        now = now.plusSeconds(1);
        bin.eraseExpired();
        assertThat(run(club.undo())).isEqualTo(new Outcome.Refused(club.file(), Outcome.Reason.NOT_IN_BIN));
        assertThat(club.state().has(Ability.UNDO)).isFalse();
    }

    @Test
    void aKillBetweenTheBinAndTheFileDoublesNoGame() throws IOException {
        OpenCollection club = open(write("club.pgn", games(3)));
        done(club.delete(select(club, 1)));
        write("club.pgn", games(3));
        bringBackAll();
        assertThat(Files.readString(club.file())).isEqualTo(games(3));
    }

    @Test
    void gamesWhoseFileIsGoneMakeItAgainAndThoseWhoseFileIsProseGetATab() throws IOException {
        OpenCollection club = open(write("club.pgn", games(3)));
        done(club.delete(select(club, 1)));
        done(club.delete(select(club, 0)));
        restart();
        write("club.pgn", "Dear Sir,");
        Path pasted = done(library.restore(bin.items().subList(0, 1)).get(0)).file();
        assertThat(whites(library.find(pasted).orElseThrow())).containsExactly("0");
        assertThat(club.file()).hasContent("Dear Sir,");
        Files.delete(club.file());
        bringBackAll();
        assertThat(Files.readString(club.file())).isEqualTo(game(1));
    }

    @Test
    void otherGamesEditsStayUnsavedAndADeletedGamesEditComesBackWithIt() throws IOException {
        OpenCollection club = open(write("club.pgn", games(3)));
        comment(club, 0, "Goes");
        GameEditor stays = comment(club, 2, "Stays");
        done(club.delete(select(club, 0)));
        assertThat(Files.readString(club.file())).isEqualTo(game(1) + game(2));
        assertThat(games(club).edited()).containsOnlyKeys(1);
        assertThat(club.holds(stays)).isTrue();
        done(club.undo());
        assertThat(Files.readString(club.file())).containsSubsequence(game(0), "{Goes}", game(1) + game(2));
        assertThat(games(club).edited()).containsOnlyKeys(3);
    }

    @Test
    void aChangedFileIsLeftAloneAndTheBinStaysEmpty() throws IOException {
        OpenCollection club = open(write("club.pgn", games(3)));
        write("club.pgn", games(4));
        assertThat(run(club.delete(select(club, 1)))).isInstanceOf(Outcome.ChangedOnDisk.class);
        assertThat(Files.readString(club.file())).isEqualTo(games(4));
        assertThat(bin.items()).isEmpty();
    }

    @Test
    void gamesChosenBeforeTheFileWasReadAgainAreNotDeleted() throws IOException {
        OpenCollection club = open(write("club.pgn", games(3)));
        Command stale = club.delete(select(club, 1));
        open(write("club.pgn", game("new") + games(3)));
        assertThat(run(stale)).isEqualTo(new Outcome.Busy());
    }

    @Test
    void aGameThatEndsMeanwhileDoesNotStopADeletionFromMyGames() throws IOException {
        OpenCollection own = holding(games(3), true);
        Selection chosen = select(own, 1);
        new MyGames(copy()).put(Pgn.read(game("late")).get(0).game());
        loop.settle();
        done(own.delete(chosen));
        assertThat(whites(own)).containsExactly("0", "2", "late");
    }

    @Test
    void movesAreUndoneAndAWholeNewOrderIsKeptInTheBin() throws IOException {
        OpenCollection club = open(write("club.pgn", games(4)));
        assertThat(done(club.move(select(club, 1, 3), GameOrder.Direction.FIRST)).places().stream())
                .containsExactly(0, 1);
        done(club.delete(select(club, 2)));
        assertThat(whites(club)).containsExactly("1", "3", "2");
        done(club.undo());
        done(club.undo());
        assertThat(Files.readString(club.file())).isEqualTo(games(4));
        done(club.reorder(select(club, 3, 2, 1, 0)));
        restart();
        bringBackAll();
        assertThat(Files.readString(club.file())).isEqualTo(games(4));
    }

    @Test
    void aGameThatIsNotSavedCannotBeMovedButCanBeDeletedAndBroughtBack() throws IOException {
        OpenCollection club = open(write("club.pgn", games(1)));
        club.add(Pgn.read(game("added")).get(0).game());
        assertThat(run(club.move(select(club, 1), GameOrder.Direction.UP)))
                .isEqualTo(new Outcome.Refused(club.file(), Outcome.Reason.UNSAVED_GAME));
        done(club.delete(select(club, 1)));
        assertThat(whites(club)).containsExactly("0");
        done(club.undo());
        assertThat(whites(club)).containsExactly("0", "added");
    }

    @Test
    void aConflictStandsIfMyGamesCanNoLongerBeRead() throws IOException {
        OpenCollection own = holding(games(3), true);
        Files.write(home.resolve("games.pgn"), new byte[] {1, 2, 3, 4, 5});
        assertThat(run(own.delete(select(own, 1)))).isInstanceOf(Outcome.ChangedOnDisk.class);
        assertThat(whites(own)).hasSize(3);
    }

    @Test
    void aGameComesBackInTheEncodingThatItsFileHasNow() throws IOException {
        byte[] western = (game("Müller") + game("Réti")).getBytes(Charset.forName("windows-1252"));
        OpenCollection club = open(disk.wrap(Files.write(documents.resolve("club.pgn"), western)));
        done(club.delete(select(club, 0)));
        write("club.pgn", game("Réti"));
        bringBackAll();
        assertThat(Files.readString(club.file())).isEqualTo(game("Müller") + game("Réti"));
    }

    @Test
    void aDeletionThatIsStoppedLeavesTheFileWholeAndTheBinEmpty() throws IOException {
        OpenCollection club = open(write("club.pgn", games(3)));
        var stopped = new CompletableFuture<Boolean>();
        disk.inject((operation, name) -> stopped.join());
        List<Outcome> outcomes = new ArrayList<>();
        club.delete(select(club, 1)).run(outcomes::add);
        library.close(club).run(outcomes::add);
        club.stop();
        stopped.complete(true);
        loop.settle();
        assertThat(outcomes).containsExactly(new Outcome.Busy(), new Outcome.Cancelled());
        assertThat(Files.readString(club.file())).isEqualTo(games(3));
        assertThat(bin.items()).isEmpty();
    }

    @Test
    void aChangeThatIsMadeWhileWeWriteIsNotOverwritten() throws IOException {
        OpenCollection club = open(write("club.pgn", games(3)));
        disk.inject((operation, name) -> {
            if (operation == FaultyDisk.Operation.LOCK && !bin.items().isEmpty()) {
                write("club.pgn", games(4));
            }
        });
        assertThat(run(club.delete(select(club, 1)))).isInstanceOf(Outcome.ChangedOnDisk.class);
        assertThat(Files.readString(club.file())).isEqualTo(games(4));
    }
}
