package org.jadoube.engine.uci;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jadoube.engine.EngineException;
import org.jadoube.engine.EngineException.Failure;
import org.jadoube.task.Worker;
import org.jspecify.annotations.Nullable;

/** A running engine as lines in and out. Whatever it does, memory stays bounded and no call waits past its limit. */
final class EngineProcess {
    private static final int LONGEST_LINE = 32_768;
    private static final int LINES_WAITING = 512;

    /** Every line counts as at least 100 characters, so this is also 20,000 lines. */
    private static final int MAX_CHARACTERS_A_SECOND = 2_000_000;

    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final Set<EngineProcess> RUNNING = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> RUNNING.forEach(EngineProcess::kill), "engine-reaper"));
    }

    private final String name;
    private final Process process;
    private final BlockingQueue<String> heard = new ArrayBlockingQueue<>(LINES_WAITING);
    private final BlockingQueue<String> unsent = new LinkedBlockingQueue<>();
    private final Set<ProcessHandle> children = ConcurrentHashMap.newKeySet();
    private final List<Thread> threads = List.of(Worker.daemon(this::read), Worker.daemon(this::write));
    private volatile @Nullable Failure ended;

    private EngineProcess(String name, Process process) {
        this.name = name;
        this.process = process;
    }

    static EngineProcess start(EngineSpec spec) {
        if (!Files.isRegularFile(spec.file())) {
            throw new EngineException(Failure.MISSING, spec.name(), spec.file().toString());
        }
        try {
            // Engines look for their books and networks beside themselves.
            Process process = new ProcessBuilder(spec.command())
                    .directory(spec.file().toAbsolutePath().toFile().getParentFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            var started = new EngineProcess(spec.name(), process);
            RUNNING.add(started);
            started.threads.forEach(Thread::start);
            return started;
        } catch (IOException refused) {
            throw new EngineException(
                    Failure.CANNOT_START, spec.name(), spec.file().toString());
        }
    }

    /** A line break in a stored option must not become a second command. */
    void send(String line) {
        unsent.add(line.replace('\n', ' ').replace('\r', ' '));
    }

    /** The next line, or nothing if none came in time. Throws once the output has ended. */
    Optional<UciLine> next(Duration wait) {
        Failure failure = ended;
        if (failure == Failure.FLOODED || (failure != null && heard.isEmpty())) {
            throw new EngineException(failure, name, "");
        }
        try {
            return Optional.ofNullable(heard.poll(wait.toNanos(), TimeUnit.NANOSECONDS))
                    .map(UciLine::of);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new EngineException(Failure.SILENT, name, "");
        }
    }

    /** Notes what the engine has started, as an orphan can no longer be traced to it. */
    void noteChildren() {
        process.descendants().forEach(children::add);
    }

    /** Asks the engine to go, and sees to it a moment later. Returns at once. */
    void quit() {
        send("stop");
        send("quit");
        Worker.THREADS.execute(this::killSoon);
    }

    void kill() {
        noteChildren();
        // The handle only signals, whereas Process also closes streams on which a thread may be stuck.
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        threads.forEach(Thread::interrupt);
        RUNNING.remove(this);
    }

    private void killSoon() {
        try {
            noteChildren();
            process.waitFor(500, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            kill();
        }
    }

    private void read() {
        try (Reader in = process.inputReader(UTF_8)) {
            ended = readLines(in);
        } catch (IOException | InterruptedException gone) {
            ended = Failure.CRASHED;
        }
    }

    private Failure readLines(Reader in) throws IOException, InterruptedException {
        var line = new StringBuilder();
        long secondBegan = System.nanoTime();
        int characters = 0;
        for (int c = in.read(); c >= 0; c = in.read()) {
            if (c == '\n') {
                if (System.nanoTime() - secondBegan > SECOND) {
                    secondBegan = System.nanoTime();
                    characters = 0;
                }
                characters += Math.max(100, line.length());
                heard.put(line.toString());
                line.setLength(0);
            } else {
                line.append((char) c);
            }
            if (line.length() > LONGEST_LINE || characters > MAX_CHARACTERS_A_SECOND) {
                return Failure.FLOODED;
            }
        }
        return Failure.CRASHED;
    }

    /** Has a thread of its own, because writing to an engine that has stopped reading blocks. */
    private void write() {
        try (Writer out = process.outputWriter(UTF_8)) {
            while (true) {
                out.write(unsent.take() + "\n");
                out.flush();
            }
        } catch (IOException | InterruptedException gone) {
            unsent.clear(); // The reader reports the end, after the engine's last words.
        }
    }
}
