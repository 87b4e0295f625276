package org.jadoube.ui.shell;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jadoube.language.Language;
import org.jadoube.store.DataFolder;
import org.jadoube.store.FileNames;
import org.jadoube.store.OperatingSystem;
import org.jadoube.task.Background;
import org.jadoube.task.Worker;
import org.jadoube.text.DiskText;
import org.jadoube.text.Words;
import org.jadoube.voice.Voice;
import org.jadoube.voice.VoiceProgram;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Starts JavaFX and the window, reading what is stored while the toolkit warms up. */
public final class Launch extends Application {
    // Held here, as the log manager forgets a logger's settings once nothing refers to it.
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");
    private static final CompletableFuture<Wiring> WIRING = new CompletableFuture<>();

    /** Returns the exit status once the window has closed. A language that is given takes the place of the system's. */
    public static int open(@Nullable String file, @Nullable Language language) {
        // JavaFX warns about being on the class path, which is how a single jar has to load it.
        JAVAFX_LOG.setFilter(
                record -> !String.valueOf(record.getMessage()).startsWith("Unsupported JavaFX configuration"));
        var unused = WIRING.completeAsync(() -> readStored(language), Worker.THREADS)
                .thenAcceptAsync(Wiring::prepareGame, Worker.THREADS);
        try {
            Application.launch(Launch.class, file == null ? new String[0] : new String[] {file});
            return 0;
        } catch (RuntimeException failure) {
            if (!WIRING.isCompletedExceptionally()) {
                WIRING.join().errors.log.write(failure);
            }
            Throwable cause = Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                    .reduce((outer, inner) -> inner)
                    .orElseThrow();
            Words words = Words.of("cli");
            System.err.println(words.say(
                    "error",
                    "message",
                    cause instanceof FileNames.LocaleException
                            ? words.say("no-folder", "cause", DiskText.cause(cause))
                            : words.say(
                                    "no-display", "cause", Objects.toString(cause.getMessage(), cause.toString()))));
            return 2;
        }
    }

    @Override
    public void init() {
        var unused = WIRING.thenAcceptAsync(Wiring::prepareBoard, Worker.THREADS);
        // The first icon loads its font.
        unused = CompletableFuture.runAsync(() -> new FontIcon(Feather.INFO), Worker.THREADS);
    }

    @Override
    public void start(Stage stage) {
        Wiring wiring = WIRING.join();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> wiring.errors.accept(error));
        WindowModel window = wiring.show(stage);
        wiring.prepareWhileIdle();
        getParameters().getRaw().forEach(window::openNamed);
        if (OperatingSystem.local() == OperatingSystem.MAC) {
            Finder.onOpen(file -> wiring.window().open(file));
        }
    }

    @Override
    public void stop() {
        WIRING.join().close();
    }

    private static Wiring readStored(@Nullable Language language) {
        try {
            return new Wiring(
                    DataFolder.locate(),
                    System::nanoTime,
                    Background.TIMER,
                    new Random(),
                    new Voice(VoiceProgram.local()::command),
                    Locale.forLanguageTag(
                            (language == null ? Locale.getDefault().getLanguage() : language.code()) + "-"
                                    + Locale.getDefault(Locale.Category.FORMAT).getCountry()));
        } catch (IOException unnameable) {
            throw new UncheckedIOException(unnameable);
        }
    }
}
