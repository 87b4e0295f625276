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
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.WriterOutputStream;
import org.jadoube.pgn.input.Encoding;
import org.jadoube.pgn.input.Packing;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Locator;
import org.jadoube.pgn.scan.PgnLimits;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.pgn.scan.Token;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.TemporaryFile;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/**
 * A file of games as it was when opened. One thread runs {@link #list} and {@link #survey}; others may read the rows and games found so
 * far. All but {@link #size} and {@link #row} may be slow.
 */
public final class GameFile implements Closeable {
    /** Enough of what follows a game for the lexer to end it where it did when indexing. */
    private static final int LOOKAHEAD = 192 << 10;

    private final Path path;
    private final FileVersion version;
    private final @Nullable Charset chosen;
    private final PgnInput source;
    private final FileText text;
    private volatile GameRow[] rows = new GameRow[64];
    private volatile int size;
    private volatile long textLength;
    private volatile boolean whole;
    private volatile Map.@Nullable Entry<SearchWords, BitSet> commented;
    private volatile @Nullable GameIndex index;

    private GameFile(Path path, FileVersion version, @Nullable Charset chosen, PgnInput source) {
        this.chosen = chosen;
        this.path = path;
        this.version = version;
        this.source = source;
        text = source.isPlain() && version.size() > FileText.COPIED_BYTES
                ? new FileText.InPlace(path, version)
                : new FileText.PrivateCopy();
    }

    public static GameFile open(Path path) throws IOException {
        return open(path, null);
    }

    /** With no encoding chosen, it is detected. */
    public static GameFile open(Path path, @Nullable Charset chosen) throws IOException {
        TemporaryFile.sweep(path.toRealPath().resolveSibling("."));
        return new GameFile(
                path.toAbsolutePath().normalize(), FileVersion.of(path), chosen, PgnInput.open(path, chosen));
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
                file.list(progress);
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
    public void list(Progress progress) throws IOException {
        list(progress, () -> {});
    }

    /** Also stops for {@code firstRows} once there are some to show, if most of the file is still to be read. */
    public void list(Progress progress, Runnable firstRows) throws IOException {
        try (source) {
            InputStream in = text instanceof FileText.PrivateCopy copy ? copy.recording(source) : source;
            Scan.run(in, source::encoding, RowReader::new, (found, done) -> {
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
        if (whole && size == 0 && !isBlank()) {
            throw new UnreadableException(UnreadableException.Defect.NOT_PGN, null);
        }
    }

    /** In place of {@link #list} and {@link #survey}, if the cache has the index. Returns whether it had. */
    public boolean recall(IndexCache cache, Progress progress) throws IOException {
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
        }
        index = cached;
        size = cached.size();
        whole = true;
        return true;
    }

    /** A new file, or one whose games were all deleted. */
    private boolean isBlank() throws IOException {
        return textLength < LOOKAHEAD
                && new String(text.slice(0, LOOKAHEAD), UTF_8)
                        .replace('\uFEFF', ' ')
                        .isBlank();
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

    /** The file's own encoding, as far as it has been read. Plain ASCII counts as UTF-8. */
    public Charset charset() {
        return Objects.requireNonNullElse(source.convertedFrom(), encoding().charset());
    }

    /** Of the text that the rows point into. A large file that is recalled is not read, so its index says. */
    Encoding encoding() {
        GameIndex surveyed = index;
        return surveyed == null ? source.encoding() : surveyed.encoding();
    }

    /** How many games have been found so far. */
    public int size() {
        return size;
    }

    /** Absent until the games have been surveyed. */
    public Optional<GameIndex> index() {
        return Optional.ofNullable(index);
    }

    /** Whether the disk still has the file as it was opened. */
    public boolean isCurrent() throws IOException {
        return version.isOf(path);
    }

    /** Whether listing reached the end. */
    public boolean isWhole() {
        return whole;
    }

    public GameRow row(int game) {
        Objects.checkIndex(game, size);
        // The listed rows are read first, as they are dropped only once the index is in place.
        GameRow[] listed = rows;
        GameIndex surveyed = index;
        return surveyed == null ? listed[game] : surveyed.row(game);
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

    /** A game's text, to be put in another file. */
    String text(int index) throws IOException {
        byte[] bytes = bytes(index);
        if (encoding().firstUndecodable(bytes, 0, bytes.length) >= 0) {
            throw new UnreadableException(UnreadableException.Defect.WRONG_ENCODING, null);
        }
        return encoding()
                        .decode(bytes, 0, bytes.length)
                        .replaceAll("\r\n?", "\n")
                        .replace("\uFEFF", "") + "\n\n";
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

    /** Replays the games that were listed, to index their moves, mark the faulty ones and name their openings. */
    public void survey(IndexCache cache, Progress progress) throws IOException {
        int count = size;
        GameIndex.Surveyor surveyor = sink -> GameIndex.survey(text.from(0), this::encoding, count, sink, done -> {
            progress.reached(done, count);
            progress.stopIfCancelled();
        });
        index = whole && isCurrent() ? cache.build(path, version, chosen, surveyor) : GameIndex.inMemory(surveyor);
        rows = new GameRow[0];
    }

    /** The games whose comments, those in variations too, hold all of some words. The last answer is remembered. */
    BitSet commentedWith(SearchWords words, Progress progress) throws IOException {
        Map.Entry<SearchWords, BitSet> last = commented;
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

    /** Whether {@link #save} can write back to this file. A zip archive may hold other things, so it is left alone. */
    public boolean isWritable() {
        return source.packing() != Packing.ZIP;
    }

    /** Whether the games can still be read after another program has changed the file. */
    public boolean isCopied() {
        return text instanceof FileText.PrivateCopy;
    }

    /**
     * Atomically writes some of the games, in some order, to {@code target}. Afterwards open the target afresh.
     *
     * @param edits PGN in place of the games' own text, and for those past the last
     * @param overwrite whether to replace this file even if another program has changed it
     * @return the encoding to choose when the target is opened, or null if it can be detected
     * @throws NarrowEncodingException if an edit does not fit the encoding, and nothing was written
     * @throws FileChangedException if the file has changed, and nothing was written
     */
    @Nullable
    Charset save(
            Path target,
            int[] games,
            Map<Integer, String> edits,
            boolean overwrite,
            SaveEncoding policy,
            Progress progress)
            throws IOException {
        boolean same = isSameAs(target);
        if (same && !whole) {
            throw new IllegalStateException("Only a file that was read to its end can be saved");
        }
        GameSplicer splicer = new GameSplicer(this, text, games, edits, policy, progress);
        AtomicFile.Content content = out -> write(splicer, same ? source.packing() : Packing.forName(target), out);
        if (same && !overwrite) {
            replaceWith(content);
        } else {
            AtomicFile.write(target, content);
        }
        return splicer.converts() ? null : chosen;
    }

    /** As the other, for all the games in their order. */
    @Nullable
    Charset save(Path target, Map<Integer, String> edits, boolean overwrite, SaveEncoding policy, Progress progress)
            throws IOException {
        return save(target, allWith(edits), edits, overwrite, policy, progress);
    }

    /** Writes the bytes that saving these edits would leave in the file. */
    void writeTo(OutputStream out, Map<Integer, String> edits, SaveEncoding policy, Progress progress)
            throws IOException {
        write(new GameSplicer(this, text, allWith(edits), edits, policy, progress), source.packing(), out);
    }

    /** Throws FileChangedException, and writes nothing, if another program has changed the file. */
    void replaceWith(AtomicFile.Content content) throws IOException {
        version.verify(path);
        AtomicFile.write(path, out -> {
            content.writeTo(out);
            version.verify(path); // Writing a large file leaves others time to change it.
        });
    }

    private int[] allWith(Map<Integer, String> edits) {
        return IntStream.concat(
                        IntStream.range(0, size),
                        edits.keySet().stream()
                                .mapToInt(game -> game)
                                .filter(game -> game >= size)
                                .sorted())
                .toArray();
    }

    private void write(GameSplicer splicer, Packing packing, OutputStream file) throws IOException {
        try (OutputStream out = encoded(
                packing.pack(new BufferedOutputStream(CloseShieldOutputStream.wrap(file))),
                splicer.converts() ? null : source.convertedFrom())) {
            splicer.writeTo(out);
        }
    }

    boolean isSameAs(Path other) throws IOException {
        return other.toAbsolutePath().normalize().equals(path)
                || (Files.exists(other) && Files.exists(path) && Files.isSameFile(other, path));
    }

    private static OutputStream encoded(OutputStream out, @Nullable Charset own) throws IOException {
        return own == null
                ? out
                : WriterOutputStream.builder()
                        .setWriter(new OutputStreamWriter(out, own))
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
