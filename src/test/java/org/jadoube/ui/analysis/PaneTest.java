package org.jadoube.ui.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.application.Platform;
import org.jadoube.engine.uci.EngineList;
import org.jadoube.store.DataFolder;
import org.jadoube.store.SaveQueue;
import org.jadoube.task.Background;
import org.jadoube.task.Worker;
import org.jadoube.ui.ControlsTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** One pane in a window of its own, with the engines that it needs. */
abstract class PaneTest extends ControlsTest {
    @TempDir
    Path home;

    final List<Throwable> errors = new CopyOnWriteArrayList<>();
    final Background background = new Background(Worker.THREADS, Platform::runLater, Background.TIMER, errors::add);
    final SaveQueue saves = new SaveQueue(Worker.THREADS, Background.TIMER, errors::add);

    EngineList engineList() {
        return new EngineList(new DataFolder(home, saves));
    }

    @AfterEach
    void nothingUnexpectedWasThrown() {
        saves.flush().join();
        assertThat(errors).isEmpty();
    }
}
