package org.jadoube.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jadoube.coach.PuzzleFinder;
import org.jadoube.coach.tactics.Combination;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.coach.tactics.Puzzle;
import org.jadoube.learn.puzzle.PuzzleStock;
import org.jadoube.notation.Fen;
import org.jadoube.text.MotifText;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "puzzles")
final class PuzzlesCommand implements Callable<Integer> {
    private static final Words WORDS = Words.of("tactics");

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "puzzles.file")
    @Nullable
    String file;

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Option(names = "--json", descriptionKey = "puzzles.json")
    boolean json;

    private final Terminal terminal;
    private long games;
    private long found;
    private boolean faulty;

    PuzzlesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadInput {
        String name = file;
        if (name == null) {
            PuzzleStock.all().forEach(shipped -> print(shipped.puzzle()));
        } else {
            try (var progress = new ProgressLine(terminal, name)) {
                var finder = new PuzzleFinder(() -> false);
                Inputs.eachGame(name, encoding.chosen, terminal, reading -> {
                    List<Combination> lines =
                            finder.find(reading.game().last().history(), done -> progress.show(games));
                    games++;
                    progress.erase();
                    faulty |= Inputs.reportErrors(name, reading, terminal);
                    faulty |= Inputs.reportTooLong(name, games, reading.game(), terminal);
                    lines.forEach(line -> print(Puzzle.of(line)));
                    return !terminal.out().checkError();
                });
            } catch (IOException e) {
                return Inputs.report(name, e, terminal);
            }
        }
        if (!json) {
            terminal.print(WORDS.say("report.count", "count", found));
        }
        terminal.requireWritten();
        return faulty ? Exit.FAULTY : Exit.OK;
    }

    private void print(Puzzle puzzle) {
        found++;
        terminal.print(json ? json(puzzle) : sentences(puzzle));
    }

    private String sentences(Puzzle puzzle) {
        Combination line = puzzle.combination();
        String text = WORDS.sentence("report.puzzle")
                .with("fen", Fen.write(line.start()))
                .with("mistake", MoveText.line(line.start(), line.moves().subList(0, 1)))
                .with("line", MoveText.line(line.setting().position(), line.line()))
                .with(
                        "motifs",
                        puzzle.kinds().stream()
                                .map(kind -> MotifText.name(kind) + ". ")
                                .collect(Collectors.joining()))
                .with("rating", puzzle.rating())
                .asWritten();
        return games == 0 ? text : WORDS.say("report.game", "number", games, "text", text);
    }

    private JsonObject json(Puzzle puzzle) {
        var object = new JsonObject();
        object.addProperty("fen", Fen.write(puzzle.combination().start()));
        object.add("moves", JsonArrays.texts(puzzle.combination().written(), move -> move));
        object.add("motifs", JsonArrays.texts(puzzle.kinds(), MotifKind::id));
        object.addProperty("rating", puzzle.rating());
        if (games > 0) {
            object.addProperty("game", games);
            object.addProperty("ply", puzzle.combination().setting().plies());
        }
        return object;
    }
}
