package org.jadoube.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.print.PrintOptions;
import org.jadoube.rules.Side;
import org.jadoube.share.SharedGame;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "share")
final class ShareCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("cli");

    @Parameters(paramLabel = "FILE", descriptionKey = "tree.file")
    String file = "";

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Option(names = "--output", required = true, paramLabel = "OUT", descriptionKey = "share.output")
    String output = "";

    @Option(names = "--game", paramLabel = "N", descriptionKey = "share.game")
    int number = 1;

    @Option(names = "--ply", paramLabel = "N", descriptionKey = "share.ply")
    @Nullable
    Integer ply;

    @Option(names = "--bottom", paramLabel = "SIDE", descriptionKey = "print.bottom")
    String bottom = Words.id(PrintOptions.Bottom.AUTOMATIC);

    private final Terminal terminal;
    private final IOSupplier<Path> home;
    private int games;
    private @Nullable GameReading found;

    ShareCommand(Terminal terminal, IOSupplier<Path> home) {
        this.terminal = terminal;
        this.home = home;
    }

    @Override
    public Integer call() throws BadInput, IOException {
        SharedGame.Form form = Stream.of(SharedGame.Form.values())
                .filter(each -> output.toLowerCase(Locale.ROOT).endsWith("." + Words.id(each)))
                .findFirst()
                .orElseThrow(() -> new BadInput(Exit.USAGE, WORDS.say("share.ending", "file", output)));
        PrintOptions.Bottom side = Choice.oneOf(PrintOptions.Bottom.values(), bottom);
        if (number < 1) {
            throw new BadInput(Exit.USAGE, WORDS.say("share.from-one"));
        }
        OutputFile target = OutputFile.of(output, file);
        try (ProgressLine progress = new ProgressLine(terminal, file)) {
            Inputs.eachGame(file, encoding.chosen, terminal, reading -> {
                progress.show(++games);
                found = reading;
                return games < number;
            });
        } catch (IOException problem) {
            return Inputs.report(file, problem, terminal);
        }
        GameReading reading = found;
        if (reading == null || games < number) {
            throw new BadInput(
                    games == 0 ? Exit.FAULTY : Exit.USAGE,
                    WORDS.say("share.no-game", "file", file, "games", games, "number", number));
        }
        boolean faulty = Inputs.reportErrors(file, reading, terminal);
        var shared = new SharedGame(form, reading.game(), shown(reading.game()), side.of(reading.game(), Side.WHITE));
        Optional<String> obstacle = shared.obstacle();
        if (obstacle.isPresent()) {
            throw new BadInput(Exit.FAULTY, obstacle.get());
        }
        target.write(shared, home, terminal);
        return faulty ? Exit.FAULTY : Exit.OK;
    }

    private Node shown(Game game) throws BadInput {
        int plies = game.mainLine().size();
        int asked = Objects.requireNonNullElse(ply, plies);
        if (asked < 0 || asked > plies) {
            throw new BadInput(Exit.USAGE, WORDS.say("share.no-ply", "most", plies));
        }
        return game.node(NodePath.mainLine(asked));
    }
}
