package org.jadoube.library.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.library.index.FileChangedException;
import org.jadoube.library.index.FileVersion;
import org.jadoube.library.index.GameIndex;
import org.jadoube.library.index.GameRow;
import org.jadoube.library.index.IndexCache;
import org.jadoube.library.index.RowReader;
import org.jadoube.pgn.input.Charsets;
import org.jadoube.pgn.input.Encoding;
import org.jadoube.pgn.input.EncodingGuess;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Locator;
import org.jadoube.pgn.scan.PgnLimits;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.pgn.scan.Token;
import org.jadoube.store.TemporaryFile;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/**
 * A file of games as it was when opened. One thread runs {@link #readHeaders} and {@link #buildIndex}; others may read the rows and games found so
 * far. All but {@link #size} and {@link #row} may be slow.
 */
public final class GameFile implements Closeable {
    /** Up to this size a file is copied, so that it stays readable whatever another program does to it. */
    public static final int COPIED_BYTES = 32 << 20;

    /** Enough of what follows a game for the lexer to end it where it did when indexing. */
    private static final int LOOKAHEAD = 192 << 10;

    private static final int WINDOW_BYTES = 8 << 10;

    private final Path path;
    private final FileVersion version;
    private final @Nullable Charset chosen;
    private final PgnInput source;
    private final FileText text;
    private volatile GameRow[] rows = new GameRow[64];
    private volatile int size;
    private volatile long textLength;
    private volatile boolean whole;
    private volatile long checksum;
    private volatile Map.@Nullable Entry<CommentTest, BitSet> commented;
    private volatile @Nullable GameIndex index;

    private GameFile(Path path, FileVersion version, @Nullable Charset chosen, PgnInput source) {
        this.chosen = chosen;
        this.path = path;
        this.version = version;
        this.source = source;
        text = source.isPlain() && version.size() > COPIED_BYTES
                ? new FileText.InPlace(path, version)
                : new FileText.PrivateCopy();
    }

    public static GameFile open(Path path) throws IOException {
        return open(path, null);
    }

    /** Opens a file in the chosen encoding, or with null in the one that is detected. */
    public static GameFile open(Path path, @Nullable Charset chosen) throws IOException {
        TemporaryFile.sweep(path.toRealPath().resolveSibling("."));
        return new GameFile(
                path.toAbsolutePath().normalize(), FileVersion.of(path), chosen, PgnInput.open(path, chosen));
    }

    /** Takes over a stream of games, which is read once and can be searched but not saved. */
    public static GameFile of(PgnInput stream) {
        return new GameFile(Path.of("-"), FileVersion.ABSENT, null, stream);
    }

    /** A file that is not there yet has no games. */
    public static GameFile openOrBegin(Path path, @Nullable Charset chosen) throws IOException {
        return Files.exists(path)
                ? open(path, chosen)
                : new GameFile(
                        path.toAbsolutePath().normalize(),
                        FileVersion.ABSENT,
                        chosen,
                        PgnInput.open(InputStream.nullInputStream(), chosen));
    }

    /** The file with all its games found, which may be none; null if there is no such file. */
    static @Nullable GameFile readIfPresent(Path path, @Nullable Charset chosen, Progress progress) throws IOException {
        GameFile file = Files.exists(path) ? open(path, chosen) : null;
        try {
            if (file != null) {
                file.readHeaders(progress);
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
    public void readHeaders(Progress progress) throws IOException {
        readHeaders(progress, () -> {});
    }

    /** Also stops for {@code firstRows} once there are some to show, if most of the file is still to be read. */
    private void readHeaders(Progress progress, Runnable firstRows) throws IOException {
        try (source) {
            InputStream in = text instanceof FileText.PrivateCopy copy ? copy.recording(source) : source;
            Scan.run(in, source::encoding, RowReader::new, (found, done) -> {
                add(found.stream().flatMap(Optional::stream).toList(), done, firstRows);
                return progress.reached(source.bytesRead(), version.size());
            });
        }
        if (!version.isSummed() && !progress.isCancelled()) {
            checksum = FileVersion.checksum(path);
        }
        whole = !progress.isCancelled();
        requireGames();
    }

    /**
     * Finds the games as {@link #readHeaders} does. A file that is too large to copy is indexed in the same pass, so
     * that it is read only once.
     */
    public void readHeadersAndIndex(IndexCache cache, Progress progress, Runnable firstRows) throws IOException {
        if (isCopied()) {
            readHeaders(progress, firstRows);
            return;
        }
        try {
            // The cache asks again if it could not be written, and by then the games have all been found.
            adopt(cache.build(
                    path,
                    version,
                    chosen,
                    sink -> whole ? pack(sink, progress) : findAndPack(sink, progress, firstRows),
                    () -> checksum));
        } catch (UncheckedIOException unread) {
            throw unread.getCause();
        } catch (CancellationException stopped) {
            return;
        }
        requireGames();
    }

    /** A failure to write waits until the end, and a failure to read is unchecked so that the cache does not take it for its own. */
    private Encoding findAndPack(GameIndex.SegmentSink sink, Progress progress, Runnable firstRows) throws IOException {
        List<IOException> unwritten = new ArrayList<>();
        GameIndex.SegmentSink patient = segment -> {
            try {
                if (unwritten.isEmpty()) {
                    sink.accept(segment);
                }
            } catch (IOException failure) {
                unwritten.add(failure);
            }
        };
        try (var summed = new CheckedInputStream(source, new CRC32C())) {
            GameIndex.pack(summed, source::encoding, Integer.MAX_VALUE, patient, (found, count, done) -> {
                add(found, done, firstRows);
                progress.reached(source.bytesRead(), version.size());
                progress.stopIfCancelled();
            });
            checksum = summed.getChecksum().getValue();
        } catch (IOException unread) {
            throw new UncheckedIOException(unread);
        }
        whole = true;
        if (!unwritten.isEmpty()) {
            throw unwritten.get(0);
        }
        return source.encoding();
    }

    private void requireGames() throws IOException {
        if (whole && size == 0 && !isBlank()) {
            throw new UnreadableException(UnreadableException.Defect.NOT_PGN, null);
        }
    }

    /** In place of {@link #readHeaders} and {@link #buildIndex}, if the cache has the index. Returns whether it had. */
    public boolean loadCachedIndex(IndexCache cache, Progress progress) throws IOException {
        GameIndex cached = cache.find(path, version, chosen)
                .filter(found -> found.size() > 0)
                .orElse(null);
        if (cached == null) {
            return false;
        }
        textLength = version.size();
        try (source) {
            if (text instanceof FileText.PrivateCopy copy) {
                textLength = copy.keep(source, () -> {
                    progress.reached(source.bytesRead(), version.size());
                    progress.stopIfCancelled();
                });
            }
            // The names that the user can check a guess by lie at the first accent.
            boolean guessed =
                    chosen == null && !Charsets.isUnicode(cached.encoding().charset());
            while (guessed && source.guess() == null && IOUtils.skip(source, LOOKAHEAD) > 0) {
                progress.stopIfCancelled();
            }
        }
        index = cached;
        checksum = cached.checksum();
        size = cached.size();
        whole = true;
        return true;
    }

    /** Whether it is a new file, or one whose games were all deleted. */
    private boolean isBlank() throws IOException {
        return textLength < LOOKAHEAD
                && new String(text.slice(0, LOOKAHEAD), UTF_8)
                        .replace('\uFEFF', ' ')
                        .isBlank();
    }

    private void add(List<GameRow> found, long bytesDone, Runnable firstRows) {
        boolean first = size == 0;
        int count = size;
        GameRow[] grown = count + found.size() > rows.length ? Arrays.copyOf(rows, 2 * (count + found.size())) : rows;
        for (GameRow row : found) {
            grown[count++] = row;
        }
        rows = grown;
        size = count;
        textLength = bytesDone;
        if (first && count > 0 && source.bytesRead() < version.size() / 2) {
            firstRows.run();
        }
    }

    public Path path() {
        return path;
    }

    /** The file's own encoding, as far as it has been read. Plain ASCII counts as UTF-8. */
    public Charset charset() {
        return Objects.requireNonNullElse(source.convertedFrom(), encoding().charset());
    }

    /** The encoding that it is said to be read in. An archive's files are converted to UTF-8 from theirs. */
    public Charset shownCharset() {
        return source.archiveCharset().orElseGet(this::charset);
    }

    /** What it was taken for, if it is not Unicode and the user has not chosen. */
    public @Nullable EncodingGuess guess() {
        return source.guess();
    }

    /** The encoding of the text that the rows point into. A large file with a cached index is not read, so its index says. */
    public Encoding encoding() {
        GameIndex indexed = index;
        return indexed == null ? source.encoding() : indexed.encoding();
    }

    /** Whether all of it is known to be ASCII, so that text in any encoding can join it. */
    boolean isAscii() {
        return whole
                && isCopied()
                && source.convertedFrom() == null
                && source.encoding().isAsciiSoFar();
    }

    /** How many games have been found so far. */
    public int size() {
        return size;
    }

    /** Absent until the games have been indexed. */
    public Optional<GameIndex> index() {
        return Optional.ofNullable(index);
    }

    /** Whether the disk still has the file as it was opened. */
    public boolean isCurrent() throws IOException {
        return version.isOf(path);
    }

    /** Whether reading the headers reached the end. */
    public boolean isWhole() {
        return whole;
    }

    public GameRow row(int game) {
        Objects.checkIndex(game, size);
        // The listed rows are read first, as they are dropped only once the index is in place.
        GameRow[] listed = rows;
        GameIndex indexed = index;
        return indexed == null ? listed[game] : indexed.row(game);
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
        Lexer lexer = new Lexer(bytes, bytes.length, encoding());
        lexer.begin(row.distance());
        return new GameReader().read(lexer, new Locator(bytes, row.landmark()));
    }

    /** Tells a game from others by its text, wherever it stands in a file. It is never 0. */
    public long fingerprint(int index) throws IOException {
        return fingerprint(bytes(index));
    }

    /** The fingerprints of some games, by index. It reads the file once, which is far quicker than asking for each. */
    public long[] fingerprints(BitSet games, Progress progress) throws IOException {
        long[] found = new long[games.length()];
        forEach(games, progress, (game, bytes) -> found[game] = fingerprint(bytes));
        return found;
    }

    /** Takes a game's bytes, without the white space after them. */
    public interface GameTaker {
        void take(int game, byte[] bytes) throws IOException;
    }

    /** Hands over some games in the file's order. Neighbours are read together, which is far quicker than asking for each. */
    public void forEach(BitSet games, Progress progress, GameTaker taker) throws IOException {
        byte[] window = new byte[WINDOW_BYTES];
        long from = 0;
        int filled = 0;
        for (int game = games.nextSetBit(0); game >= 0; game = games.nextSetBit(game + 1)) {
            progress.reached(game, size);
            progress.stopIfCancelled();
            GameRow row = row(game);
            if (row.length() > window.length) {
                taker.take(game, bytes(game));
                continue;
            }
            if (row.offset() + row.length() > from + filled) {
                from = row.offset();
                filled = text.from(from).readNBytes(window, 0, window.length);
            }
            int start = (int) (row.offset() - from);
            taker.take(game, trim(Arrays.copyOfRange(window, start, Math.min(filled, start + row.length()))));
        }
    }

    static long fingerprint(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return (long) bytes.length << 32 | sum.getValue();
    }

    /** A game's bytes with all that leaves the file when the game does, such as text after it that is no game. */
    GameBytes span(int game) throws IOException {
        long start = game == 0 ? markLength() : row(game).offset();
        long end = game + 1 < size
                ? row(game + 1).offset()
                : row(game).offset() + row(game).length();
        return new GameBytes(text, start, (game + 1 == size && whole ? Math.max(end, textLength) : end) - start);
    }

    /** The length of the byte order mark, if the text begins with one. */
    int markLength() throws IOException {
        return new String(text.slice(0, 3), UTF_8).equals("\uFEFF") ? 3 : 0;
    }

    /** A game as it is written, without the white space after it. */
    byte[] bytes(int index) throws IOException {
        return trim(text.slice(row(index).offset(), row(index).length()));
    }

    static byte[] trim(byte[] bytes) {
        int length = bytes.length;
        while (length > 0 && bytes[length - 1] >= 0 && bytes[length - 1] <= ' ') {
            length--;
        }
        return Arrays.copyOf(bytes, length);
    }

    /** A game's text, to be put in another file. */
    public String text(int index) throws IOException {
        return decode(bytes(index), encoding());
    }

    static String decode(byte[] game, Encoding encoding) throws UnreadableException {
        if (encoding.firstUndecodable(game, 0, game.length) >= 0) {
            throw new UnreadableException(UnreadableException.Defect.WRONG_ENCODING, null);
        }
        return encoding.decode(game, 0, game.length).replaceAll("\r\n?", "\n").replace("\uFEFF", "") + "\n\n";
    }

    /** The games that have this fingerprint, though perhaps with more or fewer empty lines after them. */
    public int[] withFingerprint(long fingerprint, String white, String black) throws IOException {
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

    /** Replays the games that were listed, to index their moves, mark the faulty ones and name their openings. */
    public void buildIndex(IndexCache cache, Progress progress) throws IOException {
        GameIndex.Builder builder = sink -> pack(sink, progress);
        adopt(
                whole && isCurrent()
                        ? cache.build(
                                path, version, chosen, builder, () -> version.isSummed() ? version.mark() : checksum)
                        : GameIndex.inMemory(builder));
    }

    private Encoding pack(GameIndex.SegmentSink sink, Progress progress) throws IOException {
        int listed = size;
        return GameIndex.pack(text.from(0), this::encoding, listed, sink, (found, count, bytes) -> {
            progress.reached(count, listed);
            progress.stopIfCancelled();
        });
    }

    private void adopt(GameIndex built) {
        index = built;
        rows = new GameRow[0];
    }

    /** The games whose comments, those in variations too, hold all of some words. The last answer is remembered. */
    public BitSet commentedWith(CommentTest words, Progress progress) throws IOException {
        Map.Entry<CommentTest, BitSet> last = commented;
        if (last != null && last.getKey().equals(words)) {
            return last.getValue();
        }
        BitSet found = new BitSet();
        int count = size;
        int[] next = {0};
        Scan.<Optional<Boolean>>run(
                text.from(0),
                this::encoding,
                () -> (lexer, locator) -> {
                    int met = 0;
                    for (Token token = lexer.next(); token != Token.END; token = lexer.next()) {
                        met |= token == Token.COMMENT || token == Token.STRAY ? words.metBy(lexer.text()) : 0;
                    }
                    return lexer.isGame() ? Optional.of(words.areAll(met)) : Optional.empty();
                },
                (games, done) -> {
                    games.forEach(game -> game.ifPresent(holds -> found.set(next[0]++, holds)));
                    return progress.reached(next[0], count) && next[0] < count;
                });
        progress.stopIfCancelled();
        commented = whole ? Map.entry(words, found) : null;
        return found;
    }

    /** Whether it can be written again. A zip or a tar may hold other things, so it is left alone. */
    public boolean isWritable() {
        return !source.isArchive();
    }

    /** Whether the games can still be read after another program has changed the file. */
    public boolean isCopied() {
        return text instanceof FileText.PrivateCopy;
    }

    /** Whether the games are held in memory, and so can be read even after {@link #close}. */
    public boolean isInMemory() {
        return isCopied() && textLength <= COPIED_BYTES;
    }

    /** Does work that reads many rows, and turns damage to a cached index into a {@link DamagedIndexException}. */
    public <T> T usingRows(IOSupplier<T> work) throws IOException {
        GameIndex indexed = index;
        return indexed == null ? work.get() : indexed.reading(work);
    }

    /** Throws FileChangedException if any byte has changed, even with the size and the time kept. It reads them all. */
    public void verifyContent() throws IOException {
        version.verify(path);
        if (whole && !version.isSummed() && checksum != FileVersion.checksum(path)) {
            throw new FileChangedException(path);
        }
    }

    public boolean isSameAs(Path other) throws IOException {
        return other.toAbsolutePath().normalize().equals(path)
                || (Files.exists(other) && Files.exists(path) && Files.isSameFile(other, path));
    }

    /** Some text that stands in for this file, and that no change to the disk can touch. */
    GameFile excerpt(byte[] games) throws IOException {
        GameFile excerpt = new GameFile(
                path, FileVersion.ABSENT, chosenForCopies(), PgnInput.open(new ByteArrayInputStream(games), charset()));
        excerpt.readHeaders(new Progress());
        return excerpt;
    }

    FileText text() {
        return text;
    }

    PgnInput source() {
        return source;
    }

    /** The encoding that the user chose to read it in, if any. */
    public @Nullable Charset chosen() {
        return chosen;
    }

    /** The encoding to choose for a file that its games are copied to. An archive's are in UTF-8 by then. */
    @Nullable
    Charset chosenForCopies() {
        return source.isArchive() ? null : chosen;
    }

    @Override
    public void close() throws IOException {
        try (text) {
            source.close();
        }
    }
}
