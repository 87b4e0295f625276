package org.jadoube.pgn.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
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
    interface SegmentSink {
        void accept(byte[] segment) throws IOException;
    }

    /** Replays a file's games. It may be asked twice. */
    interface Surveyor {
        /** Returns the encoding that the text proved to have. */
        Encoding survey(SegmentSink sink) throws IOException;
    }

    private final List<IndexSegment> segments;
    private final Encoding encoding;
    private final int size;

    GameIndex(List<IndexSegment> segments, Encoding encoding) {
        this.encoding = encoding;
        this.segments = List.copyOf(segments);
        size = segments.stream().mapToInt(IndexSegment::size).sum();
    }

    /** Of a stream, which is read once; the listener hears how many games have been. */
    public static GameIndex of(PgnInput text, IntConsumer counted) throws IOException {
        return inMemory(sink -> survey(text, text::encoding, Integer.MAX_VALUE, sink, counted));
    }

    /** Of a file, from the cache if that has it. */
    public static GameIndex of(Path file, @Nullable Charset chosen, IndexCache cache, IntConsumer counted)
            throws IOException {
        FileVersion version = FileVersion.of(file);
        Optional<GameIndex> cached = cache.find(file, version, chosen);
        return cached.isPresent()
                ? cached.get()
                : cache.build(file, version, chosen, sink -> {
                    try (PgnInput text = PgnInput.open(file, chosen)) {
                        return survey(text, text::encoding, Integer.MAX_VALUE, sink, counted);
                    }
                });
    }

    static GameIndex inMemory(Surveyor surveyor) throws IOException {
        List<IndexSegment> segments = new ArrayList<>();
        Encoding encoding = surveyor.survey(bytes -> segments.add(new IndexSegment(ByteBuffer.wrap(bytes))));
        return new GameIndex(segments, encoding);
    }

    /** Packs the first games of a text. The listener may stop the work by throwing. */
    static Encoding survey(
            InputStream text, Supplier<Encoding> encoding, int most, SegmentSink sink, IntConsumer counted)
            throws IOException {
        List<GameSurvey> waiting = new ArrayList<>();
        int[] count = {0};
        AtomicBoolean foreign = new AtomicBoolean();
        Supplier<Scan.GameJob<Optional<GameSurvey>>> jobs = () -> {
            Scan.GameJob<Optional<GameSurvey>> job = GameSurvey.job();
            return (lexer, locator) -> {
                Optional<GameSurvey> game = job.read(lexer, locator);
                if (game.isEmpty() && !lexer.isBlank()) {
                    foreign.set(true);
                }
                return game;
            };
        };
        Scan.run(text, encoding, jobs, (found, done) -> {
            for (Optional<GameSurvey> game : found) {
                if (game.isPresent() && count[0] < most) {
                    waiting.add(game.get());
                    if (++count[0] % IndexSegment.GAMES == 0) {
                        sink.accept(IndexSegment.pack(waiting));
                        waiting.clear();
                    }
                }
            }
            counted.accept(count[0]);
            return count[0] < most;
        });
        if (count[0] == 0 && foreign.get()) {
            throw new UnreadableException(UnreadableException.Defect.NOT_PGN, null);
        }
        sink.accept(IndexSegment.pack(waiting));
        return encoding.get();
    }

    Encoding encoding() {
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

    void count(Position position, IntPredicate among, MoveTree.MoveCounter counter, Progress progress) {
        PositionFinder finder = new PositionFinder(position);
        int first = 0;
        for (IndexSegment segment : segments) {
            progress.stopIfCancelled();
            for (int game = 0; game < segment.size(); game++) {
                int next = among.test(first + game) ? finder.next(segment, game) : PositionFinder.MISSES;
                if (next != PositionFinder.MISSES) {
                    counter.add(first + game, next, segment.result(game));
                }
            }
            first += segment.size();
        }
    }

    GameRow row(int game) {
        return segments.get(game / IndexSegment.GAMES).row(game % IndexSegment.GAMES);
    }

    int plies(int game) {
        return segments.get(game / IndexSegment.GAMES).plies(game % IndexSegment.GAMES);
    }

    long playHash(int game) {
        return segments.get(game / IndexSegment.GAMES).playHash(game % IndexSegment.GAMES);
    }
}
