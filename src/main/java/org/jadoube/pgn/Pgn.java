package org.jadoube.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jadoube.game.Game;
import org.jadoube.pgn.input.Encoding;
import org.jadoube.pgn.input.EncodingGuess;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.pgn.scan.Scan;
import org.jspecify.annotations.Nullable;

/** Reads and writes games. A fault in the text is never an exception: it is one of that game's problems. */
public final class Pgn {
    private static final int BLOCK_BYTES = 32 << 10;

    private Pgn() {}

    /** The games in a text; none if it is not PGN. */
    public static List<PgnGame> read(String text) {
        List<PgnGame> games = new ArrayList<>();
        try {
            read(new ByteArrayInputStream(text.getBytes(UTF_8)), () -> Encoding.UNICODE, () -> null, games::add);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(games);
    }

    /**
     * Hands over a file's games one by one, so that it may be of any size. Its encoding is detected, and it may be
     * packed with gzip, bzip2, zstd or zip.
     *
     * @throws IOException if it cannot be read or unpacked, or is not text
     */
    public static void read(Path file, Consumer<PgnGame> games) throws IOException {
        try (PgnInput source = PgnInput.open(file, null)) {
            read(source, source::encoding, source::guess, games);
        }
    }

    /** Hands over the games of a file whose encoding is known. */
    public static void read(Path file, Charset encoding, Consumer<PgnGame> games) throws IOException {
        try (PgnInput source = PgnInput.open(file, encoding)) {
            read(source, source::encoding, source::guess, games);
        }
    }

    /** Standard PGN with all tags, comments, glyphs, variations and unread text, ending in an empty line. */
    public static String write(Game game) {
        return TagWriter.write(game) + "\n" + MoveWriter.write(game) + "\n\n";
    }

    private static void read(
            InputStream in,
            Supplier<Encoding> encoding,
            Supplier<@Nullable EncodingGuess> guess,
            Consumer<PgnGame> games)
            throws IOException {
        Scan.run(
                in,
                encoding,
                () -> job(guess),
                (found, done) -> {
                    found.forEach(game -> game.ifPresent(games));
                    return true;
                },
                1,
                BLOCK_BYTES);
    }

    private static Scan.GameJob<Optional<PgnGame>> job(Supplier<@Nullable EncodingGuess> guess) {
        GameReader reader = new GameReader();
        return (lexer, locator) -> {
            GameReading reading = reader.read(lexer, locator);
            return lexer.isGame()
                    ? Optional.of(new PgnGame(
                            reading.game(),
                            Fault.withGuess(reading.faults(), guess.get(), lexer, locator).stream()
                                    .map(Pgn::problem)
                                    .toList()))
                    : Optional.empty();
        };
    }

    private static Problem problem(Fault fault) {
        Problem.Severity severity = fault.isError() ? Problem.Severity.ERROR : Problem.Severity.WARNING;
        return new Problem(
                fault.location().line(),
                fault.location().column(),
                severity,
                fault.kind().id(),
                fault.text());
    }
}
