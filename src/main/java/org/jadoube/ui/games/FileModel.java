package org.jadoube.ui.games;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import javafx.application.Platform;
import org.jadoube.game.Game;
import org.jadoube.game.Tags;
import org.jadoube.game.opening.Opening;
import org.jadoube.game.opening.Openings;
import org.jadoube.pgn.file.Drafts;
import org.jadoube.pgn.file.Drafts.Draft;
import org.jadoube.pgn.file.GameFile;
import org.jadoube.pgn.file.GameRow;
import org.jadoube.pgn.file.Progress;
import org.jadoube.pgn.file.Repair;
import org.jadoube.pgn.parse.GameReader;
import org.jadoube.pgn.parse.GameReading;
import org.jadoube.pgn.parse.PositionFinder;
import org.jadoube.rules.Position;
import org.jadoube.ui.common.Threads;
import org.jadoube.ui.games.TasksModel.Kind;
import org.jspecify.annotations.Nullable;

/** One file from the moment it is asked for: its games, the edits to them, and the search for a position. */
final class FileModel {
    /** What a file tells its owner, on the JavaFX thread. */
    interface Listener {
        void changed(FileModel file);

        /** Indexing has ended, been stopped or failed, and any kept edits are in place. */
        void indexed(FileModel file, int recovered, @Nullable IOException problem);

        void failed(FileModel file, IOException problem);
    }

    private final Path path;
    private final DraftsModel drafts;
    private final Listener listener;
    private final TasksModel tasks = new TasksModel(this::refresh);
    private final RowsModel rows = new RowsModel(this::announce);
    private final ExecutorService reader = Threads.single("games");
    private final SortedMap<Integer, GameModel> touched = new TreeMap<>();
    private final Map<Integer, GameRow> editedRows = new HashMap<>();
    private volatile @Nullable GameFile file;

    /** A file with kept edits stays hidden until they are in place, so that no new edit can displace them. */
    private volatile boolean recovering;

    private boolean surveyWanted = true;
    private boolean resuming;
    private @Nullable Position sought;
    private BitSet hits = new BitSet();

    FileModel(Path path, DraftsModel drafts, Listener listener) {
        this.path = path.toAbsolutePath().normalize();
        this.drafts = drafts;
        this.listener = listener;
    }

    private record Indexed(
            List<GameModel> recovered, @Nullable IOException problem) {}

    void start() {
        tasks.start(Kind.INDEX, this::index, this::indexed, problem -> listener.indexed(this, 0, problem));
    }

    private Indexed index(Progress progress) throws IOException {
        List<Draft> kept = drafts.kept(path);
        recovering = !kept.isEmpty();
        GameFile opened = GameFile.open(path);
        file = opened;
        IOException problem = null;
        try {
            opened.index(progress, tasks::awaitDrawing);
        } catch (IOException partWay) {
            problem = partWay;
        }
        if (recovering && (progress.isCancelled() || opened.size() == 0)) {
            return new Indexed(List.of(), problem);
        }
        List<GameModel> recovered = new ArrayList<>();
        for (Draft draft : Drafts.place(kept, opened).values()) {
            GameReading inFile = draft.index() < opened.size() ? opened.read(draft.index()) : null;
            recovered.add(GameModel.recovered(draft, GameReader.first(draft.pgn()), inFile));
        }
        return new Indexed(recovered, problem);
    }

    private void indexed(Indexed outcome) {
        outcome.recovered.forEach(this::note);
        recovering &= outcome.recovered.isEmpty();
        refresh();
        listener.indexed(this, outcome.recovered.size(), outcome.problem);
        survey();
    }

    Path path() {
        return path;
    }

    GameFile file() {
        return Objects.requireNonNull(file);
    }

    TasksModel tasks() {
        return tasks;
    }

    RowsModel rows() {
        return rows;
    }

    /** How many games can be shown, counting recovered ones that the file no longer has. */
    int size() {
        GameFile opened = file;
        int inFile = opened == null || recovering ? 0 : opened.size();
        return touched.isEmpty() ? inFile : Math.max(inFile, touched.lastKey() + 1);
    }

    GameRow row(int index) {
        GameRow edited = editedRows.get(index);
        return edited != null ? edited : file().row(index);
    }

    boolean isEdited(int index) {
        return editedRows.containsKey(index);
    }

    List<GameModel> edits() {
        return touched.values().stream().filter(GameModel::isEdited).toList();
    }

    /** Reads a game in the background. One that has been edited comes back at once, with its undo history. */
    void load(int index, Consumer<GameModel> use) {
        GameModel known = touched.get(index);
        if (known != null) {
            use.accept(known);
            return;
        }
        reader.execute(() -> {
            try {
                GameModel game =
                        new GameModel(Draft.of(file(), index, ""), file().read(index), file().isEditable(index));
                Platform.runLater(() -> use.accept(touched.getOrDefault(index, game)));
            } catch (IOException problem) {
                Platform.runLater(() -> {
                    resuming = false;
                    listener.failed(this, problem);
                });
            }
        });
    }

    /** Takes over the game that was on the board when this file was saved, so that its undo history goes on. */
    void resume(GameModel game, Runnable then) {
        resuming = true;
        load(game.index(), saved -> {
            game.savedAs(saved.original(), saved.faults());
            touched.put(game.index(), game);
            resuming = false;
            then.run();
        });
    }

    boolean isSaving() {
        return resuming || tasks.has(Kind.SAVE);
    }

    /** Whether edits are kept for this file that could not be put back into it. */
    boolean hasHiddenEdits() {
        return recovering;
    }

    /** To be called after every edit, undo and redo. */
    void edited(GameModel game) {
        note(game);
        drafts.keep(path, edits());
        refresh();
    }

    private void note(GameModel model) {
        touched.put(model.index(), model);
        editedRows.remove(model.index());
        if (model.isEdited()) {
            Game game = model.game();
            String opening =
                    Openings.of(game.last().history()).map(Opening::name).orElse("");
            Tags tags = game.tags().with("Result", game.result().mark());
            editedRows.put(
                    model.index(),
                    GameRow.of(
                            name -> tags.get(name).orElse(""),
                            opening,
                            !Repair.places(game).isEmpty()));
        }
    }

    Optional<Position> sought() {
        return Optional.ofNullable(sought);
    }

    /** Narrows the table to the games that reach a position, or with null shows them all again. */
    void find(@Nullable Position position) {
        tasks.cancel(Kind.FIND);
        sought = position;
        BitSet found = new BitSet();
        hits = found;
        if (position != null) {
            beforeSurvey(
                    Kind.FIND,
                    progress -> {
                        file().find(
                                        position,
                                        index -> {
                                            synchronized (found) {
                                                found.set(index);
                                            }
                                        },
                                        progress);
                        return found;
                    },
                    all -> {},
                    problem -> listener.failed(this, problem));
        }
        refresh();
        rows.restart();
    }

    /** Work that the user waits for goes ahead of the survey, which then starts again. */
    <T> void beforeSurvey(Kind kind, TasksModel.Work<T> work, Consumer<T> done, Consumer<IOException> failed) {
        tasks.cancel(Kind.SURVEY);
        tasks.start(kind, work, done, failed);
        if (!tasks.has(Kind.INDEX)) {
            survey();
        }
    }

    private void survey() {
        if (surveyWanted && size() > 0 && !reader.isShutdown()) {
            tasks.start(
                    Kind.SURVEY,
                    progress -> {
                        file().survey(progress);
                        return !progress.isCancelled();
                    },
                    whole -> surveyWanted &= !whole,
                    problem -> {
                        surveyWanted = false;
                        listener.failed(this, problem);
                    });
        }
    }

    /** What the Stop button does. */
    void stop() {
        tasks.running().ifPresent(kind -> {
            surveyWanted &= kind == Kind.FIND || kind == Kind.SAVE;
            tasks.cancel(kind);
        });
    }

    private void refresh() {
        GameFile opened = file;
        if (opened != null) {
            Map<Integer, GameRow> edited = Map.copyOf(editedRows);
            IntFunction<GameRow> snapshot = index -> edited.isEmpty() || !edited.containsKey(index)
                    ? opened.row(index)
                    : Objects.requireNonNull(edited.get(index));
            rows.update(snapshot, size(), sought == null ? null : hitsWithEdits(sought));
        }
        announce();
    }

    private BitSet hitsWithEdits(Position position) {
        BitSet found = hits;
        BitSet all = new BitSet();
        synchronized (found) {
            all.or(found);
        }
        edits().forEach(game -> all.set(
                game.index(), PositionFinder.place(game.game(), position).isPresent()));
        return all;
    }

    private void announce() {
        listener.changed(this);
    }

    /** {@code wait} lets a save finish before the program ends. */
    void close(boolean wait) {
        rows.close();
        reader.shutdown();
        tasks.close(
                () -> {
                    try {
                        if (file != null) {
                            file.close();
                        }
                    } catch (IOException ignored) {
                        // It was only read, so nothing is lost.
                    }
                },
                wait);
    }
}
