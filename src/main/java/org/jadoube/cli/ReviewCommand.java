package org.jadoube.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Judge;
import org.jadoube.coach.Praise;
import org.jadoube.coach.Proof;
import org.jadoube.coach.Purpose;
import org.jadoube.coach.Review;
import org.jadoube.coach.Reviewer;
import org.jadoube.coach.tactics.Motif;
import org.jadoube.notation.San;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.AdviceText;
import org.jadoube.text.ReviewText;
import org.jadoube.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "review")
final class ReviewCommand implements Callable<Integer> {

    @Parameters(paramLabel = "FILE", descriptionKey = "review.file")
    String file = "";

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Option(names = "--json", descriptionKey = "review.json")
    boolean json;

    private final Terminal terminal;
    private long games;
    private boolean faulty;

    ReviewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadInput {
        try (var progress = new ProgressLine(terminal, file)) {
            Inputs.eachGame(file, encoding.chosen, terminal, reading -> print(reading, progress));
        } catch (IOException e) {
            return Inputs.report(file, e, terminal);
        }
        terminal.requireWritten();
        return faulty ? Exit.FAULTY : Exit.OK;
    }

    /** Returns whether anyone is still reading the output. */
    private boolean print(GameReading reading, ProgressLine progress) {
        if (Inputs.reportTooLong(file, games + 1, reading.game(), terminal)) {
            games++;
            faulty = true;
            return true;
        }
        Review review = Reviewer.review(reading.game(), new Judge(), done -> progress.show(games));
        games++;
        progress.erase();
        faulty |= Inputs.reportErrors(file, reading, terminal);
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
        var praise = new JsonArray();
        review.praise().forEach(word -> praise.add(json(word)));
        var accuracy = new JsonObject();
        for (Side side : Side.values()) {
            review.accuracy(side).ifPresent(share -> accuracy.addProperty(Words.id(side), Math.round(share)));
        }
        var game = new JsonObject();
        game.addProperty("game", games);
        game.add("advice", advice);
        game.add("moments", moments);
        game.add("chances", chances);
        game.add("praise", praise);
        game.add("accuracy", accuracy);
        return game;
    }

    private static JsonObject json(Advice advice) {
        var object = new JsonObject();
        object.addProperty("ply", advice.ply());
        object.addProperty("kind", advice.kind().id());
        object.addProperty("severity", advice.severity().id());
        object.add("squares", JsonArrays.texts(advice.squares(), Square::toString));
        Optional<Motif> motif = Optional.ofNullable(advice.proof()).map(Proof::motif);
        object.add(
                "motifs",
                JsonArrays.texts(motif.stream().toList(), found -> found.kind().id()));
        Purpose better = advice.better();
        object.addProperty("better", better == null ? null : San.write(advice.before(), better.move()));
        if (better != null) {
            object.addProperty("because", AdviceText.STANDARD.because(better));
        }
        var line = new JsonArray();
        Position position = advice.before();
        for (Move move : advice.demonstration()) {
            line.add(San.write(position, move));
            position = position.play(move);
        }
        object.add("line", line);
        object.addProperty("message", AdviceText.STANDARD.explain(advice).sentence());
        return object;
    }

    private static JsonObject json(Praise praise) {
        var object = new JsonObject();
        object.addProperty("ply", praise.ply());
        object.addProperty("kind", Words.id(praise.merit()));
        object.addProperty("message", AdviceText.STANDARD.because(praise.purpose()));
        return object;
    }
}
