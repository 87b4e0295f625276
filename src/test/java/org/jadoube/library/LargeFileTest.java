package org.jadoube.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.file.GameExport;
import org.jadoube.library.index.DamagedIndexException;
import org.jadoube.library.index.FileVersion;
import org.jadoube.library.index.GameRow;
import org.jadoube.library.search.GameFinder;
import org.jadoube.library.search.GameSearch;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.rules.Position;
import org.jadoube.store.FaultyDisk;
import org.jadoube.store.Settings;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;

/** Files that are read where they lie, and whose index is mapped from the cache. */
class LargeFileTest extends LibraryTest {
    private static String padded(Object name, int bytes) {
        return "[White \"" + name + "\"]\n\n1. e4 {" + "z".repeat(bytes) + "} *\n\n";
    }

    private static String large(String first, String second) {
        return first + second + padded("filler", 1 << 20).repeat(33);
    }

    private Path reorderedBehindOurBack() throws IOException {
        FileTime time = Files.getLastModifiedTime(path("club.pgn"));
        return Files.setLastModifiedTime(write("club.pgn", large(padded("Bob", 400), game("Ann"))), time);
    }

    @Test
    void aChangeThatKeepsTheSizeAndTheTimeIsSeenBeforeAnyGameIsDeleted() throws IOException {
        OpenCollection club = open(write("club.pgn", large(game("Ann"), padded("Bob", 400))));
        long theirs = FileVersion.checksum(reorderedBehindOurBack());
        assertNothingIsDeleted(club, theirs);
    }

    @Test
    void itIsSeenEvenWhereTheSystemKeepsNoTimeOfChange() throws IOException {
        disk.hideChangeTimes();
        open(write("club.pgn", large(game("Ann"), padded("Bob", 400))));
        long theirs = FileVersion.checksum(reorderedBehindOurBack());
        restart();
        assertNothingIsDeleted(open(path("club.pgn")), theirs);
    }

    private void assertNothingIsDeleted(OpenCollection club, long theirs) throws IOException {
        assertThat(run(club.delete(select(club, 0)))).isInstanceOf(Outcome.ChangedOnDisk.class);
        assertThat(FileVersion.checksum(club.file())).isEqualTo(theirs);
        club.reload();
        loop.settle();
        assertThat(whites(club)).startsWith("Bob", "Ann");
    }

    @Test
    void anExportThatWaitsForRoomNoLongerNeedsItsFile() throws IOException {
        OpenCollection club = open(write("club.pgn", large(game("Zoë"), game("Bob"))));
        comment(club, 1, "Mine");
        disk.inject(FaultyDisk.full());
        assertThat(run(club.export(select(club, 1, 0), path("stick.pgn")))).isNull();
        disk.mend();
        done(club.delete(select(club, 0, 1)));
        waitForRetry();
        assertThat(Files.readString(path("stick.pgn"))).contains("{Mine}").endsWith(game("Zoë"));
    }

    @Test
    void anIndexThatIsCutWhileItIsOpenIsBuiltAgain() throws IOException {
        OpenCollection club = open(write("club.pgn", games(10_000)));
        GameCollection before = games(club);
        try (Stream<Path> indexes = Files.list(home.resolve("cache/indexes"));
                FileChannel index = FileChannel.open(indexes.findFirst().orElseThrow(), StandardOpenOption.WRITE)) {
            if (OS.WINDOWS.isCurrentOs()) {
                // Windows lets nobody cut a file that is mapped.
                assertThatThrownBy(() -> index.truncate(100)).isInstanceOf(IOException.class);
                assertThat(whites(club)).hasSize(10_000).endsWith("9999");
                return;
            }
            index.truncate(100);
        }
        assertThat(before.shownRow(9_999)).isEqualTo(GameRow.BLANK);
        assertThatThrownBy(() -> new GameFinder(before).tree(Position.standard(), GameSearch.ALL, new Progress()))
                .isInstanceOf(DamagedIndexException.class);
        assertThat(run(club.delete(select(club, 0)))).isEqualTo(new Outcome.Busy());
        assertThat(games(club).isIndexed()).isTrue();
        assertThat(whites(club)).hasSize(10_000).endsWith("9999");
    }

    @Test
    void aFileIsReadOnlyOnceForItsRowsItsFaultsAndItsIndex() throws IOException {
        Path file = write("club.pgn", large(game("Ann"), "[White \"Bob\"]\n\n1. e5 *\n\n"));
        disk.bytesMoved.set(0);
        OpenCollection club = open(file);
        assertThat(games(club).isIndexed()).isTrue();
        assertThat(games(club).shownRow(1).mark()).isEqualTo(GameRow.Soundness.FAULTY);
        // The one reading goes by a stream, which the disk does not count.
        assertThat(disk.bytesMoved).hasValueLessThan(Files.size(file) / 10);
        done(club.delete(select(club, 0)));
        assertThat(whites(club)).hasSize(34).startsWith("Bob");
    }

    @Test
    void aCacheThatFillsUpDuringTheReadingLosesNoGame() throws IOException {
        Path file = write("club.pgn", games(10_000) + large("", game("Ann")));
        disk.inject(FaultyDisk.full());
        OpenCollection club = open(file);
        assertThat(games(club).isIndexed()).isTrue();
        assertThat(whites(club)).hasSize(10_034).containsOnlyOnce("9999", "Ann");
    }

    @Test
    void aReadingThatIndexesCanBeStoppedToo() throws IOException {
        List<Runnable> afterDrawing = new ArrayList<>();
        library = new Library(folder, new Settings(folder), myGames, bin, loop.background, afterDrawing::add);
        OpenCollection club = library.open(write("club.pgn", games(20_000) + large("", "")));
        loop.until(() -> !afterDrawing.isEmpty());
        club.stop();
        afterDrawing.forEach(Runnable::run);
        loop.settle();
        assertThat(whites(club)).hasSizeBetween(2, 19_999);
        assertThat(club.state().has(Ability.DELETE)).isFalse();
        assertThat(home.resolve("cache/indexes")).isEmptyDirectory();
    }

    @Test
    void aReadingThatIsStoppedIsNeverSaved() throws IOException {
        List<Runnable> afterDrawing = new ArrayList<>();
        library = new Library(folder, new Settings(folder), myGames, bin, loop.background, afterDrawing::add);
        OpenCollection club = library.open(write("club.pgn", games(400_000)));
        loop.until(() -> !afterDrawing.isEmpty());
        assertThat(club.state()).isInstanceOf(CollectionState.Loading.class);
        assertThat(games(club).size()).isBetween(2, 399_999);
        club.stop();
        afterDrawing.forEach(Runnable::run);
        comment(club, 0, "Mine");
        assertThat(run(club.save())).isEqualTo(new Outcome.Refused(club.file(), Outcome.Reason.PARTLY_READ));
        assertThat(club.state().has(Ability.DELETE)).isFalse();
    }

    @Test
    void aPackedFileTooLargeForMemoryIsSavedAndItsDeletedGamesComeBack() throws IOException {
        String text = large(game("Ann"), game("Bob"));
        GameExport.replace(path("club.pgn.zst"), text);
        OpenCollection club = open(path("club.pgn.zst"));
        assertThat(run(club.export(select(club, IntStream.range(0, 35).toArray()), write("small.pgn", game(1)))
                        .with(Consent.ADD)))
                .isEqualTo(new Outcome.Refused(path("small.pgn"), Outcome.Reason.TOO_MANY_TO_ADD));
        done(club.delete(select(club, IntStream.range(1, 35).toArray())));
        assertThat(whites(club)).containsExactly("Ann");
        done(club.undo());
        try (InputStream in = PgnInput.open(club.file(), UTF_8)) {
            assertThat(in).hasBinaryContent(text.getBytes(UTF_8));
        }
    }
}
