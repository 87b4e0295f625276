package org.jadoube.ui.shell;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;

/** Meets an unexpected error, on any thread: it goes to a log file, and the user sees one calm dialog. */
public final class ErrorLog implements Consumer<Throwable> {
    private static final long MAX_BYTES = 1 << 20;
    private static final long QUIET_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final Path file;
    private final PromptsModel prompts;
    private final Executor window;
    private long quietUntil = System.nanoTime();

    ErrorLog(Path folder, PromptsModel prompts, Executor window) {
        file = folder.resolve("jadoube.log");
        this.prompts = prompts;
        this.window = window;
    }

    @Override
    public void accept(Throwable error) {
        Words words = Words.of("shell");
        String details = write(error) ? words.say("error.logged", file) : error.toString();
        window.execute(() -> {
            // An error that repeats on every frame must not bury the window in dialogs.
            if (System.nanoTime() - quietUntil >= 0) {
                prompts.ask(words.say("error.heading"), words.say("error.text") + "\n\n" + details, null);
            }
            quietUntil = System.nanoTime() + QUIET_NANOS;
        });
    }

    /** False if even the log could not be written. */
    synchronized boolean write(Throwable error) {
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        try {
            if (Files.exists(file) && Files.size(file) > MAX_BYTES) {
                Files.move(file, file.resolveSibling("jadoube.log.old"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.writeString(file, Instant.now() + " " + trace, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }
}
