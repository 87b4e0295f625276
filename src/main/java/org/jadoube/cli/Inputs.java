package org.jadoube.cli;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.jadoube.club.TextFile;
import org.jadoube.coach.GameTooLongException;
import org.jadoube.game.Game;
import org.jadoube.pgn.input.EncodingGuess;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.pgn.scan.SourceLocation;
import org.jadoube.store.FileNames;
import org.jadoube.text.FaultText;
import org.jadoube.text.ReviewText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** What the commands that read files of games have in common. */
final class Inputs {
    private static final int BLOCK_BYTES = 32 << 10;

    /** Returns whether to go on. */
    interface GameTaker {
        boolean take(GameReading reading) throws IOException;
    }

    private Inputs() {}

    /** Reads one game at a time, for work that is slower than reading. Text with no game in it is refused. */
    static void eachGame(String name, @Nullable Charset chosen, Terminal terminal, GameTaker taker) throws IOException {
        GameReader reader = new GameReader();
        boolean[] anyText = {false};
        boolean[] anyGame = {false};
        try (PgnInput source = open(name, chosen, terminal)) {
            Scan.<Optional<GameReading>>run(
                    source,
                    source::encoding,
                    () -> (lexer, locator) -> {
                        GameReading reading = reader.read(lexer, locator);
                        anyText[0] |= lexer.isGame() || !lexer.isBlank();
                        return Optional.of(reading).filter(unused -> lexer.isGame());
                    },
                    (found, done) -> {
                        for (GameReading reading :
                                found.stream().flatMap(Optional::stream).toList()) {
                            anyGame[0] = true;
                            if (!taker.take(reading)) {
                                return false;
                            }
                        }
                        return true;
                    },
                    1,
                    BLOCK_BYTES);
            if (anyGame[0]) {
                warnOfGuess(name, source.guess(), terminal);
            }
        }
        if (anyText[0] && !anyGame[0]) {
            throw new UnreadableException(UnreadableException.Defect.NOT_PGN, null);
        }
    }

    static PgnInput open(String name, @Nullable Charset chosen, Terminal terminal) throws IOException {
        return name.equals("-") ? PgnInput.open(terminal.in(), chosen) : PgnInput.open(FileNames.path(name), chosen);
    }

    /** Reads the whole of a small file. */
    static TextFile text(String name, @Nullable Charset chosen, Terminal terminal) throws IOException {
        TextFile file =
                name.equals("-") ? TextFile.read(terminal.in(), chosen) : TextFile.read(FileNames.path(name), chosen);
        warnOfGuess(name, file.guess(), terminal);
        return file;
    }

    static void warnOfGuess(String file, @Nullable EncodingGuess guess, Terminal terminal) {
        if (guess != null) {
            warnOfGuess(file, guess.taken(), terminal);
        }
    }

    /** Says that a file is not Unicode, and what it was taken for. */
    static void warnOfGuess(String file, Charset taken, Terminal terminal) {
        Words words = Words.of("pgn");
        terminal.warn(file + ": " + words.say("warning") + ": "
                + words.say("fault.guessed-encoding", "encoding", taken.name()) + "\n");
    }

    /** As compilers write it, so that editors can jump to the place. */
    static String line(String file, SourceLocation location, boolean error, String message) {
        return file + ":" + location.line() + ":" + location.column() + ": "
                + Words.of("pgn").say(error ? "error" : "warning") + ": " + message + "\n";
    }

    /** @param line 0 for what concerns the whole file */
    static String line(String file, int line, boolean error, String message) {
        return file + (line == 0 ? "" : ":" + line) + ": " + Words.of("pgn").say(error ? "error" : "warning") + ": "
                + message + "\n";
    }

    static String line(String file, Fault fault) {
        return line(file, fault.location(), fault.isError(), FaultText.explain(fault));
    }

    /** Prints a game's errors, and returns whether it had any. */
    static boolean reportErrors(String file, GameReading reading, Terminal terminal) {
        List<Fault> errors = reading.faults().stream().filter(Fault::isError).toList();
        errors.forEach(fault -> terminal.warn(line(file, fault)));
        return !errors.isEmpty();
    }

    /** Says so if a game is too long for the coach, and returns whether it is. */
    static boolean reportTooLong(String file, long number, Game game, Terminal terminal) {
        boolean tooLong = GameTooLongException.isTooLong(game.last().history());
        if (tooLong) {
            terminal.complain(
                    Words.of("cli").say("too-long", "file", file, "number", number, "reason", ReviewText.tooLong()));
        }
        return tooLong;
    }

    /** Says why a file could not be read, and returns the exit status: its content is input, but a disk is not. */
    static int report(String name, IOException problem, Terminal terminal) {
        terminal.complain(Words.of("pgn").say("unreadable", "file", name, "cause", FaultText.cause(problem)));
        return problem instanceof UnreadableException || problem instanceof TextFile.NotTextException
                ? Exit.FAULTY
                : Exit.USAGE;
    }
}
