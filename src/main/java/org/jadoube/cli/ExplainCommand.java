package org.jadoube.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "explain")
final class ExplainCommand implements Callable<Integer> {

    @Option(names = "--fen", paramLabel = "FEN", descriptionKey = "explain.fen")
    @Nullable
    String fen;

    @Option(names = "--moves", paramLabel = "MOVES", descriptionKey = "explain.moves")
    String moves = "";

    @Parameters(arity = "0..1", paramLabel = "ATTEMPT", descriptionKey = "explain.attempt")
    String attempt = "";

    @Option(names = "--json", descriptionKey = "explain.json")
    boolean json;

    @Option(names = "--batch", descriptionKey = "explain.batch")
    boolean batch;

    private final Terminal terminal;

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadInput, IOException {
        if (batch) {
            Batch.answer(terminal, ExplainCommand::answer);
            return Exit.OK;
        }
        ExplainReport verdict = new ExplainReport(Positions.replay(Positions.read(fen), moves), attempt);
        terminal.print(json ? verdict.json() : verdict.sentences());
        return verdict.isRefused() ? Exit.FAULTY : Exit.OK;
    }

    private static JsonObject answer(List<String> fields) throws BadInput {
        List<String> faults = new ArrayList<>();
        JsonObject answer = new ExplainReport(
                        Positions.replay(Positions.read(fields.get(0), faults::add), fields.get(1)), fields.get(2))
                .json();
        faults.forEach(sentence -> answer.addProperty("error", sentence));
        return answer;
    }
}
