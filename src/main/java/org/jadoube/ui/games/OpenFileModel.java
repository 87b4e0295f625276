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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import org.apache.commons.io.IOUtils;
import org.jadoube.pgn.file.Drafts;
import org.jadoube.pgn.file.Drafts.Draft;
import org.jadoube.pgn.file.GameEditor;
import org.jadoube.pgn.file.GameFile;
import org.jadoube.pgn.file.GameRow;
import org.jadoube.pgn.parse.PositionFinder;
import org.jadoube.rules.Position;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Job;
import org.jadoube.task.Progress;
import org.jspecify.annotations.Nullable;

/** One file from the moment it is asked for: its games, the edits to them, and the long work on it. */
final class OpenFileModel {
    /** One at a time, in this order of need. */
    enum Activity {
        INDEX,
        FIND,
        SURVEY
    }

    interface FileOwner {
        void changed(OpenFileModel file);

        /** Indexing has ended, been stopped or failed, and any kept edits are in place. */
        void indexed(OpenFileModel file, int recovered, @Nullable Throwable problem);

        void failed(OpenFileModel file, Throwable problem);
    }

    private record Indexed(
            List<Draft> kept,
            @Nullable List<GameEditor> recovered,
            @Nullable IOException problem) {}

    final Path path;
    private final Drafts drafts;
    private final FileOwner owner;
    private final Background background;
    private final BackgroundTask work;
    private final BackgroundTask reading;
    private final CompletableFuture<Boolean> indexEnded = new CompletableFuture<>();
    private final SortedMap<Integer, GameEditor> touched = new TreeMap<>();
    private final Map<Integer, GameRow> editedRows = new HashMap<>();
    private volatile @Nullable GameFile file;

    /** A file with kept edits stays hidden until they are in place, so that no new edit can displace them. */
    private volatile boolean recovering;

    private List<Draft> kept = List.of();
    private Activity activity = Activity.INDEX;
    private boolean surveyWanted = true;
    private boolean findWanted;
    private @Nullable Position sought;
    private BitSet hits = new BitSet();

    OpenFileModel(Path path, Drafts drafts, FileOwner owner, Background background) {
        this.path = path.toAbsolutePath().normalize();
        this.drafts = drafts;
        this.owner = owner;
        this.background = background;
        work = background.task(this::carryOn);
        reading = background.task();
        work.run(this::index, this::indexed, problem -> owner.indexed(this, 0, problem));
    }

    GameFile file() {
        return Objects.requireNonNull(file);
    }

    /** Waits for indexing to end, and returns whether it reached the last game. */
    boolean awaitWhole() {
        indexEnded.join();
        return file().isWhole();
    }

    Optional<Activity> activity() {
        return Optional.of(activity).filter(unused -> work.isRunning());
    }

    double share() {
        return work.share();
    }

    /** How many games can be shown, counting recovered ones that the file no longer has. */
    int size() {
        int inFile = file == null || recovering ? 0 : file().size();
        return touched.isEmpty() ? inFile : Math.max(inFile, touched.lastKey() + 1);
    }

    List<GameEditor> edits() {
        return touched.values().stream().filter(GameEditor::isEdited).toList();
    }

    /** Whether edits are kept for this file that could not be put back into it. */
    boolean hasHiddenEdits() {
        return recovering;
    }

    /** The rows as they are now, for any thread to read. */
    GameListModel.Rows rows() {
        Map<Integer, GameRow> edited = Map.copyOf(editedRows);
        BitSet among = new BitSet();
        synchronized (this) {
            among.or(hits);
        }
        Optional.ofNullable(sought)
                .ifPresent(position -> edits().forEach(game -> among.set(
                        game.index(),
                        PositionFinder.place(game.game(), position).isPresent())));
        return new GameListModel.Rows(
                index -> !edited.isEmpty() && edited.containsKey(index) ? edited.get(index) : file().row(index),
                size(),
                edited.keySet(),
                sought,
                among);
    }

    /** Reads a game in the background. One that has been edited comes back at once, with its undo history. */
    void load(int index, Consumer<GameEditor> use) {
        reading.cancel();
        if (touched.containsKey(index)) {
            use.accept(touched.get(index));
        } else {
            reading.run(progress -> GameEditor.of(file(), index), use, problem -> owner.failed(this, problem));
        }
    }

    boolean isLoading() {
        return reading.isRunning();
    }

    /** To be called after every edit, undo and redo. */
    void edited(GameEditor game) {
        note(game);
        keep(edits());
        owner.changed(this);
    }

    /** Has just these edits kept in the data folder. */
    void keep(List<GameEditor> edits) {
        List<Draft> now = edits.stream().map(GameEditor::draft).toList();
        drafts.replace(path, kept, now);
        kept = now;
    }

    Optional<Position> sought() {
        return Optional.ofNullable(sought);
    }

    /** Narrows the rows to the games that reach a position, or with null shows them all again. */
    void find(@Nullable Position position) {
        sought = position;
        findWanted = position != null;
        hits = new BitSet();
        if (activity != Activity.INDEX) {
            work.cancel();
        }
        carryOn();
    }

    /** What the Stop button does. */
    void stop() {
        surveyWanted &= activity == Activity.FIND;
        work.stop();
    }

    void close() {
        reading.cancel();
        // After the work that it cancels, which is still reading.
        work.run(
                progress -> {
                    IOUtils.closeQuietly(file);
                    return true;
                },
                closed -> {});
        surveyWanted = false;
        findWanted = false;
    }

    private Indexed index(Progress progress) throws IOException {
        List<Draft> found = drafts.kept(path);
        recovering = !found.isEmpty();
        GameFile opened = GameFile.open(path);
        file = opened;
        IOException problem = null;
        try {
            opened.index(progress, this::awaitDrawing);
        } catch (IOException partWay) {
            problem = partWay;
        } finally {
            indexEnded.complete(true);
        }
        if (found.isEmpty() || progress.isCancelled() || opened.size() == 0) {
            return new Indexed(found, null, problem);
        }
        List<GameEditor> recovered = new ArrayList<>();
        for (Draft draft : Drafts.place(found, opened).values()) {
            recovered.add(GameEditor.recover(opened, draft));
        }
        return new Indexed(found, recovered, problem);
    }

    /** Leaves the processor to the window until it has shown the first rows. */
    private void awaitDrawing() {
        CompletableFuture<Boolean> drawn = new CompletableFuture<>();
        background.post(() -> {
            owner.changed(this);
            // Animations run at the start of a pulse, so what this one queues comes after the layout.
            PauseTransition pulse = new PauseTransition(javafx.util.Duration.ONE);
            pulse.setOnFinished(event -> background.post(() -> drawn.complete(true)));
            pulse.play();
        });
        drawn.completeOnTimeout(false, 1, TimeUnit.SECONDS).join();
    }

    private void indexed(Indexed outcome) {
        if (outcome.recovered != null) {
            recovering = false;
            kept = outcome.kept;
            outcome.recovered.forEach(this::note);
            if (file().isWhole()) {
                keep(edits());
            }
        }
        owner.indexed(this, outcome.recovered == null ? 0 : outcome.recovered.size(), outcome.problem);
    }

    private void note(GameEditor game) {
        touched.put(game.index(), game);
        editedRows.compute(game.index(), (index, old) -> game.isEdited() ? game.row() : null);
    }

    /** Starts the next piece of work if there is none. A search goes ahead of the survey, which then starts again. */
    private void carryOn() {
        Position position = sought;
        BitSet found = hits;
        if (!work.isRunning() && findWanted && position != null) {
            findWanted = false;
            begin(Activity.FIND, progress -> {
                file().find(
                                position,
                                index -> {
                                    synchronized (this) {
                                        found.set(index);
                                    }
                                },
                                progress);
                return true;
            });
        } else if (!work.isRunning() && surveyWanted && size() > 0) {
            begin(Activity.SURVEY, progress -> {
                file().survey(progress);
                return true;
            });
        }
        owner.changed(this);
    }

    private void begin(Activity next, Job<Boolean> job) {
        activity = next;
        work.run(job, finished -> surveyWanted &= next == Activity.FIND, problem -> {
            surveyWanted = false;
            owner.failed(this, problem);
        });
    }
}
