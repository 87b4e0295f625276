package org.jadoube.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Coach;
import org.jadoube.coach.Review;
import org.jadoube.notation.San;
import org.jadoube.pgn.parse.Fault;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.pgn.scan.PgnInput;
import org.jadoube.pgn.scan.Scan;
import org.jadoube.pgn.scan.UnreadableException;
import org.jadoube.rules.Move;
import org.jadoube.text.AdviceText;
import org.jadoube.text.ReviewText;
import org.jadoube.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "review")
final class ReviewCommand implements Callable<Integer> {
    private static final int BLOCK_BYTES = 32 << 10;

    @Parameters(paramLabel = "FILE", descriptionKey = "review.file")
    String file = "";

    @Option(names = "--json", descriptionKey = "review.json")
    boolean json;

    private final Terminal terminal;
    private final Coach coach = new Coach();
    private long games;
    private boolean faulty;
    private volatile boolean foreign;

    ReviewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadInput {
        try (PgnInput source = Inputs.open(file, terminal);
                var progress = new ProgressLine(terminal, file)) {
            Scan.<Optional<GameReading>>run(
                    source,
                    this::job,
                    (found, done) ->
                            found.stream().flatMap(Optional::stream).allMatch(reading -> print(reading, progress)),
                    1,
                    BLOCK_BYTES);
            if (games == 0 && foreign) {
                throw new UnreadableException(UnreadableException.Defect.NOT_PGN, null);
            }
        } catch (IOException e) {
            return Inputs.report(file, e, terminal);
        }
        if (terminal.out().checkError()) {
            throw new BadInput(Exit.USAGE, Words.of("pgn").say("unwritten"));
        }
        return faulty ? Exit.FAULTY : Exit.OK;
    }

    private Scan.GameJob<Optional<GameReading>> job() {
        var reader = new GameReader();
        return (lexer, locator) -> {
            GameReading reading = reader.read(lexer, locator);
            if (!lexer.isGame() && !lexer.isBlank()) {
                foreign = true;
            }
            return lexer.isGame() ? Optional.of(reading) : Optional.empty();
        };
    }

    /** Returns whether anyone is still reading the output. */
    private boolean print(GameReading reading, ProgressLine progress) {
        Review review = coach.review(reading.game(), done -> progress.show(games), () -> false);
        games++;
        progress.erase();
        for (Fault fault : reading.faults().stream().filter(Fault::isError).toList()) {
            faulty = true;
            terminal.err().print(Inputs.line(file, fault));
        }
        terminal.print(
                json ? json(review) : ReviewText.report(games, reading.game().tags(), review));
        return !terminal.out().checkError();
    }

    private JsonObject json(Review review) {
        var advice = new JsonArray();
        review.advice().forEach(remark -> advice.add(json(remark)));
        var moments = new JsonArray();
        review.moments().forEach(moment -> moments.add(moment.ply()));
        var chances = new JsonArray();
        review.scores().forEach(score -> chances.add(Math.round(score.winningChance())));
        var game = new JsonObject();
        game.addProperty("game", games);
        game.add("advice", advice);
        game.add("moments", moments);
        game.add("chances", chances);
        return game;
    }

    private static JsonObject json(Advice advice) {
        var squares = new JsonArray();
        advice.squares().forEach(square -> squares.add(square.toString()));
        var object = new JsonObject();
        object.addProperty("ply", advice.ply());
        object.addProperty("kind", advice.kind().id());
        object.addProperty("severity", advice.severity().id());
        object.add("squares", squares);
        Move better = advice.better();
        object.addProperty("better", better == null ? null : San.write(advice.before(), better));
        object.addProperty("message", AdviceText.of(advice));
        return object;
    }
}
