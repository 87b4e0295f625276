package org.jadoube.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.ending.Ending;
import org.jadoube.ending.ExactResult;
import org.jadoube.ending.Tablebase;
import org.jadoube.notation.San;
import org.jadoube.rules.Position;
import org.jadoube.task.Progress;
import org.jadoube.text.ExactText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "ending")
final class EndingCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("endings");

    @Option(names = "--fen", paramLabel = "FEN", descriptionKey = "ending.fen")
    @Nullable
    String fen;

    @Option(names = "--json", descriptionKey = "explain.json")
    boolean json;

    @Option(names = "--batch", descriptionKey = "ending.batch")
    boolean batch;

    private final Terminal terminal;
    private final IOSupplier<Path> home;

    EndingCommand(Terminal terminal, IOSupplier<Path> home) {
        this.home = home;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadInput, IOException {
        Tablebase tables = Tablebase.in(home.get());
        if (batch) {
            Batch.answer(terminal, fields -> json(tables, read(tables, fields.get(0))));
        } else {
            Position position = read(tables, fen);
            terminal.print(json ? json(tables, position) : sentences(tables, position));
        }
        return Exit.OK;
    }

    /** Also builds the tables that the position needs. */
    private Position read(Tablebase tables, @Nullable String text) throws BadInput {
        if (text == null || text.isBlank()) {
            throw new BadInput(Exit.FAULTY, WORDS.say("command.no-position"));
        }
        Position position = Positions.read(text, unreachable -> true);
        int men = position.pieces().size();
        if (!tables.covers(position)) {
            throw new BadInput(
                    Exit.FAULTY,
                    WORDS.sentence(men > Ending.MAX_MEN ? "command.too-many" : "command.castling")
                            .with("men", men)
                            .text());
        }
        Ending ending = Ending.of(position);
        try (var line = new ProgressLine(terminal, ending.name())) {
            var progress = new Progress();
            line.follow(progress);
            tables.prepare(ending, progress);
        }
        return position;
    }

    private static String sentences(Tablebase tables, Position position) {
        String result = ExactText.result(position, tables.result(position));
        List<String> best = bestMoves(tables, position);
        return best.isEmpty()
                ? result
                : Words.sentences(
                        result,
                        WORDS.sentence("command.best")
                                .with("count", best.size())
                                .with("moves", Words.list(best))
                                .text());
    }

    private static JsonObject json(Tablebase tables, Position position) {
        ExactResult result = tables.result(position);
        var answer = new JsonObject();
        answer.addProperty("result", Words.id(result.kind()));
        answer.addProperty("plies", result.plies());
        answer.add("moves", JsonArrays.texts(bestMoves(tables, position), move -> move));
        return answer;
    }

    private static List<String> bestMoves(Tablebase tables, Position position) {
        return tables.bestMoves(position).stream()
                .map(move -> San.write(position, move))
                .sorted()
                .toList();
    }
}
