package org.jadoube.library;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameOrder;
import org.jadoube.store.BinItem;
import org.jadoube.task.Background;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/**
 * The commands of a collection. Each checks that it can be run, hands its write to the queue, and reads the file again
 * before it tells the outcome. A user's file and My games differ only in how they are opened, and what a conflict means.
 */
abstract sealed class WritableCollection extends LoadableCollection permits FileCollection, MyGamesCollection {
    /** A write to a collection's own file, which is given the games as they are when it starts. */
    private interface Change {
        Outcome make(GameCollection games, Set<Consent> consents, Progress progress) throws IOException;
    }

    private final FileChanges changes;
    private final Exports exports;

    WritableCollection(
            Path file,
            Library library,
            CollectionLoader.Reader reader,
            WriteQueue writes,
            FileChanges changes,
            Exports exports,
            Background background,
            Executor afterDrawing) {
        super(file, library, reader, writes, background, afterDrawing);
        this.changes = changes;
        this.exports = exports;
    }

    /** Whether others add to the file all the time, so that a change in it is taken in without a question. */
    abstract boolean isShared();

    @Override
    public final Command save() {
        return new Command((consents, heard) -> {
            if (state().isReady() && !savesInPlace(reading().file())) {
                heard.accept(new Outcome.NeedsName());
                return;
            }
            change(changes::save, consents, outcome -> {
                if (outcome instanceof Outcome.Done) {
                    history.forgetMoves();
                    reading().edits.keep(game -> false);
                    finish(Reading.Purpose.AFTER_SAVE, outcome, heard);
                } else if (outcome instanceof Outcome.ChangedOnDisk && isShared()) {
                    takeInChange(later -> Optional.of(save()), outcome, heard);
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
        if (target.equals(file()) && state().isReady() && savesInPlace(reading().file())) {
            return save();
        }
        return new Command((consents, heard) -> {
            if (!state().isReady() || !reading().file().isWhole()) {
                heard.accept(
                        state().isReady()
                                ? new Outcome.Refused(file(), Outcome.Reason.PARTLY_READ)
                                : new Outcome.Busy());
                return;
            }
            GameCollection games = reading().games();
            write(target, exports.excerpt(new Exports.Excerpt(games.whole()), target, consents), outcome -> {
                // A write that had to wait is only a copy if the games have changed meanwhile.
                if (outcome instanceof Outcome.Done
                        && stillHas(games)
                        && state().has(Ability.SAVE_AS)
                        && withdrawOwnWrite()) {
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
                                takeInChange(later -> chosen.foundIn(later).map(this::delete), outcome, heard);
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
            if (!state().can(Ability.UNDO)) {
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
                    if (outcome instanceof Outcome.Done done && !done.file().equals(file())) {
                        library.written(done);
                    }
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
                        pages.of(chosen.size(), games.detach(progress)::game), target, consents, progress),
                heard));
    }

    @Override
    public final Command readAs(@Nullable Charset encoding) {
        return new Command((consents, heard) -> {
            if (!state().can(Ability.CHOOSE_ENCODING) || !withdrawOwnWrite()) {
                heard.accept(new Outcome.Busy());
            } else if (state().has(Ability.DISCARD_EDITS)) {
                heard.accept(new Outcome.Refused(file(), Outcome.Reason.EDITS_IN_OLD_ENCODING));
            } else {
                library.chooseEncoding(file(), encoding);
                load(file(), Reading.Purpose.OPEN);
                whenReady(() -> heard.accept(new Outcome.Done(file(), List.of())));
            }
        });
    }

    private Command onSelection(Ability needed, Selection chosen, Command.Body body) {
        return new Command((consents, heard) -> {
            if (state().can(needed) && chosen.games().isSameReading(reading().games())) {
                body.run(consents, heard);
            } else {
                heard.accept(new Outcome.Busy());
            }
        });
    }

    /** Reads what others have added, and tries again. If the file cannot be read, or no longer suits, the conflict stands. */
    private void takeInChange(
            Function<GameCollection, Optional<Command>> again, Outcome conflict, Consumer<Outcome> heard) {
        GameCollection before = reading().games();
        reload();
        whenReady(() -> Optional.of(reading().games())
                .filter(later -> !later.isSameReading(before))
                .flatMap(again)
                .ifPresentOrElse(command -> command.run(heard), () -> heard.accept(conflict)));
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
        if (!state().isReady() || !withdrawOwnWrite()) {
            ended.accept(new Outcome.Busy());
        } else if (needsWholeFile && !reading().file().isWhole()) {
            ended.accept(new Outcome.Refused(file(), Outcome.Reason.PARTLY_READ));
        } else {
            GameCollection games = reading().games();
            writeOwn(progress -> games.file().usingRows(() -> change.make(games, consents, progress)), ended);
        }
    }

    private void copyOut(Path target, WriteQueue.Write write, Consumer<Outcome> heard) {
        if (!canCopyOut()) {
            heard.accept(new Outcome.Busy());
        } else {
            write(target, write, outcome -> {
                library.written(outcome);
                heard.accept(outcome);
            });
        }
    }

    private void goOnWith(Path target, boolean added, Outcome outcome, Consumer<Outcome> heard) {
        Path old = file();
        boolean edited = state().has(Ability.DISCARD_EDITS);
        reading().edits.keep(game -> false);
        history.clear();
        if (library.find(target).isPresent()) {
            library.written(outcome);
            library.remove(this);
            library.dropPasted(old, edited);
            heard.accept(outcome);
        } else {
            load(target, added ? Reading.Purpose.RELOAD : Reading.Purpose.AFTER_SAVE);
            whenReady(() -> {
                if (!file().equals(old)) {
                    library.dropPasted(old, edited);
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
}
