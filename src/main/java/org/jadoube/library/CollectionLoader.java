package org.jadoube.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jadoube.task.Background;
import org.jspecify.annotations.Nullable;

/** Keeps a collection's present reading, and the one that is to replace it. Whatever goes wrong is told as an event. */
final class CollectionLoader {
    /** Starts readings. */
    interface Reader {
        Reading prepare(Path file, Runnable changed, Consumer<Throwable> failed);
    }

    private final OpenCollection collection;
    private final Reader reader;
    private final Background background;
    private final Executor afterDrawing;
    private final Consumer<LibraryEvent> events;
    private final Runnable changed;
    private @Nullable Reading present;
    private @Nullable Reading pendingRead;
    private CollectionState withoutGames = new CollectionState.Unread();

    /** @param afterDrawing runs work once the first rows of a large file have been shown */
    CollectionLoader(
            OpenCollection collection,
            Reader reader,
            Background background,
            Executor afterDrawing,
            Consumer<LibraryEvent> events,
            Runnable changed) {
        this.collection = collection;
        this.reader = reader;
        this.background = background;
        this.afterDrawing = afterDrawing;
        this.events = events;
        this.changed = changed;
    }

    /** The reading whose games are shown, which may still be finding more. */
    Optional<Reading> present() {
        return Optional.ofNullable(present);
    }

    /** The reading that is finding its games, if one is. */
    Optional<Reading> loading() {
        return Optional.ofNullable(pendingRead).or(() -> present().filter(reading -> !reading.hasHeaders()));
    }

    boolean isReplacing() {
        return pendingRead != null;
    }

    /** The state while there is neither a reading nor one on its way. */
    CollectionState withoutGames() {
        return withoutGames;
    }

    /** @param progressive whether a first reading may show its games while it is still finding more */
    void load(Path file, Reading.Purpose purpose, boolean progressive) {
        Optional.ofNullable(pendingRead).ifPresent(Reading::close);
        Reading next = reader.prepare(file, this::progressed, collection::readFailed);
        pendingRead = next;
        boolean first = present == null;
        next.start(
                purpose,
                present == null || purpose == Reading.Purpose.OPEN ? List.of() : present.edits.editors(),
                first && progressive ? this::awaitDrawing : null,
                ending -> ended(next, ending, first));
        changed.run();
    }

    void close() {
        Stream.of(pendingRead, present).flatMap(Stream::ofNullable).forEach(Reading::close);
        pendingRead = null;
        present = null;
    }

    /** Leaves the processor to the window until it has shown the first rows. */
    private void awaitDrawing() {
        CompletableFuture<Boolean> drawn = new CompletableFuture<>();
        background.post(() -> {
            progressed();
            afterDrawing.execute(() -> drawn.complete(true));
        });
        drawn.completeOnTimeout(false, 1, TimeUnit.SECONDS).join();
    }

    private void progressed() {
        if (present == null && pendingRead != null && pendingRead.size() > 1) {
            arrive(pendingRead);
        }
        changed.run();
    }

    private void ended(Reading read, Reading.Ending ending, boolean first) {
        Throwable problem = ending.problem();
        if (read.equals(pendingRead)) {
            if (read.size() == 0 && (problem != null || !read.file().isWhole())) {
                refuse(read, ending);
                return;
            }
            arrive(read);
        }
        if (problem != null || !read.file().isWhole()) {
            events.accept(new LibraryEvent.PartlyRead(collection, read.size(), problem));
        } else if (ending.displaced() > 0) {
            events.accept(new LibraryEvent.DraftsDisplaced(collection, ending.displaced()));
        } else if (ending.recovered() > 0 && first) {
            events.accept(new LibraryEvent.DraftsRecovered(collection, ending.recovered()));
        }
    }

    /** The games of an earlier reading stay, as they may be the only copy that is left. */
    private void refuse(Reading read, Reading.Ending ending) {
        Throwable problem = ending.problem();
        pendingRead = null;
        read.close();
        if (present == null) {
            withoutGames = new CollectionState.Failed(problem);
            if (problem != null) {
                events.accept(new LibraryEvent.NotOpened(collection, problem, ending.hasHiddenDrafts()));
            }
        } else if (problem != null) {
            collection.readFailed(problem);
        }
    }

    private void arrive(Reading read) {
        present().ifPresent(Reading::close);
        present = read;
        pendingRead = null;
        events.accept(new LibraryEvent.Opened(collection));
    }
}
