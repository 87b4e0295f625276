package org.jadoube.engine.uci;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.ScoredLine;
import org.jadoube.engine.SearchLimits;
import org.jadoube.engine.opponent.BuiltInEngine;
import org.jadoube.engine.opponent.Level;
import org.jadoube.engine.opponent.Variety;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.task.Background;
import org.jspecify.annotations.Nullable;

/** Our engine as other chess programs see it. Commands are read on one thread, so none waits for a search. */
public final class UciServer {
    private static final int MAX_MEGABYTES = (int) Math.max(
            BuiltInEngine.DEFAULT_MEGABYTES,
            Math.min(4_096, Runtime.getRuntime().maxMemory() >> 21));
    private static final int MAX_LINES = 256;
    private static final String BY_LEVEL = "Level";
    private static final Set<String> COMMANDS =
            Set.of("uci", "isready", "setoption", "ucinewgame", "position", "go", "stop", "ponderhit", "quit");

    /** The options that cannot change without a new engine. */
    private record EngineChoice(int megabytes, Optional<Level> opponent, Variety variety) {}

    private final Consumer<String> out;
    private int megabytes = BuiltInEngine.DEFAULT_MEGABYTES;
    private int lines = 1;
    private int level;
    private @Nullable Level named;
    private Variety variety = Variety.ON;
    private boolean chess960;
    private @Nullable BuiltInEngine engine;

    /** Absent after a bad {@code position}: a move for some earlier position would be worse than none. */
    private @Nullable History game = History.from(Position.standard());

    /** Completes once the last {@code go} has been answered. */
    private CompletableFuture<?> answered = CompletableFuture.completedFuture(null);

    /** After {@code go infinite} or {@code go ponder}, the answer must wait for this even if the search ends. */
    private CompletableFuture<Boolean> released = CompletableFuture.completedFuture(true);

    private SearchLimits limits = SearchLimits.NONE;

    /** Makes a server that hands whole lines to {@code out}, one at a time. */
    public UciServer(Consumer<String> out) {
        this.out = out;
    }

    /** Serves until {@code quit} or the end of the input, when a limited search is still allowed to finish. */
    public void serve(BufferedReader in) throws IOException {
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            // The protocol asks that unknown words before a command be skipped.
            var command = new UciLine(UciLine.of(line).words().stream()
                    .dropWhile(word -> !COMMANDS.contains(word))
                    .toList());
            if (command.first().equals("quit")) {
                stop();
                break;
            }
            obey(command);
        }
        dropEngine();
    }

    private void obey(UciLine command) {
        switch (command.first()) {
            case "uci" -> introduce();
            case "isready" -> getReady();
            case "setoption" -> setOption(command);
            case "ucinewgame" -> {
                stop();
                var unused = engine().clear();
            }
            case "position" -> setPosition(command);
            case "go" -> go(command);
            case "stop" -> stop();
            case "ponderhit" -> ponderHit();
            default -> {}
        }
    }

    private void introduce() {
        say("id name Jadoube");
        say("id author the Jadoube project");
        say("option name Hash type spin default " + BuiltInEngine.DEFAULT_MEGABYTES + " min 1 max " + MAX_MEGABYTES);
        say("option name MultiPV type spin default 1 min 1 max " + MAX_LINES);
        say("option name Level type spin default 0 min 0 max " + Level.NUMBERED);
        say("option name Opponent type combo default " + BY_LEVEL + " var " + BY_LEVEL
                + Stream.of(Level.values()).map(each -> " var " + each.code()).collect(Collectors.joining()));
        say("option name Variety type check default true");
        say("option name Ponder type check default false");
        say("option name UCI_Chess960 type check default false");
        say("uciok");
    }

    /** While a search is under way the answer comes at once, as the protocol asks. */
    private void getReady() {
        if (answered.isDone()) {
            engine().prepare()
                    .handle((made, failure) -> {
                        if (failure != null) {
                            say("info string error: " + failure.getMessage());
                        }
                        return made;
                    })
                    .join();
        }
        say("readyok");
    }

    private void setOption(UciLine command) {
        stop();
        EngineChoice before = choice();
        switch (command.between("name", Set.of("value")).toLowerCase(Locale.ROOT)) {
            case "hash" -> megabytes = value(command, megabytes, 1, MAX_MEGABYTES);
            case "multipv" -> lines = value(command, lines, 1, MAX_LINES);
            case "level" -> level = value(command, level, 0, Level.NUMBERED);
            case "opponent" ->
                named = command.after("value").flatMap(Level::withCode).orElse(null);
            case "variety" ->
                variety = command.after("value").orElse("").equalsIgnoreCase("false") ? Variety.OFF : Variety.ON;
            case "uci_chess960" -> chess960 = command.after("value").orElse("").equalsIgnoreCase("true");
            default -> {}
        }
        if (!choice().equals(before)) {
            dropEngine();
        }
    }

    private EngineChoice choice() {
        return new EngineChoice(megabytes, opponent(), variety);
    }

    private BuiltInEngine engine() {
        if (engine == null) {
            engine = opponent()
                    .map(chosen -> BuiltInEngine.at(chosen, variety, new SplittableRandom().nextLong()))
                    .orElseGet(() -> BuiltInEngine.fullStrength(megabytes));
        }
        return engine;
    }

    private static int value(UciLine command, int otherwise, int min, int max) {
        return (int) Math.max(min, Math.min(max, command.number("value").orElse(otherwise)));
    }

    private void setPosition(UciLine command) {
        try {
            game = PositionCommand.read(command, chess960);
        } catch (IllegalArgumentException wrong) {
            game = null;
            say("info string error: " + wrong.getMessage());
        }
    }

    private void go(UciLine command) {
        if (!released.isDone()) {
            stop();
        }
        if (game == null) {
            answered = answered.thenRun(() -> say("bestmove 0000"));
            return;
        }
        limits = GoCommand.read(command, game.position()).withLines(lines);
        boolean ponder = command.has("ponder");
        boolean held = ponder
                || command.has("infinite")
                || (limits.isEndless() && opponent().isEmpty());
        released = held ? new CompletableFuture<>() : CompletableFuture.completedFuture(true);
        answered = engine().think(game, ponder ? limits.untimed() : limits, this::report)
                .thenCombine(answered, (analysis, earlier) -> analysis)
                .thenCombine(released, (analysis, now) -> analysis)
                .thenAccept(this::answer)
                .exceptionally(failure -> {
                    say("info string error: " + failure.getMessage());
                    say("bestmove 0000");
                    return null;
                });
    }

    private Optional<Level> opponent() {
        return Optional.ofNullable(named == null && level > 0 ? Level.of(level) : named);
    }

    /** The pondered search goes on to its depth or its nodes, or for a modest share of the time that is now ours. */
    private void ponderHit() {
        Engine pondering = engine;
        CompletableFuture<?> answer = answered;
        if (released.complete(true) && pondering != null) {
            timeAfterPondering()
                    .ifPresent(more -> Background.TIMER.accept(more, () -> {
                        if (!answer.isDone()) {
                            pondering.stop();
                        }
                    }));
        }
    }

    private Optional<Duration> timeAfterPondering() {
        if (limits.isEndless() && opponent().isEmpty()) {
            return Optional.of(Duration.ZERO);
        }
        SearchLimits.Clocks clocks = limits.clocks();
        return Stream.concat(
                        Stream.ofNullable(limits.moveTime()),
                        Stream.ofNullable(clocks).map(left -> left.mine().dividedBy(40)))
                .min(Duration::compareTo);
    }

    private void stop() {
        if (engine != null) {
            engine.stop();
        }
        released.complete(true);
        answered.join();
    }

    private void dropEngine() {
        if (!released.isDone()) {
            stop();
        }
        answered.join();
        if (engine != null) {
            engine.close();
            engine = null;
        }
    }

    private void report(Analysis analysis) {
        for (int i = 0; i < analysis.lines().size(); i++) {
            ScoredLine line = analysis.lines().get(i);
            String score = line.score().isMate()
                    ? "mate " + line.score().mateIn()
                    : "cp " + line.score().value();
            say("info depth " + analysis.depth() + " multipv " + (i + 1) + " score " + score + " nodes "
                    + analysis.nodes()
                    + " nps " + analysis.nodes() * 1_000 / Math.max(1, analysis.millis()) + " time " + analysis.millis()
                    + " pv " + String.join(" ", Coordinates.writeLine(analysis.position(), line.moves())));
        }
    }

    private void answer(Analysis analysis) {
        report(analysis);
        List<String> line = Coordinates.writeLine(analysis.position(), analysis.bestLine());
        if (line.isEmpty()) {
            say("info depth 0 score " + (analysis.score().isMate() ? "mate 0" : "cp 0"));
        }
        say("bestmove " + (line.isEmpty() ? "0000" : line.get(0)) + (line.size() > 1 ? " ponder " + line.get(1) : ""));
    }

    private synchronized void say(String line) {
        out.accept(line);
    }
}
