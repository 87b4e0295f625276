package org.jadoube.ui.shell;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jadoube.store.LogFile;
import org.jadoube.text.Words;
import org.jadoube.ui.common.PromptsModel;

/** Meets an unexpected error, on any thread: it goes to a log file, and the user sees one calm dialog. */
public final class ErrorLog implements Consumer<Throwable> {

    private static final long QUIET_NANOS = TimeUnit.MINUTES.toNanos(1);

    final LogFile log;
    private final PromptsModel prompts;
    private final Executor window;
    private long quietUntil = System.nanoTime();

    ErrorLog(Path folder, PromptsModel prompts, Executor window) {
        log = new LogFile(folder);
        this.prompts = prompts;
        this.window = window;
    }

    @Override
    public void accept(Throwable error) {
        Words words = Words.of("shell");
        String details = log.write(error) ? words.say("error.logged", "file", log.path()) : error.toString();
        window.execute(() -> {
            // An error that repeats on every frame must not bury the window in dialogs.
            if (System.nanoTime() - quietUntil >= 0) {
                prompts.ask(words.say("error.heading"), words.say("error.text") + "\n\n" + details, null);
            }
            quietUntil = System.nanoTime() + QUIET_NANOS;
        });
    }
}
