package org.jadoube.library.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.ref.Cleaner;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.library.CollectionTest;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.file.Rewrite;
import org.jadoube.library.file.SaveEncoding;
import org.jadoube.rules.Position;
import org.jadoube.task.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;

class IndexCacheTest extends CollectionTest {
    private static final int GAMES = IndexSegment.GAMES + 100;
    private static final String TEXT =
            "[White \"Zoë\"]\n[Event \"A club evening in the winter\"]\n\n1. e4 e5 {Good.} 2. Nf3 1-0\n\n"
                    .repeat(GAMES);

    /** The first moves, and whether the games had to be read for them. */
    private static String firstMoves(Path file, IndexCache cache) throws IOException {
        unmapEarlierIndexes();
        AtomicBoolean read = new AtomicBoolean();
        return moves(GameIndex.of(file, null, cache, count -> read.set(true)).tree(Position.standard())).stream()
                        .map(move -> move.substring(0, 2))
                        .collect(Collectors.joining(" "))
                + (read.get() ? " read" : " recalled");
    }

    private String firstMoves(Path file) throws IOException {
        return firstMoves(file, new IndexCache(home));
    }

    /** Windows deletes no file that is mapped, and only the collector unmaps one. Its second run waits for the first's clearing up. */
    private static void unmapEarlierIndexes() {
        for (int run = 0; run < 2 && OS.WINDOWS.isCurrentOs(); run++) {
            var cleared = new CompletableFuture<Boolean>();
            Cleaner.create().register(new Object(), () -> cleared.complete(true));
            System.gc();
            cleared.join();
        }
    }

    private List<Path> kept() throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    @Test
    void aFileReopensWithItsRowsAndGamesWithoutBeingListed() throws IOException {
        GameFile first = indexed(write(TEXT));
        GameFile again = GameFile.open(first.path());
        assertThat(again.loadCachedIndex(new IndexCache(home), new Progress())).isTrue();
        assertThat(again.size()).isEqualTo(GAMES);
        assertThat(again.row(GAMES - 1))
                .isEqualTo(first.row(GAMES - 1))
                .extracting(GameRow::white)
                .isEqualTo("Zoë");
        assertThat(again.read(GAMES - 1).game().mainLine()).hasSize(3);
        Rewrite.whole(again, Map.of(GAMES, "1. d4 *\n")).save(SaveEncoding.KEEP, new Progress());
        assertThat(Files.readString(again.path())).isEqualTo(TEXT + "1. d4 *\n");
    }

    @Test
    void aChangeThatKeepsTheSizeAndTheTimeIsSeenAndTheOldIndexGoes() throws IOException {
        Path file = write(TEXT);
        assertThat(List.of(firstMoves(file), firstMoves(file))).containsExactly("e4 read", "e4 recalled");
        FileTime time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(write(TEXT.replaceFirst("e4", "d4")), time);
        assertThat(firstMoves(file)).isEqualTo("e4 d4 read");
        assertThat(kept()).hasSize(1);
    }

    @Test
    void aDamagedIndexIsBuiltAgain() throws IOException {
        Path file = write(TEXT);
        firstMoves(file);
        Path index = kept().get(0);
        byte[] good = Files.readAllBytes(index);
        int firstSegmentEnd = 8 + ByteBuffer.wrap(good).getInt();
        List<byte[]> damaged = new ArrayList<>();
        IntStream.of(
                        0,
                        5,
                        firstSegmentEnd,
                        firstSegmentEnd + 8 + ByteBuffer.wrap(good).getInt(firstSegmentEnd),
                        good.length - 1)
                .forEach(length -> damaged.add(Arrays.copyOf(good, length)));
        for (int at : new int[] {0, 3, 9, good.length / 2, good.length - 1}) {
            byte[] flipped = good.clone();
            flipped[at] ^= (byte) 0x80;
            damaged.add(flipped);
        }
        for (byte[] bytes : damaged) {
            unmapEarlierIndexes();
            Files.delete(index);
            Files.write(index, bytes);
            assertThat(firstMoves(file)).isEqualTo("e4 read");
            assertThat(firstMoves(file)).isEqualTo("e4 recalled");
        }
    }

    @Test
    void theIndexUsedLongestAgoMakesRoom() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String name : List.of("a", "b", "c")) {
            files.add(Files.writeString(folder.resolve(name), TEXT));
        }
        firstMoves(files.get(0));
        IndexCache forTwo = new IndexCache(home, Files.size(kept().get(0)) * 5 / 2);
        firstMoves(files.get(1), forTwo);
        unmapEarlierIndexes();
        for (Path index : kept()) {
            Files.setLastModifiedTime(index, FileTime.fromMillis(0));
        }
        firstMoves(files.get(0), forTwo);
        firstMoves(files.get(2), forTwo);
        assertThat(kept()).hasSize(2);
        assertThat(List.of(firstMoves(files.get(0)), firstMoves(files.get(1))))
                .containsExactly("e4 recalled", "e4 read");
    }

    @Test
    void aCacheThatCannotBeWrittenCostsOnlyTime() throws IOException {
        Files.writeString(home.resolve("cache"), "in the way");
        assertThat(firstMoves(write(TEXT))).isEqualTo("e4 read");
    }

    @Test
    void aCancelledSurveyLeavesNothingAndTheRowsStay() throws IOException {
        GameFile file = GameFile.open(write(TEXT));
        file.readHeaders(new Progress());
        Progress cancelled = new Progress();
        cancelled.cancel();
        assertThatThrownBy(() -> file.buildIndex(new IndexCache(home), cancelled))
                .isInstanceOf(CancellationException.class);
        assertThat(kept()).isEmpty();
        assertThat(file.row(GAMES - 1).white()).isEqualTo("Zoë");
    }
}
