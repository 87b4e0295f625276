package org.jadoube.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.input.PgnInput;
import org.jadoube.pgn.input.UnreadableException;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Locator;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "format")
final class FormatCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("pgn");

    @Parameters(paramLabel = "FILE", descriptionKey = "format.file")
    String file = "";

    @Mixin
    EncodingOption encoding = new EncodingOption();

    private record Written(boolean game, boolean faulty, String pgn, String errors) {}

    private final Terminal terminal;
    private long games;
    private boolean faulty;
    private String foreign = "";

    FormatCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadInput {
        try (PgnInput source = Inputs.open(file, encoding.chosen, terminal)) {
            Scan.<Written>run(source, source::encoding, this::job, (found, done) -> {
                found.forEach(this::print);
                return !terminal.out().checkError();
            });
            if (games == 0 && !foreign.isEmpty()) {
                throw new UnreadableException(UnreadableException.Defect.NOT_PGN, null);
            }
            Inputs.warnOfGuess(file, source.guess(), terminal);
        } catch (IOException e) {
            return Inputs.report(file, e, terminal);
        }
        terminal.requireWritten();
        terminal.warn(foreign);
        return faulty || !foreign.isEmpty() ? Exit.FAULTY : Exit.OK;
    }

    private void print(Written written) {
        if (written.game) {
            games++;
            faulty |= written.faulty;
            terminal.writeGames(written.pgn);
            terminal.warn(written.errors);
        } else if (foreign.isEmpty()) {
            foreign = written.errors;
        }
    }

    private Scan.GameJob<Written> job() {
        GameReader reader = new GameReader();
        return (lexer, locator) -> write(reader.read(lexer, locator), lexer, locator);
    }

    private Written write(GameReading reading, Lexer lexer, Locator locator) {
        if (!lexer.isGame() || lexer.isOversize()) {
            String why = WORDS.say(lexer.isGame() ? "left-out" : "not-games", "megabytes", lexer.sizeLimit() >> 20);
            return new Written(
                    lexer.isGame(),
                    true,
                    "",
                    lexer.isBlank() ? "" : Inputs.line(file, locator.location(lexer.gameStart()), true, why));
        }
        String errors = reading.faults().stream()
                .filter(fault -> fault.isError() || fault.kind() == Fault.FaultKind.UNDECODABLE)
                .map(fault -> Inputs.line(file, fault))
                .collect(Collectors.joining());
        String pgn = reading.complete()
                ? Pgn.write(reading.game())
                : lexer.decode(lexer.origin(), lexer.end()).strip() + "\n\n";
        return new Written(true, reading.hasErrors(), pgn, errors);
    }
}
