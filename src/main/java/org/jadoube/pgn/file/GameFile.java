package org.jadoube.pgn.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.WriterOutputStream;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.pgn.parse.GameSurvey;
import org.jadoube.pgn.parse.PositionFinder;
import org.jadoube.pgn.scan.Encodings;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Locator;
import org.jadoube.pgn.scan.Packing;
import org.jadoube.pgn.scan.PgnInput;
import org.jadoube.pgn.scan.PgnLimits;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.pgn.scan.UnreadableException;
import org.jadoube.rules.Position;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.TemporaryFile;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/**
 * A file of games as it was when opened. One thread runs {@link #index}; others may read the rows and games found so
 * far. All but {@link #size} and {@link #row} may be slow.
 */
public final class GameFile implements Closeable {
    /** Enough of what follows a game for the lexer to end it where it did when indexing. */
    private static final int LOOKAHEAD = 192 << 10;

    private final Path path;
    private final FileVersion version;
    private final PgnInput source;
    private final FileText text;
    private volatile GameRow[] rows = new GameRow[64];
    private volatile int size;
    private volatile long textLength;
    private volatile boolean whole;

    private GameFile(Path path, FileVersion version, PgnInput source) {
        this.path = path;
        this.version = version;
        this.source = source;
        text = source.isPlain() && version.size() > FileText.COPIED_BYTES
                ? new FileText.InPlace(path, version)
                : new FileText.PrivateCopy();
    }

    public static GameFile open(Path path) throws IOException {
        TemporaryFile.sweep(path.toRealPath().resolveSibling("."));
        return new GameFile(path.toAbsolutePath().normalize(), FileVersion.of(path), PgnInput.open(path));
    }

    /** The file with all its games found, which may be none; null if there is no such file. */
    static @Nullable GameFile readIfPresent(Path path, Progress progress) throws IOException {
        GameFile file = Files.exists(path) ? open(path) : null;
        try {
            if (file != null) {
                file.index(progress);
            }
        } catch (IOException failure) {
            if (!file.whole) {
                file.close();
                throw failure;
            }
        }
        return file;
    }

    /** Finds the games. If this is cancelled or fails, those found so far stay readable. */
    public void index(Progress progress) throws IOException {
        index(progress, () -> {});
    }

    /** Also stops for {@code firstRows} once there are some to show, if most of the file is still to be read. */
    public void index(Progress progress, Runnable firstRows) throws IOException {
        try (source) {
            InputStream in = text instanceof FileText.PrivateCopy copy ? copy.recording(source) : source;
            Scan.run(in, Indexer::new, (found, done) -> {
                boolean first = size == 0;
                add(found);
                textLength = done;
                if (first && size > 0 && source.bytesRead() < version.size() / 2) {
                    firstRows.run();
                }
                return progress.reached(source.bytesRead(), version.size());
            });
        }
        whole = !progress.isCancelled();
        if (whole && size == 0) {
            throw new UnreadableException(UnreadableException.Defect.NOT_PGN, null);
        }
    }

    private void add(List<Optional<GameRow>> found) {
        int count = size;
        GameRow[] grown = count + found.size() > rows.length ? Arrays.copyOf(rows, 2 * (count + found.size())) : rows;
        for (Optional<GameRow> row : found) {
            if (row.isPresent()) {
                grown[count++] = row.get();
            }
        }
        rows = grown;
        size = count;
    }

    public Path path() {
        return path;
    }

    /** How many games have been found so far. */
    public int size() {
        return size;
    }

    /** Whether indexing reached the end. */
    public boolean isWhole() {
        return whole;
    }

    public GameRow row(int index) {
        Objects.checkIndex(index, size);
        return rows[index];
    }

    long textLength() {
        return textLength;
    }

    /** Whether a game is held in full, and so may be replaced by an edited one without loss. */
    public boolean isEditable(int index) {
        return row(index).length() < PgnLimits.GAME_BYTES - LOOKAHEAD;
    }

    public GameReading read(int index) throws IOException {
        GameRow row = row(index);
        byte[] bytes = text.slice(row.landmark().offset(), row.distance() + row.length() + LOOKAHEAD);
        Lexer lexer = new Lexer(bytes, bytes.length);
        lexer.begin(row.distance());
        return new GameReader().read(lexer, new Locator(bytes, row.landmark()));
    }

    /** Tells a game from others by its text, wherever it stands in a file. */
    public long fingerprint(int index) throws IOException {
        byte[] bytes = bytes(index);
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return (long) bytes.length << 32 | sum.getValue();
    }

    /** A game as it is written, without the white space after it. */
    byte[] bytes(int index) throws IOException {
        byte[] bytes = text.slice(row(index).offset(), row(index).length());
        int length = bytes.length;
        while (length > 0 && bytes[length - 1] >= 0 && bytes[length - 1] <= ' ') {
            length--;
        }
        return Arrays.copyOf(bytes, length);
    }

    /** Every game's text, with the edited ones' in place of theirs. It is all held in memory. */
    public List<String> texts(SortedMap<Integer, String> edits) throws IOException {
        requireWhole();
        SortedMap<Integer, String> texts = new TreeMap<>();
        for (int index = 0; index < size; index++) {
            byte[] bytes = bytes(index);
            texts.put(
                    index,
                    Encodings.decode(bytes, 0, bytes.length)
                                    .replaceAll("\r\n?", "\n")
                                    .replace("\uFEFF", "") + "\n\n");
        }
        texts.putAll(edits);
        return List.copyOf(texts.values());
    }

    /** The games that have this fingerprint, though perhaps with more or fewer empty lines after them. */
    int[] withFingerprint(long fingerprint, String white, String black) throws IOException {
        IntStream.Builder found = IntStream.builder();
        for (int index = 0; index < size; index++) {
            GameRow row = row(index);
            boolean alike = row.length() >= fingerprint >>> 32
                    && row.white().equals(white)
                    && row.black().equals(black);
            if (alike && fingerprint(index) == fingerprint) {
                found.add(index);
            }
        }
        return found.build().toArray();
    }

    /** Replays every game, to mark the faulty rows and name the openings. */
    public void survey(Progress progress) throws IOException {
        eachGame(GameSurvey::job, (index, found) -> row(index).checked(found.opening(), found.faulty()), progress);
    }

    /** Reports, in file order and as they are found, the games whose main line reaches a position. */
    public void find(Position position, IntConsumer found, Progress progress) throws IOException {
        eachGame(
                () -> PositionFinder.of(position),
                (index, reached) -> {
                    if (reached) {
                        found.accept(index);
                    }
                },
                progress);
    }

    private interface Finding<R> {
        void accept(int index, R result);
    }

    private <R> void eachGame(Supplier<Scan.GameJob<R>> jobs, Finding<R> findings, Progress progress)
            throws IOException {
        int count = size;
        int[] next = {0};
        Supplier<Scan.GameJob<Optional<R>>> gamesOnly = () -> {
            Scan.GameJob<R> job = jobs.get();
            return (lexer, locator) -> {
                R result = job.read(lexer, locator);
                return lexer.isGame() ? Optional.of(result) : Optional.empty();
            };
        };
        Scan.run(text.from(0), gamesOnly, (results, done) -> {
            for (Optional<R> result : results) {
                if (result.isPresent() && next[0] < count) {
                    findings.accept(next[0]++, result.get());
                }
            }
            return progress.reached(next[0], count) && next[0] < count;
        });
    }

    /** Whether {@link #save} can write back to this file. A zip archive may hold other things, so it is left alone. */
    public boolean isWritable() {
        return source.packing() != Packing.ZIP;
    }

    /** Whether {@link #texts} is sure to fit in memory. */
    public boolean isSmall() {
        return Math.max(textLength, version.size()) <= FileText.COPIED_BYTES;
    }

    /** Whether the games can still be read after another program has changed the file. */
    public boolean isCopied() {
        return text instanceof FileText.PrivateCopy;
    }

    /**
     * Atomically writes the file to {@code target}, with the edited games' PGN in place of theirs. Afterwards open the
     * target afresh.
     *
     * @param overwrite whether to replace this file even if another program has changed it
     * @return whether the text had to be converted to UTF-8
     * @throws FileChangedException if it has, and nothing was written
     */
    public boolean save(Path target, SortedMap<Integer, String> edits, boolean overwrite, Progress progress)
            throws IOException {
        requireWhole();
        boolean same = isSameAs(target);
        Packing packing = same ? source.packing() : Packing.forName(target);
        boolean guarded = same && !overwrite;
        if (guarded) {
            version.verify(path);
        }
        GameSplicer splicer = new GameSplicer(this, text, edits, progress);
        AtomicFile.write(target, file -> {
            try (OutputStream out =
                    encoded(packing.pack(new BufferedOutputStream(CloseShieldOutputStream.wrap(file))))) {
                splicer.writeTo(out);
            }
            if (guarded) {
                version.verify(path); // Writing a large file leaves others time to change it.
            }
        });
        return splicer.converts();
    }

    private void requireWhole() {
        if (!whole) {
            throw new IllegalStateException("Only a file that was read to its end can be saved");
        }
    }

    private boolean isSameAs(Path other) throws IOException {
        return other.toAbsolutePath().normalize().equals(path)
                || (Files.exists(other) && Files.exists(path) && Files.isSameFile(other, path));
    }

    private OutputStream encoded(OutputStream out) throws IOException {
        Charset wide = source.wideCharset();
        return wide == null
                ? out
                : WriterOutputStream.builder()
                        .setWriter(new OutputStreamWriter(out, wide))
                        .setCharset(UTF_8)
                        .get();
    }

    @Override
    public void close() throws IOException {
        try (text) {
            source.close();
        }
    }
}
