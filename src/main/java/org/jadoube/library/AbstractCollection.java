package org.jadoube.library;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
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
import java.util.stream.IntStream;
import org.jadoube.game.Game;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.edit.GameOrder;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.index.DamagedIndexException;
import org.jadoube.library.index.FileChangedException;
import org.jadoube.store.BinItem;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** What a user's file and My games have in common: all but how the file is opened, and what a conflict means. */
abstract sealed class AbstractCollection implements OpenCollection permits FileCollection, MyGamesCollection {
    private static final Duration TICK = Duration.ofMillis(100);

    /** A write to a collection's own file, which is given the games as they are when it starts. */
    private interface Change {
        Outcome make(GameCollection games, Set<Consent> consents, Progress progress) throws IOException;
    }

    private record FirstTry(Path target, WriteQueue.Pending write) {}

    private final Library library;
    private final CollectionLoader loader;
    private final WriteQueue writes;
    private final FileChanges changes;
    private final Exports exports;
    private final Background background;
    private final BackgroundTask ticking;
    private final UndoHistory history = new UndoHistory();
    private final List<Consumer<CollectionState>> listeners = new ArrayList<>();
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final Path firstFile;
    private CollectionState state = new CollectionState.Unread();
    private CollectionState announced = state;
    private @Nullable FirstTry saving;

    /** The write to its own file that has not ended, which may be waiting to be tried again. */
    private WriteQueue.@Nullable Pending ownWrite;

    private boolean reloadWanted;
    private boolean conflicted;
    private boolean closed;

    AbstractCollection(
            Path file,
            Library library,
            CollectionLoader.Reader reader,
            WriteQueue writes,
            FileChanges changes,
            Exports exports,
            Background background,
            Executor afterDrawing) {
        firstFile = file;
        this.library = library;
        this.writes = writes;
        this.changes = changes;
        this.exports = exports;
        this.background = background;
        ticking = background.task();
        loader = new CollectionLoader(this, reader, background, afterDrawing, library::tell, this::update);
    }

    /** The abilities that this kind of collection has with such a file, apart from those that follow from its edits. */
    abstract Set<Ability> abilities(GameFile file);

    /** Whether the edits can be written back to the file that they came from. */
    abstract boolean savesInPlace(GameFile file);

    /** Whether others add to the file all the time, so that a change in it is taken in without a question. */
    abstract boolean isShared();

    @Override
    public final Path file() {
        return loader.present().map(reading -> reading.path).orElse(firstFile);
    }

    @Override
    public final CollectionState state() {
        return state;
    }

    @Override
    public final void listen(Consumer<CollectionState> listener) {
        listeners.add(listener);
    }

    @Override
    public final void loadIfNeeded() {
        if (!closed && loader.present().isEmpty() && !loader.isReplacing()) {
            loader.load(file(), Reading.Purpose.OPEN, false, !knowsPlayers());
        }
    }

    @Override
    public final void reload() {
        if (saving != null || !withdrawOwnWrite()) {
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

    @Override
    public final Command save() {
        return new Command((consents, heard) -> {
            if (state.isReady() && !savesInPlace(reading().file())) {
                heard.accept(new Outcome.NeedsName());
                return;
            }
            change(changes::save, consents, outcome -> {
                if (outcome instanceof Outcome.Done) {
                    history.forgetMoves();
                    reading().edits.keep(game -> false);
                    finish(Reading.Purpose.AFTER_SAVE, outcome, heard);
                } else if (outcome instanceof Outcome.ChangedOnDisk && isShared()) {
                    reload();
                    whenReady(() -> save().run(heard));
                } else if (outcome instanceof Outcome.ChangedOnDisk) {
                    heard.accept(new Outcome.ChangedOnDisk(file(), canRewrite()));
                } else {
                    heard.accept(outcome);
                }
            });
        });
    }

    @Override
    public final Command saveAs(Path name) {
        Path target = name.toAbsolutePath().normalize();
        if (target.equals(file()) && state.isReady() && savesInPlace(reading().file())) {
            return save();
        }
        return new Command((consents, heard) -> {
            if (!state.isReady() || !reading().file().isWhole()) {
                heard.accept(
                        state.isReady() ? new Outcome.Refused(file(), Outcome.Reason.PARTLY_READ) : new Outcome.Busy());
                return;
            }
            GameCollection games = reading().games();
            write(target, exports.excerpt(new Exports.Excerpt(games.whole()), target, consents), outcome -> {
                // A write that had to wait is only a copy if the games have changed meanwhile.
                boolean unchanged = !closed
                        && saving == null
                        && !loader.isReplacing()
                        && reading().games().isSameReading(games)
                        && reading().games().edited().equals(games.edited());
                if (outcome instanceof Outcome.Done && unchanged && has(Ability.SAVE_AS) && withdrawOwnWrite()) {
                    goOnWith(target, consents.contains(Consent.ADD), outcome, heard);
                } else {
                    library.written(outcome);
                    heard.accept(outcome);
                }
            });
        });
    }

    @Override
    public final Command discardEdits() {
        return new Command((consents, heard) -> change(changes::discardEdits, consents, false, outcome -> {
            if (outcome instanceof Outcome.Done) {
                reading().edits.keep(game -> false);
                finish(Reading.Purpose.RELOAD, outcome, heard);
            } else {
                heard.accept(outcome);
            }
        }));
    }

    @Override
    public final Command delete(Selection chosen) {
        BitSet gone = chosen.bits();
        return onSelection(
                Ability.DELETE,
                chosen,
                (consents, heard) -> change(
                        (games, agreed, progress) -> changes.delete(games, gone, agreed, progress),
                        consents,
                        outcome -> {
                            if (outcome instanceof Outcome.Done done) {
                                history.deleted(done.binned());
                                reading().edits.keep(game -> !gone.get(game));
                                finish(Reading.Purpose.RELOAD, outcome, heard);
                            } else if (outcome instanceof Outcome.ChangedOnDisk && isShared()) {
                                reload();
                                whenReady(() -> chosen.foundIn(reading().games())
                                        .ifPresentOrElse(
                                                again -> delete(again).run(heard), () -> heard.accept(outcome)));
                            } else {
                                heard.accept(outcome);
                            }
                        }));
    }

    @Override
    public final Command move(Selection chosen, GameOrder.Direction direction) {
        return onSelection(Ability.REORDER, chosen, (consents, heard) -> {
            BitSet moved = chosen.bits();
            int filed = reading().file().size();
            if (moved.length() > filed) {
                heard.accept(new Outcome.Refused(file(), Outcome.Reason.UNSAVED_GAME));
                return;
            }
            int[] order = GameOrder.moved(filed, moved, direction);
            if (IntStream.range(0, filed).allMatch(place -> order[place] == place)) {
                heard.accept(new Outcome.Done(file(), List.of(), moved, ""));
            } else {
                rearrange(
                        (games, agreed, progress) -> changes.move(games.file(), order, moved, progress),
                        order,
                        consents,
                        heard);
            }
        });
    }

    @Override
    public final Command reorder(Selection all) {
        return onSelection(Ability.REORDER, all, (consents, heard) -> {
            if (all.size() != all.games().size()) {
                throw new IllegalArgumentException("A new order must have every game");
            }
            if (all.size() > reading().file().size()) {
                heard.accept(new Outcome.Refused(file(), Outcome.Reason.UNSAVED_GAME));
            } else {
                rearrange(
                        (games, agreed, progress) -> changes.reorder(games.file(), all.indexes(), agreed, progress),
                        all.indexes(),
                        consents,
                        heard);
            }
        });
    }

    @Override
    public final Command undo() {
        return new Command((consents, heard) -> {
            if (!state.can(Ability.UNDO)) {
                heard.accept(new Outcome.Busy());
                return;
            }
            Change change;
            if (history.latest() instanceof UndoHistory.Move move) {
                change = (games, agreed, progress) ->
                        move.back().length == games.file().size()
                                ? changes.move(games.file(), move.back(), move.places(), progress)
                                : new Outcome.ChangedOnDisk(file(), false);
            } else {
                List<BinItem> items = ((UndoHistory.Deletion) history.latest()).items();
                change = (games, agreed, progress) ->
                        library.restoreNow(items, games.file().path(), agreed, progress);
            }
            change(change, consents, outcome -> {
                if (outcome instanceof Outcome.Done || outcome instanceof Outcome.Refused) {
                    history.dropLatest();
                    finish(Reading.Purpose.RELOAD, outcome, heard);
                } else {
                    heard.accept(outcome);
                }
            });
        });
    }

    @Override
    public final Command export(Selection chosen, Path target) {
        var games = new Exports.Excerpt(chosen.games().only(chosen.indexes()));
        Path file = target.toAbsolutePath().normalize();
        return new Command((consents, heard) -> copyOut(file, exports.excerpt(games, file, consents), heard));
    }

    @Override
    public final Command print(Selection chosen, Path target, Document.OfGames pages) {
        var games = new Exports.Excerpt(chosen.games().only(chosen.indexes()));
        return new Command((consents, heard) -> copyOut(
                target,
                progress -> exports.document(
                        pages.of(chosen.size(), games.secure(progress)::game), target, consents, progress),
                heard));
    }

    @Override
    public final Command readAs(@Nullable Charset encoding) {
        return new Command((consents, heard) -> {
            if (!state.can(Ability.CHOOSE_ENCODING) || !withdrawOwnWrite()) {
                heard.accept(new Outcome.Busy());
            } else if (state.has(Ability.DISCARD_EDITS)) {
                heard.accept(new Outcome.Refused(file(), Outcome.Reason.EDITS_IN_OLD_ENCODING));
            } else {
                library.chooseEncoding(file(), encoding);
                loader.load(file(), Reading.Purpose.RELOAD, false, false);
                whenReady(() -> heard.accept(new Outcome.Done(file(), List.of())));
            }
        });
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

    private Reading reading() {
        return loader.present().orElseThrow();
    }

    private boolean has(Ability ability) {
        return abilities(reading().file()).contains(ability);
    }

    private boolean canRewrite() {
        return loader.present()
                .map(Reading::file)
                .filter(file -> file.isCopied() && file.isWhole() && savesInPlace(file))
                .isPresent();
    }

    private Command onSelection(Ability needed, Selection chosen, Command.Body body) {
        return new Command((consents, heard) -> {
            if (state.can(needed) && chosen.games().isSameReading(reading().games())) {
                body.run(consents, heard);
            } else {
                heard.accept(new Outcome.Busy());
            }
        });
    }

    private void rearrange(Change change, int[] order, Set<Consent> consents, Consumer<Outcome> heard) {
        change(change, consents, outcome -> {
            if (outcome instanceof Outcome.Done done) {
                history.moved(order, done.places());
                finish(Reading.Purpose.RELOAD, outcome, heard);
            } else {
                heard.accept(outcome);
            }
        });
    }

    private void change(Change change, Set<Consent> consents, Consumer<Outcome> ended) {
        change(change, consents, true, ended);
    }

    /** Starts a write to its own file, in place of one that waits to be tried again. The edits stay as drafts. */
    private void change(Change change, Set<Consent> consents, boolean needsWholeFile, Consumer<Outcome> ended) {
        if (!state.isReady() || !withdrawOwnWrite()) {
            ended.accept(new Outcome.Busy());
        } else if (needsWholeFile && !reading().file().isWhole()) {
            ended.accept(new Outcome.Refused(file(), Outcome.Reason.PARTLY_READ));
        } else {
            GameCollection games = reading().games();
            ownWrite = write(
                    file(),
                    progress -> games.file().usingRows(() -> change.make(games, consents, progress)),
                    outcome -> {
                        ownWrite = null;
                        conflicted |= outcome instanceof Outcome.ChangedOnDisk;
                        ended.accept(
                                outcome instanceof Outcome.FileGone
                                        ? new Outcome.FileGone(file(), canRewrite())
                                        : outcome);
                    });
        }
    }

    private void copyOut(Path target, WriteQueue.Write write, Consumer<Outcome> heard) {
        if (saving != null || closed) {
            heard.accept(new Outcome.Busy());
        } else {
            write(target, write, outcome -> {
                library.written(outcome);
                heard.accept(outcome);
            });
        }
    }

    /** The collection is Saving during the first try only, as the later ones may be a long time off. */
    private WriteQueue.Pending write(Path target, WriteQueue.Write write, Consumer<Outcome> ended) {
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

    private void goOnWith(Path target, boolean added, Outcome outcome, Consumer<Outcome> heard) {
        Path old = file();
        boolean edited = state.has(Ability.DISCARD_EDITS);
        reading().edits.keep(game -> false);
        history.clear();
        if (library.find(target).isPresent()) {
            library.written(outcome);
            library.remove(this);
            library.release(old, edited);
            heard.accept(outcome);
        } else {
            load(target, added ? Reading.Purpose.RELOAD : Reading.Purpose.AFTER_SAVE);
            whenReady(() -> {
                if (!file().equals(old)) {
                    library.release(old, edited);
                }
                heard.accept(outcome);
            });
        }
    }

    /** Reads the file that has just been written, and only then tells the outcome. */
    private void finish(Reading.Purpose purpose, Outcome outcome, Consumer<Outcome> heard) {
        load(file(), purpose);
        whenReady(() -> heard.accept(outcome));
    }

    private void load(Path file, Reading.Purpose purpose) {
        boolean distrust = conflicted && purpose == Reading.Purpose.RELOAD;
        conflicted = false;
        reloadWanted = false;
        loader.load(file, distrust ? Reading.Purpose.AFTER_CONFLICT : purpose, true, !knowsPlayers());
    }

    /** A change makes a write that is waiting to be tried again out of date, so that is given up. */
    private boolean withdrawOwnWrite() {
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
                games, abilities, reading.file().charset(), reading.file().chosen() != null);
    }

    private void rebuild(Reading damaged) {
        if (loader.present().equals(Optional.of(damaged)) && !loader.isReplacing()) {
            reload();
        }
    }
}
