package org.jadoube.pgn.scan;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jadoube.pgn.input.Encoding;
import org.jadoube.task.Worker;
import org.jspecify.annotations.Nullable;

/**
 * Reads every game of a stream, on several threads, and delivers the results in file order and in bounded memory.
 *
 * <p>Each block is scanned on the guess that a game begins at its first byte. The guess is right if the block before it
 * ended exactly there; if not, that work is dropped and the two are read again as one. So the results never depend on
 * where the cuts fall.
 */
public final class Scan<R> {
    /** Makes something of each game. An instance is used by one thread only. */
    public interface GameJob<R> {
        /** Reads as much of the game as it needs. The result may be dropped, so reading must have no other effect. */
        R read(Lexer lexer, Locator locator);
    }

    /** Receives the results, a block at a time, on the thread that started the scan. */
    public interface Sink<R> {
        /** Returns whether to go on. */
        boolean accept(List<R> games, long bytesDone) throws IOException;
    }

    private static final int BLOCK_BYTES = 256 << 10;
    private static final int MAX_THREADS = 8;

    /** One thread reads these. Until the code is compiled, more would only fight over the JIT's counters and core. */
    private static final int WARM_UP_BLOCKS = 64;

    /** The games found in a block, and where the first one that could not be settled begins. */
    private record Found<R>(List<R> games, int end, boolean oversize) {}

    private record PendingBlock<R>(ScanBlock block, CompletableFuture<Found<R>> guess) {}

    private final BlockCutter cutter;
    private final Supplier<Encoding> encoding;
    private final int threads;

    @SuppressWarnings("ThreadLocalUsage") // The jobs are meant to go when the scan and its threads do.
    private final ThreadLocal<GameJob<R>> jobs;

    private final Deque<PendingBlock<R>> pending = new ArrayDeque<>();
    private @Nullable ThreadPoolExecutor pool;
    private long blocksCut;
    private boolean allCut;

    private Scan(InputStream in, Supplier<Encoding> encoding, Supplier<GameJob<R>> jobs, int threads, int blockBytes) {
        this.cutter = new BlockCutter(in, blockBytes);
        this.jobs = ThreadLocal.withInitial(jobs);
        this.encoding = encoding;
        this.threads = threads;
    }

    /**
     * Scans on all cores. If the stream fails, the games before the failure are delivered first.
     *
     * @param encoding of the bytes that the stream has given so far
     */
    public static <R> void run(InputStream in, Supplier<Encoding> encoding, Supplier<GameJob<R>> jobs, Sink<R> sink)
            throws IOException {
        run(in, encoding, jobs, sink, Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()), BLOCK_BYTES);
    }

    public static <R> void run(
            InputStream in,
            Supplier<Encoding> encoding,
            Supplier<GameJob<R>> jobs,
            Sink<R> sink,
            int threads,
            int blockBytes)
            throws IOException {
        Scan<R> scan = new Scan<>(in, encoding, jobs, threads, blockBytes);
        try {
            scan.deliver(sink);
        } finally {
            scan.jobs.remove();
            if (scan.pool != null) {
                scan.pool.shutdownNow();
            }
        }
    }

    private void deliver(Sink<R> sink) throws IOException {
        ScanBlock carried = null;
        while (true) {
            ScanBlock block;
            Found<R> found;
            if (carried == null) {
                PendingBlock<R> next = take();
                block = next.block;
                found = pool == null ? scan(block) : next.guess.join();
            } else {
                block = extend(carried);
                found = scan(block);
            }
            if (!sink.accept(found.games, block.location().offset() + found.end)) {
                return;
            }
            if (found.oversize) {
                carried = skipToNextGame(block.from(found.end));
            } else if (block.last()) {
                break;
            } else {
                carried = found.end == block.cut() ? null : block.from(found.end);
            }
        }
        IOException failure = cutter.failure();
        if (failure != null) {
            throw failure;
        }
    }

    /** At least doubles a block, so that a huge game is not read again for every block that it spans. */
    private ScanBlock extend(ScanBlock block) {
        ScanBlock longer = block;
        while (!longer.last() && longer.cut() <= Math.min(2L * block.cut(), PgnLimits.GAME_BYTES + 1L)) {
            longer = longer.followedBy(takeUnscanned());
        }
        return longer.last() || longer.cut() > block.cut() ? longer : longer.followedBy(takeUnscanned());
    }

    /** Drops the rest of an oversize game: all up to an Event tag that opens a line, or any tag after an empty one. */
    private ScanBlock skipToNextGame(ScanBlock oversize) {
        int context = 4;
        for (ScanBlock block = oversize; ; ) {
            ByteWindow bytes = new ByteWindow(block.bytes(), block.length());
            TagPair tag = new TagPair(bytes);
            for (int at = context; at < block.cut(); at++) {
                if (bytes.array[at] == '[' && ByteWindow.isBreak(bytes.array[at - 1]) && tag.find(at)) {
                    boolean emptyLine = ByteWindow.isBreak(bytes.array[at - 2])
                            && (bytes.array[at - 2] == bytes.array[at - 1] || ByteWindow.isBreak(bytes.array[at - 3]));
                    if (emptyLine || tag.known() == KnownTag.EVENT) {
                        return block.from(at);
                    }
                }
            }
            if (block.last()) {
                return block.from(block.cut());
            }
            block = block.from(Math.max(0, block.cut() - context)).followedBy(takeUnscanned());
        }
    }

    private ScanBlock takeUnscanned() {
        PendingBlock<R> next = take();
        next.guess.cancel(false);
        return next.block;
    }

    private PendingBlock<R> take() {
        while (!allCut && pending.size() < (threads > 1 ? 4 * threads : 1)) {
            ScanBlock block = cutter.next();
            allCut = block.last();
            if (pool == null && threads > 1 && !allCut) {
                pool = new ThreadPoolExecutor(
                        1, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Worker::daemon);
            }
            if (pool != null && ++blocksCut == WARM_UP_BLOCKS) {
                pool.setCorePoolSize(threads);
            }
            pending.add(new PendingBlock<>(
                    block,
                    pool == null ? new CompletableFuture<>() : CompletableFuture.supplyAsync(() -> scan(block), pool)));
        }
        return pending.remove();
    }

    private Found<R> scan(ScanBlock block) {
        GameJob<R> job = jobs.get();
        Lexer lexer = new Lexer(block.bytes(), block.length(), encoding.get());
        Locator locator = new Locator(block.bytes(), block.location());
        List<R> games = new ArrayList<>();
        int at = 0;
        while (at < block.cut()) {
            lexer.begin(at);
            R game = job.read(lexer, locator);
            int end = lexer.finish();
            if (lexer.isOversize()) {
                games.add(game);
                return new Found<>(games, Math.min(end, block.cut()), true);
            }
            if (!block.last() && (!lexer.isSettled() || end > block.cut())) {
                break;
            }
            games.add(game);
            at = end;
        }
        return new Found<>(games, at, false);
    }
}
