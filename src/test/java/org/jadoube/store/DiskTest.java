package org.jadoube.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jadoube.task.TestLoop;
import org.jadoube.text.StorageText;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A data folder on a disk that can be made to fail, for any number of running copies. */
public abstract class DiskTest {
    @TempDir
    protected Path home;

    protected final FaultyDisk disk = new FaultyDisk();
    protected final TestLoop loop = new TestLoop();
    protected final List<StorageEvent> events = new CopyOnWriteArrayList<>();

    /** The data folder as one running copy sees it. */
    protected DataFolder copy() {
        SaveQueue saves = new SaveQueue(loop.threads, loop.timer, loop.errors::add);
        saves.listen(events::add);
        return new DataFolder(disk.wrap(home), saves);
    }

    protected List<String> told() {
        return events.stream().map(StorageText::of).toList();
    }

    /** Lets every failed write be tried again. */
    protected void waitForRetry() {
        loop.advance(Duration.ofMinutes(10));
    }

    protected List<String> temporaryFiles() throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches(".*\\.(tmp|undo)"))
                    .toList();
        }
    }

    @AfterEach
    protected void nothingUnexpectedWasThrown() {
        loop.settle();
        assertThat(loop.errors).isEmpty();
    }
}
