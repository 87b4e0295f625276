package org.jadoube.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.coach.tactics.Puzzle;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;
import org.jadoube.text.MotifText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "tactics")
final class TacticsCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("tactics");

    @Option(names = "--fen", paramLabel = "FEN", descriptionKey = "explain.fen")
    @Nullable
    String fen;

    @Option(names = "--moves", paramLabel = "MOVES", descriptionKey = "tactics.moves")
    String moves = "";

    @Option(names = "--json", descriptionKey = "explain.json")
    boolean json;

    @Option(names = "--batch", descriptionKey = "tactics.batch")
    boolean batch;

    private final Terminal terminal;

    TacticsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadInput, IOException {
        if (batch) {
            Batch.answer(terminal, fields -> json(read(fields.get(0), fields.get(1))));
            return Exit.OK;
        }
        Puzzle puzzle = read(fen, moves);
        terminal.print(json ? json(puzzle) : sentences(puzzle));
        return Exit.OK;
    }

    private static Puzzle read(@Nullable String fen, String moves) throws BadInput {
        History line = Positions.replay(Positions.read(fen), moves);
        if (line.moves().contains(Move.PASS)) {
            throw new BadInput(Exit.FAULTY, Words.of("cli").say("tactics.pass"));
        }
        if (line.plies() < 2) {
            throw new BadInput(Exit.FAULTY, Words.of("cli").say("tactics.short"));
        }
        return Puzzle.of(Combination.of(line.start(), line.moves()));
    }

    private static String sentences(Puzzle puzzle) {
        List<String> lines = new ArrayList<>();
        puzzle.motifs().forEach(motif -> lines.add(MotifText.why(motif)));
        if (lines.isEmpty()) {
            lines.add(WORDS.say("report.none"));
        }
        lines.add(WORDS.say("report.rating", "rating", puzzle.rating()));
        return String.join("\n", lines);
    }

    private static JsonObject json(Puzzle puzzle) {
        var motifs = new JsonArray();
        for (Motif motif : puzzle.motifs()) {
            var object = new JsonObject();
            object.addProperty("kind", motif.kind().id());
            object.addProperty("ply", motif.plies() + 1);
            object.add("squares", JsonArrays.texts(motif.squares(), Square::toString));
            object.add(
                    "arrows",
                    JsonArrays.texts(
                            motif.arrows().stream()
                                    .filter(arrow -> !arrow.isCircle())
                                    .toList(),
                            arrow -> arrow.from().toString() + arrow.to()));
            object.addProperty("message", MotifText.why(motif));
            motifs.add(object);
        }
        var answer = new JsonObject();
        answer.add("motifs", motifs);
        answer.addProperty("rating", puzzle.rating());
        return answer;
    }
}
