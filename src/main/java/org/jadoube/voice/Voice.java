package org.jadoube.voice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.jadoube.task.Progress;
import org.jadoube.task.Worker;
import org.jspecify.annotations.Nullable;

/** Says texts in turn, each in a process of its own. No method waits. */
public final class Voice implements AutoCloseable {
    /** A pipe takes this much without blocking, whether or not the voice reads it. */
    private static final int LONGEST = 1_000;

    private static final int POLL_MILLIS = 15;

    private final Function<String, List<String>> commands;
    private final Worker worker = new Worker(Worker.THREADS);
    private volatile @Nullable Process speaking;

    /** Is given the command line that speaks each language, by its code. */
    public Voice(Function<String, List<String>> commands) {
        this.commands = commands;
    }

    /** Completes when the text has been said or cut off. Fails with an IOException where there is no voice that works. */
    public CompletableFuture<Boolean> add(String text, String language) {
        return worker.submit(
                new Progress(), progress -> !progress.isCancelled() && speak(text, commands.apply(language), progress));
    }

    /** Cuts off what is being said, and drops what waits. */
    public void stop() {
        worker.stop();
    }

    @Override
    public void close() {
        worker.close();
        // The worker's thread may not outlive the program long enough to do it.
        Optional.ofNullable(speaking).ifPresent(Voice::end);
    }

    private boolean speak(String text, List<String> command, Progress progress) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        speaking = process;
        try {
            try (OutputStream in = process.getOutputStream()) {
                in.write((plain(text) + "\n").getBytes(UTF_8));
            }
            var complaints = new ByteArrayOutputStream();
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                drain(process, complaints);
                if (progress.isCancelled()) {
                    return false;
                }
            }
            if (process.exitValue() != 0 && !progress.isCancelled()) {
                throw new IOException(command.get(0) + " ended with status " + process.exitValue());
            }
            drain(process, complaints);
            // With no sound device, espeak-ng says so and still ends with status 0.
            if (complaints.toString(UTF_8).lines().anyMatch(line -> line.startsWith("error: "))
                    && !progress.isCancelled()) {
                throw new NoSoundException();
            }
            return true;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        } finally {
            end(process);
        }
    }

    /** Takes what the voice has written on standard error so far, so that it never waits for a full pipe. */
    private static void drain(Process process, ByteArrayOutputStream into) throws IOException {
        InputStream errors = process.getErrorStream();
        // The stream's own readNBytes would ask the pipe for its length, which Windows refuses.
        IOUtils.copyLarge(errors, into, 0, errors.available());
    }

    /** Voices take double square brackets, and some control characters, for commands. */
    private static String plain(String text) {
        return text.substring(0, Math.min(LONGEST, text.length())).replaceAll("[\\[\\]\\p{Cc}]", " ");
    }

    private static void end(Process process) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroy();
        children.forEach(ProcessHandle::destroy);
    }
}
