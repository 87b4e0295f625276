package org.jadoube.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jadoube.library.MyGames;
import org.jadoube.library.file.GameArchive;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.pgn.input.Packing;
import org.jadoube.store.Bin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MyGamesTest extends RunningCopyTest {
    private Path file() {
        return home.resolve("games.pgn");
    }

    private GameArchive archive() {
        return new GameArchive(disk.wrap(file()), disk.wrap(home.resolve("games.lock")));
    }

    private static String games(int count) {
        return IntStream.range(0, count)
                .mapToObj(number ->
                        "[Event \"Club\"]\n[Round \"" + number + "\"]\n\n1. e4 {" + "so ".repeat(100) + "} e5 1-0\n\n")
                .collect(Collectors.joining());
    }

    @Test
    void aGameIsStoredOnceHoweverOftenItIsResumedOrTakenBack() throws IOException {
        new Running().play("f3 e5").newGame().resume(0).play("g4").quit();
        assertThat(archived()).containsExactly("2 *");
        Running running = new Running().play("Qh4");
        assertThat(archived()).containsExactly("4 0-1");
        running.session.takeBack();
        running.session.answerTakeBack(true);
        running.play("a6").newGame().quit();
        assertThat(archived()).containsExactly("4 *");
    }

    @Test
    void aGameResumedInTwoCopiesKeepsBothEnds() throws IOException {
        Running first = new Running().play("f3 e5").newGame().resume(0);
        Running second = new Running().resume(0);
        first.play("g4 Qh4");
        loop.settle();
        second.play("a3").quit();
        first.quit();
        assertThat(archived()).containsExactly("4 0-1", "3 *");
    }

    @Test
    void twoCopiesEndingGamesAtOnceKeepThemAll() throws IOException {
        List<Running> copies = List.of(new Running(), new Running());
        IntStream.range(0, 40).forEach(turn -> copies.get(turn % 2).play(MATE).newGame());
        copies.forEach(Running::quit);
        assertThat(archived()).hasSize(40).containsOnly("4 0-1");
    }

    @Test
    void otherGamesKeepTheirBytesWhateverTheirEncoding() throws IOException {
        Files.writeString(file(), "[Event \"Zoë\"]\n\n1. h4 *\n\n");
        Files.writeString(
                file(),
                "[Event \"Müller\"]\r\n\r\n1. a4 {mine} *",
                Charset.forName("windows-1252"),
                StandardOpenOption.APPEND);
        byte[] before = Files.readAllBytes(file());
        Running running = new Running().play(MATE);
        assertThat(running.myGames.list())
                .map(game -> game.tags().get("Event").orElseThrow())
                .containsExactly("Zoë", "M\uFFFDller", "Casual game");
        assertThat(Files.readAllBytes(file())).startsWith(before);
    }

    @Test
    void gamesAreToldApartByTheRealReader() throws IOException {
        Files.writeString(
                file(), "[White \"Ann\"]\n[Event \"A\"]\n\n1. e4 *\n\n[White \"Bob\"]\n[Event \"B\"]\n\n1. d4 d5 *\n");
        assertThat(new MyGames(copy()).list())
                .map(game -> game.tags().get("White").orElseThrow() + game.plies())
                .containsExactly("Ann1", "Bob2");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPackedOrWideFileIsReadAndStaysAsItWasSaved(boolean gzip) throws IOException {
        try (OutputStream out = (gzip ? Packing.GZIP : Packing.NONE).pack(Files.newOutputStream(file()))) {
            out.write(games(2).getBytes(gzip ? UTF_8 : StandardCharsets.UTF_16));
        }
        Running running = new Running().play(MATE);
        running.session.takeBack();
        running.session.answerTakeBack(true);
        running.play("a6").newGame().quit();
        assertThat(archived()).containsExactly("2 1-0", "2 1-0", "4 *");
        assertThat(Files.readAllBytes(file())[0]).isEqualTo((byte) (gzip ? 0x1f : 0xfe));
    }

    @Test
    void aFileThatHoldsSomethingElseIsKeptAside() throws IOException {
        Files.write(file(), new byte[] {1, 2, 3, 4, 5});
        new Running().play(MATE).quit();
        assertThat(home.resolve("games.damaged-1.pgn")).hasBinaryContent(new byte[] {1, 2, 3, 4, 5});
        assertThat(archived()).containsExactly("4 0-1");
    }

    @Test
    void aRemovalFindsItsGameAfterAnotherProgramHasMovedIt() throws IOException {
        Files.writeString(file(), games(2));
        MyGames myGames = new MyGames(copy());
        ArchivedGame first = myGames.list().get(0);
        Files.writeString(file(), "[Event \"New\"]\n\n1. d4 *\n\n".repeat(20_000) + games(2));
        archive().remove(first);
        assertThat(Files.readString(file())).doesNotContain("[Round \"0\"]").contains("[Round \"1\"]");
    }

    /** Counts bytes, as a test must not depend on time. */
    @Test
    void endingOrReplacingAGameAmongTenThousandMovesNoMoreBytesThanAmongTen() throws IOException {
        List<Long> costs = new ArrayList<>();
        for (int count : List.of(10, 10_000)) {
            Files.writeString(file(), games(count));
            Running running = new Running();
            List<ArchivedGame> listed = running.myGames.list();
            disk.bytesMoved.set(0);
            archive().remove(listed.get(count - 2));
            archive().remove(listed.get(1));
            running.myGames.put(MatchTags.write(fresh(MatchSettings.DEFAULT)));
            running.quit();
            costs.add(disk.bytesMoved.get());
            assertThat(archived()).hasSize(count - 1);
        }
        assertThat(costs.get(1)).isLessThanOrEqualTo(costs.get(0));
    }

    @Test
    void theLiveGameIsSavedWhileMyGamesIsStuck() throws IOException {
        Files.writeString(file(), games(3));
        Running running = new Running();
        var released = new CompletableFuture<Boolean>();
        disk.inject((operation, name) -> {
            if (name.equals("games.pgn")) {
                released.join();
            }
        });
        try {
            running.play(MATE).newGame().play("d4");
            Path live = home.resolve("current.pgn");
            loop.until(
                    () -> Files.exists(live) && contentOf(live.toFile(), UTF_8).contains("1. d4"));
            assertThat(file()).hasContent(games(3));
        } finally {
            released.complete(true);
        }
        assertThat(archived()).hasSize(4);
    }

    @Test
    void gamesAreFoundAfterAnyAmountOfBlankSpace() throws IOException {
        String blank = (" ".repeat(79) + "\n").repeat(250_000);
        Files.writeString(file(), blank + games(1) + blank + games(1));
        assertThat(new MyGames(copy()).list())
                .map(ArchivedGame::bytes)
                .containsExactly(games(1).strip(), games(1).strip());
    }

    @Test
    void notesOnAGameThatIsPlayedOnGoToTheBinAndAPlainOneLeavesNothingThere() throws IOException {
        new Running().play("f3 e5").newGame().resume(0).play("g4").newGame().quit();
        assertThat(new Bin(copy()).items()).isEmpty();
        Files.writeString(file(), Files.readString(file()).replace("f3", "f3 (1. e4 {Better.})"));
        new Running().resume(0).play("Qh4").quit();
        assertThat(archived()).containsExactly("4 0-1");
        Bin bin = new Bin(copy());
        try (InputStream kept = bin.open(bin.items().get(0))) {
            assertThat(kept).asString(UTF_8).contains("{Better.}");
        }
    }
}
