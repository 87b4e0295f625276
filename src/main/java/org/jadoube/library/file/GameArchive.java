package org.jadoube.library.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.game.Result;
import org.jadoube.game.Tags;
import org.jadoube.pgn.input.Encoding;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.pgn.parse.GameChecker;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Locator;
import org.jadoube.pgn.scan.SourceLocation;
import org.jadoube.store.AtomicFile;
import org.jadoube.store.FileLocks;
import org.jadoube.store.InPlaceEdit;
import org.jadoube.store.TemporaryFile;
import org.jadoube.task.Progress;

/**
 * A file of games that several running copies add to. Adding or removing one costs the same however many there are, and
 * the other games keep their bytes. It is in UTF-8, whatever is appended to it.
 * Only a file that somebody has packed or saved as UTF-16 is rewritten whole.
 */
public final class GameArchive {
    /** So near the end, a removed game's gap is closed. Any earlier one is overwritten with spaces. */
    private static final int TAIL_BYTES = 128 << 10;

    /** A game's bytes, one to a character, and where they were last seen. */
    public record ArchivedGame(long offset, String bytes, Tags tags, Result result, int plies) {
        public GameReading read() {
            return GameReader.first(bytes.getBytes(ISO_8859_1));
        }
    }

    private final Path file;
    private final Path lock;

    public GameArchive(Path file, Path lock) {
        this.file = file;
        this.lock = lock;
    }

    /** The games whose text holds these ASCII words, oldest first. */
    public List<ArchivedGame> list(String words) throws IOException {
        return locked(() -> read(words));
    }

    /** Throws UnreadableException if the file holds something that games cannot be added to. */
    public ArchivedGame add(String pgn) throws IOException {
        String bytes = new String(pgn.getBytes(UTF_8), ISO_8859_1);
        return describe(locked(() -> append(bytes)), bytes.stripTrailing(), new GameChecker(true));
    }

    public boolean holds(ArchivedGame game) throws IOException {
        return locked(() -> Files.exists(file)
                && (isPlain()
                        ? locate(game) >= 0
                        : read("").stream().anyMatch(other -> other.bytes.equals(game.bytes))));
    }

    /** A game that is gone already is no fault. */
    public void remove(ArchivedGame game) throws IOException {
        locked(() -> {
            cut(game);
            return true;
        });
    }

    /** Keeps other running copies from changing the file meanwhile. */
    public <T> T locked(IOSupplier<T> work) throws IOException {
        return FileLocks.holding(lock, () -> {
            TemporaryFile.sweep(file.resolveSibling("."));
            return work.get();
        });
    }

    private void cut(ArchivedGame game) throws IOException {
        if (!Files.exists(file)) {
            return;
        }
        if (!isPlain()) {
            int index = read("").stream().map(ArchivedGame::bytes).toList().indexOf(game.bytes);
            rewrite(games -> new Rewrite(
                    games,
                    IntStream.range(0, games.size())
                            .filter(other -> other != index)
                            .toArray(),
                    Map.of()));
            return;
        }
        long offset = locate(game);
        if (offset >= 0) {
            boolean nearEnd = Files.size(file) - offset <= TAIL_BYTES;
            String was = nearEnd ? slice(offset, TAIL_BYTES) : game.bytes;
            replace(
                    offset,
                    was.length(),
                    nearEnd ? was.substring(game.bytes.length()).stripLeading() : was.replaceAll("[^\r\n]", " "));
        }
    }

    private long append(String bytes) throws IOException {
        if (!Files.exists(file)) {
            AtomicFile.write(file, out -> out.write(bytes.getBytes(ISO_8859_1)));
            return 0;
        }
        if (!isPlain()) {
            String pgn = new String(bytes.getBytes(ISO_8859_1), UTF_8);
            rewrite(games -> Rewrite.whole(games, Map.of(games.size(), pgn)));
            return 0;
        }
        long size = Files.size(file);
        String end = slice(Math.max(0, size - 4), 4).replace("\r", "");
        String gap = size == 0 || end.endsWith("\n\n") ? "" : end.endsWith("\n") ? "\n" : "\n\n";
        replace(size, 0, gap + bytes);
        return size + gap.length();
    }

    private long locate(ArchivedGame game) throws IOException {
        if (slice(game.offset, game.bytes.length()).equals(game.bytes)) {
            return game.offset;
        }
        // Closing a gap moves only the games near the end. One that begins with its tags cannot be part of another.
        long from = Math.max(0, game.offset - TAIL_BYTES);
        int near =
                game.bytes.startsWith("[Event ") ? slice(from, 2L * TAIL_BYTES).indexOf(game.bytes) : -1;
        return near >= 0
                ? from + near
                : read("").stream()
                        .filter(other -> other.bytes.equals(game.bytes))
                        .mapToLong(ArchivedGame::offset)
                        .findFirst()
                        .orElse(-1);
    }

    private List<ArchivedGame> read(String words) throws IOException {
        try (GameFile games = GameFile.readIfPresent(file, UTF_8, new Progress())) {
            return games == null ? List.of() : describe(games, words);
        }
    }

    /** The games of an open file whose text holds these ASCII words. */
    public static List<ArchivedGame> describe(GameFile games, String words) throws IOException {
        List<ArchivedGame> found = new ArrayList<>();
        GameChecker checker = new GameChecker(true);
        for (int index = 0; index < games.size(); index++) {
            String padded = new String(games.bytes(index), ISO_8859_1);
            String bytes = padded.stripLeading();
            if (bytes.contains(words)) {
                found.add(describe(games.row(index).offset() + padded.length() - bytes.length(), bytes, checker));
            }
        }
        return found;
    }

    private static ArchivedGame describe(long offset, String text, GameChecker checker) {
        byte[] bytes = text.getBytes(ISO_8859_1);
        Lexer lexer = new Lexer(bytes, bytes.length, Encoding.UNICODE);
        lexer.begin(0);
        checker.check(lexer, new Locator(bytes, SourceLocation.START));
        Tags tags = new Tags(checker.tags().entrySet().stream()
                .map(tag -> new Tags.Tag(tag.getKey(), tag.getValue()))
                .toList());
        return new ArchivedGame(
                offset, text, tags, Result.ofMark(checker.result()).orElse(Result.UNFINISHED), checker.plies());
    }

    private boolean isPlain() throws IOException {
        try (PgnInput input = PgnInput.open(file, UTF_8)) {
            if (input.isArchive()) {
                throw new UnreadableException(UnreadableException.Defect.NOT_PGN, null);
            }
            return input.isPlain();
        }
    }

    private void rewrite(Function<GameFile, Rewrite> change) throws IOException {
        try (GameFile games = Objects.requireNonNull(GameFile.readIfPresent(file, UTF_8, new Progress()))) {
            change.apply(games).save(SaveEncoding.KEEP, new Progress());
        }
    }

    private void replace(long offset, long length, String bytes) throws IOException {
        InPlaceEdit.replace(file, offset, length, out -> out.write(bytes.getBytes(ISO_8859_1)));
    }

    private String slice(long offset, long length) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            return new String(
                    Channels.newInputStream(channel.position(offset)).readNBytes(Math.toIntExact(length)), ISO_8859_1);
        }
    }
}
