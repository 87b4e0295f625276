package org.jadoube.ui.shell;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jadoube.game.opening.Openings;
import org.jadoube.store.DataFolder;
import org.jadoube.text.Words;
import org.jadoube.ui.board.PieceArt;
import org.jadoube.ui.common.Preferences;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Starts JavaFX and the window, reading what is stored while the toolkit warms up. */
public final class Launch extends Application {
    // Held here, as the log manager forgets a logger's settings once nothing refers to it.
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");
    private static final Path FOLDER = DataFolder.locate();
    private static final CompletableFuture<Stored> STORED = CompletableFuture.supplyAsync(() -> Stored.read(FOLDER));

    private @Nullable MainWindow window;

    /** Returns the exit status once the window has closed. */
    public static int open(@Nullable Path file) {
        // JavaFX warns about being on the class path, which is how a single jar has to load it.
        JAVAFX_LOG.setFilter(
                record -> !String.valueOf(record.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            Application.launch(Launch.class, file == null ? new String[0] : new String[] {file.toString()});
            return 0;
        } catch (RuntimeException failure) {
            Throwable cause = failure.getCause() == null ? failure : failure.getCause();
            ErrorLog.write(FOLDER, failure);
            Words words = Words.of("cli");
            System.err.println(words.say(
                    "error", words.say("no-display", Objects.toString(cause.getMessage(), cause.toString()))));
            return 2;
        }
    }

    @Override
    public void init() {
        var unused = STORED.thenAcceptAsync(stored -> {
            PieceArt.prepare(stored.settings().get(Preferences.PIECES));
            stored.autosave()
                    .resumed()
                    .filter(match -> match.history().plies() > 0)
                    .ifPresent(match -> Openings.of(match.history()));
        });
        // The first icon loads its font.
        unused = CompletableFuture.runAsync(() -> new FontIcon(Feather.INFO));
    }

    @Override
    public void start(Stage stage) {
        MainWindow opened = new MainWindow(stage, STORED.join(), System::nanoTime);
        window = opened;
        Thread.setDefaultUncaughtExceptionHandler(opened.errors());
        stage.show();
        getParameters().getRaw().forEach(file -> opened.open(Path.of(file)));
    }

    @Override
    public void stop() {
        if (window != null) {
            window.close();
        }
    }
}
