package org.jadoube.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jadoube.library.edit.Drafts;
import org.jadoube.library.edit.Drafts.Draft;
import org.jadoube.library.edit.Edits;
import org.jadoube.library.edit.GameCollection;
import org.jadoube.library.edit.GameEditor;
import org.jadoube.library.file.GameArchive.ArchivedGame;
import org.jadoube.library.file.GameFile;
import org.jadoube.library.index.IndexCache;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** One reading of a collection's file, from the moment that it is asked for: its games, their edits, and the work on it. */
final class Reading {
    /** How a kind of collection opens its file. Every method blocks. */
    interface Source {
        GameFile open(Path file) throws IOException;

        /** The games with all their tags, if they were played here, and else none. */
        default List<ArchivedGame> played(GameFile file) throws IOException {
            return List.of();
        }

        /** Does work while nobody else who shares our locks can change the file. */
        default <T> T exclusively(IOSupplier<T> work) throws IOException {
            return work.get();
        }
    }

    /** How the games of an earlier reading are related to those of this one. */
    enum Purpose {
        /** No game is related to an earlier one. */
        OPEN,
        RELOAD,
        /** Every game has kept its index, and the edits are in the file. */
        AFTER_SAVE,
        /** The cached index may be that of other bytes. */
        AFTER_CONFLICT
    }

    /**
     * How reading the headers ended.
     *
     * @param recovered how many edits were put back
     * @param displaced how many of those have lost their game, and so stand after the last
     */
    record Ending(
            int recovered,
            int displaced,
            boolean hasHiddenDrafts,
            @Nullable Throwable problem) {}

    private record Found(
            List<Draft> drafts,
            @Nullable List<GameEditor> recovered,
            Map<GameEditor, GameEditor> reread,
            List<ArchivedGame> played,
            @Nullable IOException problem) {}

    final Path path;
    final Edits edits;

    private final Source source;
    private final Drafts drafts;
    private final IndexCache indexes;
    private final BackgroundTask work;
    private final BackgroundTask opening;
    private final Runnable changed;
    private final Consumer<Throwable> failed;
    private volatile @Nullable GameFile file;

    /** A file with drafts stays hidden until they are in place, so that no new edit can displace them. */
    private volatile boolean hidden = true;

    private volatile boolean hasDrafts;
    private List<ArchivedGame> played = List.of();
    private @Nullable GameCollection games;
    private boolean headersRead;
    private boolean indexWanted = true;

    /** Both listeners are called on the library's thread. */
    Reading(
            Path path,
            Source source,
            Drafts drafts,
            IndexCache indexes,
            Background background,
            Runnable changed,
            Consumer<Throwable> failed) {
        this.path = path;
        this.source = source;
        this.drafts = drafts;
        this.indexes = indexes;
        this.changed = changed;
        this.failed = failed;
        edits = new Edits(drafts, path);
        work = background.task(this::carryOn);
        opening = background.task();
    }

    /**
     * Reads the headers, and then builds the index unless the cache has it.
     *
     * @param editors those of an earlier reading, which go on in this one where their games are found again
     * @param firstRows is called on the reading thread once a large file has rows to show; null shows none until the end
     */
    void start(Purpose purpose, List<GameEditor> editors, @Nullable Runnable firstRows, Consumer<Ending> ended) {
        Map<GameEditor, Draft> held = editors.stream().collect(Collectors.toMap(game -> game, GameEditor::draft));
        Set<GameEditor> unedited =
                editors.stream().filter(game -> !game.isEdited()).collect(Collectors.toSet());
        work.run(
                progress -> source.exclusively(() -> read(purpose, held, unedited, firstRows, progress)),
                found -> ended.accept(adopt(found, held)),
                problem -> {
                    headersRead = true;
                    indexWanted = false;
                    ended.accept(new Ending(0, 0, hasDrafts, problem));
                });
    }

    GameFile file() {
        return Objects.requireNonNull(file);
    }

    /** Whether the disk still has the file as it was read. It blocks. */
    boolean isCurrent() throws IOException {
        return source.exclusively(file()::isCurrent);
    }

    boolean hasHeaders() {
        return headersRead;
    }

    boolean isIndexing() {
        return headersRead && work.isRunning();
    }

    double share() {
        return work.share();
    }

    /** How many games can be shown, counting edited ones that the file does not have. */
    int size() {
        return hidden ? 0 : Math.max(file().size(), edits.end());
    }

    /** How many games have been found, whether or not they can be shown yet. */
    int found() {
        return file == null ? 0 : file().size();
    }

    /**
     * The games as they are now. It is the same object until they change or, while more are being found, until there are
     * twice as many. Showing every few new rows would take a quarter of the time from the reading.
     */
    GameCollection games() {
        if (games == null
                || (headersRead ? games.size() != size() : size() > 2 * games.size())
                || games.isIndexed() != file().index().isPresent()) {
            games = new GameCollection(file(), size(), edits.games(), played);
        }
        return games;
    }

    void openGame(int index, Consumer<GameEditor> use) {
        Consumer<GameEditor> opened = read -> {
            GameEditor game = edits.find(index).orElse(read);
            edits.opened(game);
            use.accept(game);
        };
        opening.cancel();
        edits.find(index)
                .ifPresentOrElse(
                        opened,
                        () -> opening.run(
                                progress -> file().usingRows(() -> GameEditor.of(file(), index)), opened, failed));
    }

    void edited(GameEditor game) {
        edits.changed(game);
        games = null;
    }

    void buildIndex() {
        indexWanted = true;
        carryOn();
    }

    /** Returns whether there was any work to stop. */
    boolean stop() {
        indexWanted = false;
        work.stop();
        return work.isRunning();
    }

    void close() {
        indexWanted = false;
        opening.cancel();
        // This job waits for the one that it cancels, which may still be reading.
        work.run(
                progress -> {
                    IOUtils.closeQuietly(file);
                    return true;
                },
                closed -> {});
    }

    private Found read(
            Purpose purpose,
            Map<GameEditor, Draft> held,
            Set<GameEditor> unedited,
            @Nullable Runnable firstRows,
            Progress progress)
            throws IOException {
        List<Draft> kept = drafts.kept(path);
        hasDrafts = !kept.isEmpty();
        GameFile opened = source.open(path);
        file = opened;
        hidden = firstRows == null || hasDrafts;
        IOException problem = null;
        try {
            if (purpose == Purpose.AFTER_CONFLICT || !opened.loadCachedIndex(indexes, progress)) {
                if (hidden) {
                    // Somebody is waiting for the games, so the index comes afterwards.
                    opened.readHeaders(progress);
                } else {
                    opened.readHeadersAndIndex(indexes, progress, Objects.requireNonNull(firstRows));
                }
            }
        } catch (IOException partWay) {
            problem = partWay;
        }
        if ((hasDrafts && progress.isCancelled()) || (opened.size() == 0 && problem != null)) {
            return new Found(kept, null, Map.of(), List.of(), problem);
        }
        List<GameEditor> recovered = new ArrayList<>();
        for (Draft draft : Drafts.place(kept, opened).values()) {
            recovered.add(GameEditor.recover(opened, draft));
        }
        Map<GameEditor, GameEditor> reread = new HashMap<>();
        for (var editor : held.entrySet()) {
            Draft was = editor.getValue();
            boolean same = was.index() < opened.size()
                    && (purpose == Purpose.AFTER_SAVE
                            || (unedited.contains(editor.getKey())
                                    && opened.fingerprint(was.index()) == was.fingerprint()));
            if (same) {
                reread.put(editor.getKey(), GameEditor.of(opened, was.index()));
            }
        }
        return new Found(kept, recovered, reread, source.played(opened), problem);
    }

    private Ending adopt(Found found, Map<GameEditor, Draft> held) {
        headersRead = true;
        if (found.recovered == null) {
            hidden = true;
            indexWanted = false;
            return new Ending(0, 0, hasDrafts, found.problem);
        }
        hidden = false;
        played = found.played;
        games = null;
        if (hasDrafts) {
            Map<String, GameEditor> byText = new HashMap<>();
            held.forEach((editor, draft) -> byText.putIfAbsent(editor.isEdited() ? draft.pgn() : "", editor));
            List<GameEditor> editors = new ArrayList<>();
            for (GameEditor fresh : found.recovered) {
                GameEditor old = byText.remove(fresh.draft().pgn());
                if (old != null) {
                    old.continueAs(fresh);
                }
                editors.add(old == null ? fresh : old);
            }
            edits.recover(found.drafts, editors);
            if (file().isWhole()) {
                edits.keep(game -> true);
            }
        }
        found.reread.forEach((old, fresh) -> {
            if (edits.find(fresh.index()).isEmpty() && !edits.editors().contains(old)) {
                old.continueAs(fresh);
                edits.adopt(old);
            }
        });
        long pastEnd = found.recovered.stream()
                .filter(game -> game.index() >= file().size())
                .count();
        long added = found.drafts.stream().filter(Draft::isNew).count();
        return new Ending(found.recovered.size(), (int) Math.max(0, pastEnd - added), false, found.problem);
    }

    private void carryOn() {
        if (headersRead && indexWanted && !work.isRunning() && file().index().isEmpty()) {
            indexWanted = false;
            work.run(
                    progress -> {
                        file().buildIndex(indexes, progress);
                        return true;
                    },
                    built -> {},
                    failed);
        }
        changed.run();
    }
}
