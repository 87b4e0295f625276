package org.jadoube.library.index;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.pgn.input.Encoding;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.rules.Position;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** Every game of a file, replayed once and packed, so that rows and positions are found without reading it again. */
public final class GameIndex {
    /** Takes an index a segment at a time. */
    public interface SegmentSink {
        void accept(byte[] segment) throws IOException;
    }

    /** Replays a file's games. It may be asked twice. */
    public interface Builder {
        /** Returns the encoding that the text proved to have. */
        Encoding build(SegmentSink sink) throws IOException;
    }

    /** Hears of each block of games as it is packed. It may stop the work by throwing. */
    public interface Listener {
        /**
         * Takes the rows of one block.
         *
         * @param count how many games have been read in all
         * @param bytes how much of the text they take
         */
        void packed(List<GameRow> rows, int count, long bytes);
    }

    private final List<IndexSegment> segments;
    private final Encoding encoding;
    private final int size;
    private final long checksum;
    private final BooleanSupplier intact;
    private final List<Runnable> damageListeners = new CopyOnWriteArrayList<>();

    /** @param intact says whether the file that the segments are mapped from still holds them */
    GameIndex(List<IndexSegment> segments, Encoding encoding, long checksum, BooleanSupplier intact) {
        this.checksum = checksum;
        this.intact = intact;
        this.encoding = encoding;
        this.segments = List.copyOf(segments);
        size = segments.stream().mapToInt(IndexSegment::size).sum();
    }

    /** Indexes a stream, which is read once. The listener hears how many games have been read. */
    public static GameIndex of(PgnInput text, IntConsumer counted) throws IOException {
        return inMemory(sink ->
                pack(text, text::encoding, Integer.MAX_VALUE, sink, (rows, count, bytes) -> counted.accept(count)));
    }

    /** Indexes a file, unless the cache has its index. */
    public static GameIndex of(Path file, @Nullable Charset chosen, IndexCache cache, IntConsumer counted)
            throws IOException {
        FileVersion version = FileVersion.of(file);
        Optional<GameIndex> cached = cache.find(file, version, chosen);
        return cached.isPresent()
                ? cached.get()
                : cache.build(
                        file,
                        version,
                        chosen,
                        sink -> {
                            try (PgnInput text = PgnInput.open(file, chosen)) {
                                return pack(
                                        text,
                                        text::encoding,
                                        Integer.MAX_VALUE,
                                        sink,
                                        (rows, count, bytes) -> counted.accept(count));
                            }
                        },
                        () -> FileVersion.checksum(file));
    }

    public static GameIndex inMemory(Builder builder) throws IOException {
        List<IndexSegment> segments = new ArrayList<>();
        Encoding encoding = builder.build(bytes -> segments.add(new IndexSegment(ByteBuffer.wrap(bytes))));
        return new GameIndex(segments, encoding, 0, () -> true);
    }

    /** Packs the first games of a text. */
    public static Encoding pack(
            InputStream text, Supplier<Encoding> encoding, int most, SegmentSink sink, Listener listener)
            throws IOException {
        List<IndexedGame> waiting = new ArrayList<>();
        int[] count = {0};
        AtomicBoolean foreign = new AtomicBoolean();
        Supplier<Scan.GameJob<Optional<IndexedGame>>> jobs = () -> {
            Scan.GameJob<Optional<IndexedGame>> job = IndexedGame.job();
            return (lexer, locator) -> {
                Optional<IndexedGame> game = job.read(lexer, locator);
                if (game.isEmpty() && !lexer.isBlank()) {
                    foreign.set(true);
                }
                return game;
            };
        };
        Scan.run(text, encoding, jobs, (found, done) -> {
            List<GameRow> rows = new ArrayList<>(found.size());
            for (Optional<IndexedGame> game : found) {
                if (game.isPresent() && count[0] < most) {
                    waiting.add(game.get());
                    rows.add(game.get().row());
                    if (++count[0] % IndexSegment.GAMES == 0) {
                        sink.accept(IndexSegment.pack(waiting));
                        waiting.clear();
                    }
                }
            }
            listener.packed(rows, count[0], done);
            return count[0] < most;
        });
        if (count[0] == 0 && foreign.get()) {
            throw new UnreadableException(UnreadableException.Defect.NOT_PGN, null);
        }
        sink.accept(IndexSegment.pack(waiting));
        return encoding.get();
    }

    /** The checksum of the file that a cached index was made from. */
    public long checksum() {
        return checksum;
    }

    /** The listener runs on whichever thread finds that the index is damaged. */
    public void whenDamaged(Runnable listener) {
        damageListeners.add(listener);
    }

    /**
     * Does work that reads the index. Reading a mapped file that has been cut short gives zeros or an InternalError, so
     * its length is checked before the work, and again if the work fails.
     */
    public <T> T reading(IOSupplier<T> work) throws IOException {
        verify();
        try {
            return work.get();
        } catch (InternalError | RuntimeException failure) {
            verify();
            throw failure;
        }
    }

    private void verify() throws DamagedIndexException {
        if (!intact.getAsBoolean()) {
            damageListeners.forEach(Runnable::run);
            throw new DamagedIndexException();
        }
    }

    public Encoding encoding() {
        return encoding;
    }

    public int size() {
        return size;
    }

    /** What all the games played from a position. */
    public MoveTree tree(Position position) {
        MoveTree.MoveCounter counter = new MoveTree.MoveCounter(position);
        count(position, game -> true, counter, new Progress());
        return counter.tree();
    }

    public void count(Position position, IntPredicate among, MoveTree.MoveCounter counter, Progress progress) {
        PositionFinder finder = new PositionFinder(position);
        int first = 0;
        for (IndexSegment segment : segments) {
            progress.stopIfCancelled();
            for (int game = 0; game < segment.size(); game++) {
                int next = among.test(first + game) ? finder.next(segment, game) : PositionFinder.MISSES;
                if (next != PositionFinder.MISSES) {
                    counter.add(
                            first + game,
                            next,
                            segment.result(game),
                            segment.rating(game, position.turn()),
                            segment.day(game));
                }
            }
            first += segment.size();
        }
    }

    public GameRow row(int game) {
        return segments.get(game / IndexSegment.GAMES).row(game % IndexSegment.GAMES);
    }

    public long playHash(int game) {
        return segments.get(game / IndexSegment.GAMES).playHash(game % IndexSegment.GAMES);
    }
}
