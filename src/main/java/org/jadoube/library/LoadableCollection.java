package org.jadoube.library;

import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jadoube.game.Game;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.index.DamagedIndexException;
import org.jadoube.library.index.FileChangedException;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Subscription;
import org.jspecify.annotations.Nullable;

/** The state of a collection: reading its file, editing its games, and keeping those apart from the writes under way. */
abstract sealed class LoadableCollection implements OpenCollection permits WritableCollection {
    private static final Duration TICK = Duration.ofMillis(100);

    private record FirstTry(Path target, WriteQueue.Pending write) {}

    final Library library;
    final UndoHistory history = new UndoHistory();

    private final Path firstFile;
    private final CollectionLoader loader;
    private final WriteQueue writes;
    private final Background background;
    private final BackgroundTask ticking;
    private final List<Consumer<CollectionState>> listeners = new ArrayList<>();
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private CollectionState state = new CollectionState.Unread();
    private CollectionState announced = state;
    private @Nullable FirstTry saving;

    /** The write to its own file that has not ended, which may be waiting to be tried again. */
    private WriteQueue.@Nullable Pending ownWrite;

    private boolean reloadWanted;
    private boolean conflicted;
    private boolean closed;

    LoadableCollection(
            Path file,
            Library library,
            CollectionLoader.Reader reader,
            WriteQueue writes,
            Background background,
            Executor afterDrawing) {
        firstFile = file;
        this.library = library;
        this.writes = writes;
        this.background = background;
        ticking = background.task();
        loader = new CollectionLoader(this, reader, background, afterDrawing, library::tell, this::update);
    }

    /** The abilities that this kind of collection has with such a file, apart from those that follow from its edits. */
    abstract Set<Ability> abilities(GameFile file);

    /** Whether the edits can be written back to the file that they came from. */
    abstract boolean savesInPlace(GameFile file);

    @Override
    public final Path file() {
        return loader.present().map(reading -> reading.path).orElse(firstFile);
    }

    @Override
    public final CollectionState state() {
        return state;
    }

    @Override
    public final Subscription listen(Consumer<CollectionState> listener) {
        return Subscription.in(listeners, listener);
    }

    @Override
    public final void loadIfNeeded() {
        if (!closed && loader.present().isEmpty() && !loader.isReplacing()) {
            load(file(), Reading.Purpose.OPEN);
        }
    }

    @Override
    public final void reload() {
        if (!settle()) {
            reloadWanted = true;
        } else if (loader.present().isPresent() || loader.isReplacing()) {
            history.forgetMoves();
            load(loader.loading().map(reading -> reading.path).orElse(file()), Reading.Purpose.RELOAD);
        }
    }

    @Override
    public final void reloadIfChanged(Runnable then) {
        Reading reading = loader.present().filter(unused -> state.isReady()).orElse(null);
        if (reading == null) {
            whenReady(then);
            return;
        }
        background
                .task()
                .run(
                        progress -> reading.isCurrent(),
                        current -> {
                            if (!current && state.isReady() && loader.present().equals(Optional.of(reading))) {
                                reload();
                            }
                            whenReady(then);
                        },
                        this::readFailed);
    }

    @Override
    public final void whenReady(Runnable work) {
        loadIfNeeded();
        waiting.add(work);
        runWaiting();
    }

    @Override
    public final void buildIndex() {
        loader.present().ifPresent(Reading::buildIndex);
    }

    @Override
    public final boolean stop() {
        if (saving != null) {
            saving.write.progress.cancel();
            return true;
        }
        return loader.loading().or(loader::present).map(Reading::stop).orElse(false);
    }

    @Override
    public final void readFailed(Throwable cause) {
        boolean gone = cause instanceof NoSuchFileException
                || (cause instanceof FileChangedException changed && changed.isGone());
        if (gone) {
            library.tell(new LibraryEvent.FileGone(this, canRewrite()));
        } else if (cause instanceof FileChangedException) {
            // While we write or read it again ourselves, the change is no news.
            if (state.isReady()) {
                library.tell(new LibraryEvent.ChangedOnDisk(this));
            }
        } else if (!(cause instanceof DamagedIndexException)) {
            library.tell(new LibraryEvent.ReadFailed(this, cause));
        }
    }

    @Override
    public final void openGame(int index, Consumer<GameEditor> use) {
        loader.present()
                .filter(reading -> index >= 0 && index < reading.size())
                .ifPresent(reading -> reading.openGame(index, use));
    }

    @Override
    public final boolean holds(GameEditor game) {
        return loader.present()
                .flatMap(reading -> reading.edits.find(game.index()))
                .equals(Optional.of(game));
    }

    @Override
    public final boolean edit(GameEditor game, Consumer<GameEditor> change) {
        if (!holds(game) || saving != null || loader.isReplacing() || !withdrawOwnWrite()) {
            return false;
        }
        change.accept(game);
        reading().edited(game);
        update();
        return true;
    }

    @Override
    public final Optional<GameEditor> add(Game game) {
        if (!state.can(Ability.ADD_GAMES) || !withdrawOwnWrite()) {
            return Optional.empty();
        }
        GameEditor added = GameEditor.unfiled(reading().size(), game);
        reading().edited(added);
        update();
        return Optional.of(added);
    }

    /** Gives up a write that waits to be tried again. Returns false if one is under way. */
    final boolean settle() {
        return saving == null && withdrawOwnWrite();
    }

    /** Lets go of the file. Its drafts stay. */
    final void close() {
        closed = true;
        ticking.cancel();
        listeners.clear();
        loader.close();
    }

    /** Whether a write to another file can begin. */
    final boolean canCopyOut() {
        return saving == null && !closed;
    }

    /** Whether it is open and idle, and still has exactly these games and edits. */
    final boolean stillHas(GameCollection games) {
        return canCopyOut()
                && !loader.isReplacing()
                && reading().games().isSameReading(games)
                && reading().games().edited().equals(games.edited());
    }

    /** Starts a write to its own file. It must have no other. */
    final void writeOwn(WriteQueue.Write write, Consumer<Outcome> ended) {
        ownWrite = write(file(), write, outcome -> {
            ownWrite = null;
            conflicted |= outcome instanceof Outcome.ChangedOnDisk;
            ended.accept(outcome instanceof Outcome.FileGone ? new Outcome.FileGone(file(), canRewrite()) : outcome);
        });
    }

    final Reading reading() {
        return loader.present().orElseThrow();
    }

    final boolean canRewrite() {
        return loader.present()
                .map(Reading::file)
                .filter(file -> file.isCopied() && file.isWhole() && savesInPlace(file))
                .isPresent();
    }

    /** The collection is Saving during the first try only, as the later ones may be a long time off. */
    final WriteQueue.Pending write(Path target, WriteQueue.Write write, Consumer<Outcome> ended) {
        var own = new AtomicReference<FirstTry>();
        Consumer<Runnable> tried = then -> {
            if (Objects.equals(saving, own.get())) {
                saving = null;
                ticking.cancel();
                // Whoever hears the outcome may start the next command at once, so the state must be true by then.
                state = currentState();
            }
            then.run();
            if (reloadWanted && saving == null) {
                reloadWanted = false;
                reload();
            }
            announce();
        };
        WriteQueue.Pending pending = writes.submit(
                target, write, () -> tried.accept(() -> {}), outcome -> tried.accept(() -> ended.accept(outcome)));
        own.set(new FirstTry(target, pending));
        saving = own.get();
        tick();
        return pending;
    }

    /** Reads a file in place of the present one. */
    final void load(Path file, Reading.Purpose purpose) {
        boolean distrust = conflicted && purpose == Reading.Purpose.RELOAD;
        conflicted = false;
        reloadWanted = false;
        loader.load(file, distrust ? Reading.Purpose.AFTER_CONFLICT : purpose, !knowsPlayers());
    }

    /** A change makes a write that is waiting to be tried again out of date, so that is given up. */
    final boolean withdrawOwnWrite() {
        if (ownWrite != null && ownWrite.withdraw()) {
            ownWrite = null;
        }
        return ownWrite == null;
    }

    private void tick() {
        update();
        ticking.after(TICK, this::tick);
    }

    private void update() {
        state = currentState();
        announce();
    }

    private void announce() {
        if (!closed && !state.equals(announced)) {
            announced = state;
            List.copyOf(listeners).forEach(listener -> listener.accept(state));
        }
        if (state instanceof CollectionState.Failed failed) {
            waiting.clear();
            if (isClosable() && !closed) {
                library.failed(this, failed.cause());
            }
        }
        runWaiting();
    }

    private void runWaiting() {
        while (state.isReady() && !closed && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    private CollectionState currentState() {
        Contents contents = loader.present().map(this::contents).orElse(null);
        Reading loading = loader.loading().orElse(null);
        if (loading != null) {
            return new CollectionState.Loading(contents, loading.found(), loading.share());
        }
        if (contents == null) {
            return loader.withoutGames();
        }
        if (saving != null) {
            return new CollectionState.Saving(contents, saving.target, saving.write.progress.share());
        }
        return new CollectionState.Ready(
                contents, reading().isIndexing() ? OptionalDouble.of(reading().share()) : OptionalDouble.empty());
    }

    private Contents contents(Reading reading) {
        GameCollection games = reading.games();
        games.index().ifPresent(index -> index.whenDamaged(() -> background.post(() -> rebuild(reading))));
        Set<Ability> abilities = new HashSet<>(abilities(reading.file()));
        if (!games.edited().isEmpty()) {
            abilities.addAll(List.of(Ability.SAVE, Ability.DISCARD_EDITS));
        }
        if (!history.isEmpty()) {
            abilities.add(Ability.UNDO);
        }
        return new Contents(
                games,
                abilities,
                reading.file().shownCharset(),
                reading.file().chosen() != null,
                reading.file().guess());
    }

    private void rebuild(Reading damaged) {
        if (loader.present().equals(Optional.of(damaged)) && !loader.isReplacing()) {
            reload();
        }
    }
}
