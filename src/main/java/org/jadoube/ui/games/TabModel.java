package org.jadoube.ui.games;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jadoube.pgn.file.FileChangedException;
import org.jadoube.pgn.file.GameColumn;
import org.jadoube.pgn.file.GameEditor;
import org.jadoube.pgn.file.GameQuery;
import org.jadoube.pgn.file.PositionFinder;
import org.jadoube.play.MyGames;
import org.jadoube.rules.Position;
import org.jadoube.text.FaultText;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Action;
import org.jspecify.annotations.Nullable;

/** One tab: its file, which is read again after each change, and where the user is in it. Whatever goes wrong is told. */
final class TabModel implements OpenFileModel.FileOwner {
    private static final Words WORDS = Words.of("games");

    enum GamesPage {
        LIST,
        BOARD,
        SOLVE
    }

    /** Why the file is being read. */
    enum Purpose {
        OPEN,
        RELOAD,
        AFTER_SAVE,
        REARRANGED
    }

    /** What a file is read as, and whether the user has said so. */
    record FileEncoding(Charset charset, boolean chosen) {}

    interface TabOwner {
        void changed();

        /** The file has proved to hold games. */
        void accepted(TabModel tab);

        void refused(TabModel tab, @Nullable Throwable problem, boolean hasEdits);
    }

    final UndoableChanges undo = new UndoableChanges();
    GamesPage page = GamesPage.LIST;
    GameQuery query;

    @Nullable
    GameEditor game;

    /** The game that was on the board before the tree led away from it. */
    @Nullable
    GameEditor left;

    private final FileServices services;
    private final @Nullable MyGames mine;
    private final TabOwner owner;
    private Path path;
    private @Nullable OpenFileModel file;
    private @Nullable OpenFileModel coming;
    private Purpose purpose = Purpose.OPEN;
    private @Nullable Consumer<OpenFileModel> whenRead;

    /** The game last asked for, which may not have been read yet. */
    private int wanted = -1;

    /** The file is not read until the tab is woken. */
    TabModel(Path path, FileServices services, @Nullable MyGames mine, TabOwner owner) {
        this.path = path.toAbsolutePath().normalize();
        this.services = services;
        this.mine = mine;
        this.owner = owner;
        query = unsorted(GameQuery.ALL);
    }

    Path path() {
        return path;
    }

    boolean isMine() {
        return mine != null;
    }

    boolean isPasted() {
        return services.drafts().isPasted(path);
    }

    String name() {
        return isMine()
                ? WORDS.say("mine.title")
                : isPasted() ? WORDS.say("file.untitled") : String.valueOf(path.getFileName());
    }

    /** Where a file that is made from this one is likely to go. */
    @Nullable
    Path folder() {
        return isMine() || isPasted() ? null : path.getParent();
    }

    /** The name without its endings, or nothing if the user did not choose it. */
    String stem() {
        return isMine() || isPasted() ? "" : name().replaceFirst("(?i)(\\.pgn)?(\\.(gz|bz2|zst|zip))?$", "");
    }

    /** My games has the newest first. */
    GameQuery unsorted(GameQuery sorted) {
        return sorted.sortedBy(GameColumn.NUMBER, isMine());
    }

    Optional<OpenFileModel> file() {
        return Optional.ofNullable(file);
    }

    /** The reading that is under way, or else the file as it is shown. */
    Optional<OpenFileModel> latest() {
        return Optional.ofNullable(coming).or(this::file);
    }

    boolean isEdited() {
        return file != null && !file.edits().isEmpty();
    }

    /** While a file is saved or read again, an edit would belong to neither version. */
    boolean isBusy() {
        return services.saver().saving.get() != null || coming != null;
    }

    /** An edit makes a save that is still being retried out of date, so that is given up. */
    boolean mayEdit() {
        return !isBusy() && services.saver().withdraw();
    }

    int wanted() {
        return wanted;
    }

    void wake() {
        if (file == null && coming == null) {
            read(path, Purpose.OPEN);
        }
    }

    /** Reads the file afresh, if it has been read at all; its unsaved edits are put back. */
    void reload() {
        if (latest().isPresent()) {
            read(path, file == null ? Purpose.OPEN : Purpose.RELOAD);
        }
    }

    /** Reads the file again in an encoding, or with null in the one that is detected. */
    void readAs(@Nullable Charset charset) {
        // An edited game holds its text as it was decoded, and saving would write that back.
        if (isEdited()) {
            services.prompts().tell(WORDS.say("encoding.edited", name()));
        } else if (mayEdit()) {
            int shown = page == GamesPage.BOARD && game != null ? game.index() : -1;
            services.saver().encodings.choose(path, charset);
            reload();
            whenRead(read -> {
                if (shown >= 0 && shown < read.size()) {
                    openGame(shown, null, () -> {});
                }
            });
        }
    }

    /** Absent for our own files, which are always in UTF-8. */
    Optional<FileEncoding> encoding() {
        return file().filter(unused -> !isMine() && !isPasted())
                .map(open -> new FileEncoding(
                        open.file().charset(), services.saver().encodings.of(path) != null));
    }

    /** After Save as, the tab goes on with another file. */
    void read(Path target, Purpose why) {
        Optional.ofNullable(coming).ifPresent(OpenFileModel::close);
        purpose = why;
        coming = new OpenFileModel(target, services, mine, this);
        owner.changed();
    }

    /** Runs now, or once the reading that is under way has ended. */
    void whenRead(Consumer<OpenFileModel> work) {
        wake();
        whenRead = work;
        if (coming == null && file != null && !file.activity().equals(Optional.of(OpenFileModel.Activity.LIST))) {
            runWaiting(file);
        }
    }

    /** Puts a game on the board, where it reaches the position if one is given. */
    void openGame(int index, @Nullable Position position, Runnable then) {
        wanted = index;
        file().ifPresent(open -> open.load(index, loaded -> {
            Optional.ofNullable(position)
                    .flatMap(sought -> PositionFinder.place(loaded.game(), sought))
                    .ifPresent(loaded::go);
            show(loaded);
            then.run();
        }));
    }

    void show(GameEditor shown) {
        left = !shown.isScratch() ? null : game != null && !game.isScratch() && page == GamesPage.BOARD ? game : null;
        game = shown;
        wanted = shown.index();
        turnTo(GamesPage.BOARD);
    }

    void turnTo(GamesPage turned) {
        page = turned;
        owner.changed();
    }

    void close() {
        Stream.of(coming, file).flatMap(Stream::ofNullable).forEach(OpenFileModel::close);
        coming = null;
        file = null;
        undo.clear();
    }

    @Override
    public void changed(OpenFileModel changed) {
        if (changed.equals(coming) && purpose == Purpose.OPEN && changed.size() > 1) {
            arrive(changed);
        }
        owner.changed();
    }

    @Override
    public void listed(OpenFileModel read, int recovered, @Nullable Throwable problem) {
        if (read.equals(coming)) {
            if (read.size() == 0 && (problem != null || !read.file().isWhole())) {
                coming = null;
                read.close();
                owner.refused(this, problem, read.hasHiddenEdits());
                return;
            }
            arrive(read);
        }
        long displaced = read.displaced();
        if (problem != null) {
            services.prompts().warn(WORDS.say("open.part", name(), read.size(), FaultText.cause(problem)));
        } else if (!read.file().isWhole()) {
            services.prompts()
                    .tell(
                            WORDS.say("open.stopped", name(), read.size()),
                            new Action(WORDS, "games.reload", this::reload));
        } else if (displaced > 0) {
            services.prompts().warn(WORDS.say("drafts.added", name(), displaced));
        } else if (recovered > 0 && purpose == Purpose.OPEN) {
            services.prompts().tell(WORDS.say("drafts.back", name(), recovered));
        }
        runWaiting(read);
    }

    @Override
    public void failed(OpenFileModel open, Throwable problem) {
        if (!(problem instanceof FileChangedException)) {
            services.prompts().warn(WORDS.say("open.failed", name(), FaultText.cause(problem)));
        } else if (!isBusy()) {
            services.prompts()
                    .warn(WORDS.say("changed.title", name()), new Action(WORDS, "games.reload", this::reload));
        }
    }

    private void runWaiting(OpenFileModel read) {
        Consumer<OpenFileModel> work = whenRead;
        whenRead = null;
        if (work != null) {
            work.accept(read);
        }
    }

    private void arrive(OpenFileModel came) {
        GameEditor before = game;
        file().ifPresent(OpenFileModel::close);
        if (!came.path.equals(path)) {
            services.drafts().release(path);
        }
        coming = null;
        file = came;
        path = came.path;
        if (purpose != Purpose.REARRANGED) {
            undo.clear();
        }
        if (purpose != Purpose.AFTER_SAVE) {
            startAfresh(came);
        } else if (before != null && !before.isScratch() && before.index() < came.size()) {
            // The game stays on the board, so that its undo history goes on.
            left = null;
            came.load(before.index(), readBack -> {
                before.savedAs(readBack);
                came.edited(before);
            });
        } else {
            left = null;
        }
        owner.accepted(this);
    }

    /** A lone game goes straight to the board, and so does a lone edit. */
    private void startAfresh(OpenFileModel came) {
        boolean straightOn = !isMine() && whenRead == null && (purpose == Purpose.OPEN || page == GamesPage.BOARD);
        game = null;
        left = null;
        wanted = -1;
        page = GamesPage.LIST;
        if (straightOn && (came.size() == 1 || came.edits().size() == 1)) {
            openGame(
                    came.edits().stream()
                            .mapToInt(GameEditor::index)
                            .findFirst()
                            .orElse(0),
                    null,
                    () -> {});
        }
    }
}
