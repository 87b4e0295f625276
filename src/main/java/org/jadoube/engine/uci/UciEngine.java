package org.jadoube.engine.uci;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Engine;
import org.jadoube.engine.EngineException;
import org.jadoube.engine.EngineException.Failure;
import org.jadoube.engine.SearchLimits;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.task.Progress;
import org.jadoube.task.Worker;
import org.jspecify.annotations.Nullable;

/**
 * An outside engine. Its process starts at the first request; after any failure it is killed, and the next request
 * starts a fresh one.
 */
public final class UciEngine implements Engine {
    /** How long the engine may leave a question unanswered. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** Some engines load a large network or tables before they answer. */
    private static final Duration STARTING_PATIENCE = Duration.ofMinutes(1);

    private static final Duration GLANCE = Duration.ofMillis(50);
    private static final int MAX_OPTIONS = 1_000;

    private final EngineSpec spec;
    private final EngineRole role;
    private final LongSupplier nanos;
    private final Worker requests = new Worker(Worker.THREADS);
    private final Map<String, String> optionsSent = new HashMap<>();
    private volatile @Nullable EngineProcess process;
    private volatile boolean closed;
    private EngineProfile profile;

    /** Some engines leave out their contempt and their book when they are told that they analyse. */
    public enum EngineRole {
        OPPONENT,
        ANALYST
    }

    public UciEngine(EngineSpec spec) {
        this(spec, EngineRole.OPPONENT);
    }

    public UciEngine(EngineSpec spec, EngineRole role) {
        this(spec, role, System::nanoTime);
    }

    UciEngine(EngineSpec spec, EngineRole role, LongSupplier nanos) {
        this.role = role;
        this.spec = spec;
        this.nanos = nanos;
        profile = new EngineProfile(spec.name(), List.of());
    }

    /** Starts the engine if need be, and gives its name and options. */
    public CompletableFuture<EngineProfile> profile() {
        return requests.submit(new Progress(), request -> talk(running -> profile));
    }

    @Override
    public CompletableFuture<Analysis> think(History game, SearchLimits limits, Consumer<Analysis> progress) {
        return requests.submit(
                new Progress(),
                request -> game.position().legalMoves().isEmpty()
                        ? new Analysis(game.position(), 0, 0, 0, List.of())
                        : talk(running -> search(running, game, limits, request::isCancelled, progress)));
    }

    @Override
    public void stop() {
        requests.stop();
    }

    @Override
    public void close() {
        closed = true;
        requests.close();
        EngineProcess running = process;
        if (running != null) {
            running.quit();
        }
    }

    private <T> T talk(Function<EngineProcess, T> conversation) {
        EngineProcess running = process;
        boolean fresh = running == null;
        if (running == null) {
            running = EngineProcess.start(spec);
            process = running;
        }
        try {
            if (closed) {
                throw new CancellationException();
            }
            if (fresh) {
                greet(running);
            }
            return conversation.apply(running);
        } catch (RuntimeException failure) {
            running.kill();
            process = null;
            throw failure;
        }
    }

    private void greet(EngineProcess running) {
        List<UciOption> options = new ArrayList<>();
        List<String> names = new ArrayList<>();
        running.send("uci");
        await(running, "uciok", STARTING_PATIENCE, Failure.NOT_UCI, line -> {
            if (line.first().equals("id") && line.after("id").equals(Optional.of("name")) && names.isEmpty()) {
                names.add(line.between("name", Set.of()));
            } else if (line.first().equals("option") && options.size() < MAX_OPTIONS) {
                UciOption.parse(line).ifPresent(options::add);
            }
        });
        profile = new EngineProfile(names.isEmpty() || names.get(0).isEmpty() ? spec.name() : names.get(0), options);
        optionsSent.clear();
        spec.options().forEach((name, value) -> set(running, name, value));
        set(running, "Ponder", "false");
        if (role == EngineRole.ANALYST) {
            // A move from a book comes with no score, which would be read as a level position.
            set(running, "OwnBook", "false");
        }
        set(running, "UCI_AnalyseMode", String.valueOf(role == EngineRole.ANALYST));
        running.send("ucinewgame");
        synchronise(running, STARTING_PATIENCE);
        running.noteChildren();
    }

    private Analysis search(
            EngineProcess running,
            History game,
            SearchLimits limits,
            BooleanSupplier stopped,
            Consumer<Analysis> progress) {
        Position position = game.position();
        boolean chess960 = game.start().isChess960();
        if (chess960 && !profile.offers("UCI_Chess960")) {
            throw new EngineException(Failure.NO_CHESS960, spec.name(), "");
        }
        set(running, "UCI_Chess960", String.valueOf(chess960));
        set(running, "MultiPV", String.valueOf(limits.lines()));
        synchronise(running, PATIENCE); // Whatever is left of an earlier search is dropped here.
        running.send(PositionCommand.write(game));
        running.send(GoCommand.write(limits, position));
        var report = new SearchReport(position, limits.lines());
        var watchdog = new Watchdog(limits, PATIENCE, nanos, running::send);
        while (true) {
            Optional<UciLine> line = running.next(GLANCE);
            String kind = line.map(UciLine::first).orElse("");
            if (kind.equals("bestmove")) {
                String move = line.get().after("bestmove").orElse("");
                return report.conclude(move)
                        .orElseThrow(() -> new EngineException(
                                Failure.ILLEGAL_MOVE, spec.name(), move.substring(0, Math.min(12, move.length()))));
            }
            if (kind.equals("info")) {
                report.read(line.get()).ifPresent(progress);
            }
            if (watchdog.givesUp(line.isPresent(), stopped.getAsBoolean())) {
                throw new EngineException(Failure.SILENT, spec.name(), "");
            }
        }
    }

    private void set(EngineProcess running, String name, String value) {
        if (profile.offers(name) && !value.equals(optionsSent.put(name, value))) {
            running.send("setoption name " + name + " value " + value);
        }
    }

    private void synchronise(EngineProcess running, Duration patience) {
        running.send("isready");
        await(running, "readyok", patience, Failure.SILENT, line -> {});
    }

    private void await(
            EngineProcess running, String answer, Duration patience, Failure otherwise, Consumer<UciLine> meanwhile) {
        long began = nanos.getAsLong();
        while (nanos.getAsLong() - began < patience.toNanos()) {
            if (closed) {
                throw new CancellationException();
            }
            Optional<UciLine> line = running.next(GLANCE);
            if (line.isPresent() && line.get().first().equals(answer)) {
                return;
            }
            line.ifPresent(meanwhile);
        }
        throw new EngineException(otherwise, spec.name(), "");
    }
}
