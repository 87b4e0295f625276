package org.jadoube.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.game.Game;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.print.Paper;
import org.jadoube.print.PrintOptions;
import org.jadoube.print.Printout;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "print")
final class PrintCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("cli");

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "print.file")
    @Nullable
    String file;

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Option(names = "--output", required = true, paramLabel = "OUT.pdf", descriptionKey = "print.output")
    String output = "";

    @Option(names = "--as", paramLabel = "KIND", descriptionKey = "print.as")
    String as = Words.id(PrintOptions.PageKind.GAMES);

    @Option(names = "--paper", paramLabel = "SIZE", descriptionKey = "print.paper")
    String paper = Words.id(Paper.local());

    @Option(names = "--title", paramLabel = "TEXT", descriptionKey = "print.title")
    String title = "";

    @Option(names = "--per-page", paramLabel = "N", descriptionKey = "print.per-page")
    String perPage = Integer.toString(PrintOptions.USUAL_PER_PAGE);

    @Option(names = "--pieces", paramLabel = "STYLE", descriptionKey = "print.pieces")
    String pieces = Words.id(PrintOptions.Pieces.FIGURINES);

    @Option(names = "--bottom", paramLabel = "SIDE", descriptionKey = "print.bottom")
    String bottom = Words.id(PrintOptions.Bottom.AUTOMATIC);

    private final Terminal terminal;
    private final IOSupplier<Path> home;
    private final List<Game> games = new ArrayList<>();
    private boolean faulty;

    PrintCommand(Terminal terminal, IOSupplier<Path> home) {
        this.home = home;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadInput, IOException {
        var options = new PrintOptions(
                Choice.oneOf(PrintOptions.PageKind.values(), as),
                title,
                Choice.oneOf(Paper.values(), paper),
                Choice.oneOf(PrintOptions.PER_PAGE, String::valueOf, perPage),
                Choice.oneOf(PrintOptions.Pieces.values(), pieces),
                Choice.oneOf(PrintOptions.Bottom.values(), bottom));
        boolean needsGames = options.kind() != PrintOptions.PageKind.SCORE_SHEET;
        String name = file;
        if (name == null && needsGames) {
            throw new BadInput(Exit.USAGE, WORDS.say("print.no-file"));
        }
        if (title.length() > PrintOptions.LONGEST_TITLE) {
            throw new BadInput(Exit.USAGE, WORDS.say("print.long-title", "most", PrintOptions.LONGEST_TITLE));
        }
        OutputFile target = OutputFile.of(output, name);
        if (Printout.isOtherKind(target.path())) {
            throw new BadInput(Exit.USAGE, WORDS.say("print.other-kind", "file", output));
        }
        if (name != null) {
            try {
                Inputs.eachGame(name, encoding.chosen, terminal, reading -> take(name, reading));
            } catch (IOException problem) {
                return Inputs.report(name, problem, terminal);
            }
        }
        if (games.size() > Printout.MAX_GAMES) {
            throw new BadInput(Exit.FAULTY, Words.of("print").say("too-many", "most", Printout.MAX_GAMES));
        }
        if (games.isEmpty() && needsGames) {
            throw new BadInput(Exit.FAULTY, WORDS.say("print.no-games", "file", String.valueOf(name)));
        }
        target.write(Printout.of(options).of(games.size(), games::get), home, terminal);
        return faulty ? Exit.FAULTY : Exit.OK;
    }

    private boolean take(String name, GameReading reading) {
        faulty |= Inputs.reportErrors(name, reading, terminal);
        games.add(reading.game());
        return games.size() <= Printout.MAX_GAMES;
    }
}
