package org.jadoube.ui.games;

import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.game.Game;
import org.jadoube.pgn.file.GameEditor;
import org.jadoube.pgn.parse.PositionFinder;
import org.jadoube.play.PersonId;
import org.jadoube.rules.Position;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SaveModel;
import org.jspecify.annotations.Nullable;

/** Games: turns between My games, the table and the board, and says how the open file stands. */
public final class GamesModel {
    private static final Words WORDS = Words.of("games");

    enum GamesPage {
        MINE,
        LIST,
        BOARD
    }

    /**
     * @param idle a file is open, and is neither being saved nor read again
     * @param place of the chosen game in the table, or -1
     * @param work what the user is waiting for, or nothing
     */
    record GamesState(
            String name,
            boolean idle,
            boolean edited,
            boolean pasted,
            boolean onBoard,
            boolean finding,
            int place,
            int rows,
            String work,
            double share) {
        /** One game that was pasted, or came from Play or My games, so that there is no list to go back to. */
        boolean isLoneCopy() {
            return pasted && rows == 1;
        }
    }

    public final FilesModel files;
    final MyGamesModel mine;
    final GameListModel list;
    final ReplayModel replay;
    final ObjectProperty<GamesPage> page = new SimpleObjectProperty<>(GamesPage.MINE);
    final ObjectProperty<GamesState> state = new SimpleObjectProperty<>();

    /** Counts the times that the user has asked to type in the filter. */
    final IntegerProperty filterRequests = new SimpleIntegerProperty();

    private @Nullable GameEditor game;
    private boolean inSight;

    /** The game last asked for, which may not have been read yet. */
    private int wanted = -1;

    public GamesModel(MyGamesModel mine, FilesModel files, GameListModel list, ReplayModel replay) {
        this.mine = mine;
        this.files = files;
        this.list = list;
        this.replay = replay;
        files.arrived.subscribe((old, came) -> arrived(came));
        files.onChange(() -> {
            files.file().ifPresent(open -> list.show(open.rows()));
            publish();
        });
        Observables.watch(this::publish, list.listing, files.saver.saving);
        mine.people.user.subscribe((old, now) -> {
            if (inSight && page.get() == GamesPage.MINE) {
                showMine();
            }
        });
    }

    /** Leads to the file that the user has open, or else to their own games. A copy of one game is no such file. */
    public void enter() {
        if (inSight || page.get() == GamesPage.MINE || state.get().isLoneCopy()) {
            showMine();
        }
    }

    /** A file is on its way. If it cannot be read, the page behind it must be up to date. */
    public void awaitFile() {
        if (!inSight && page.get() == GamesPage.MINE) {
            showMine();
        }
    }

    /** My games, at those of whoever is using the program. */
    public void showMine() {
        showMine(mine.people.user.get().id());
    }

    public void showMine(@Nullable PersonId person) {
        mine.open(person);
        turnTo(GamesPage.MINE);
    }

    /** Out of sight, the engine rests. */
    public void setInSight(boolean now) {
        inSight = now;
        turnTo(page.get());
    }

    public Optional<Game.At> shown() {
        return Optional.ofNullable(game)
                .filter(unused -> page.get() == GamesPage.BOARD)
                .map(GameEditor::at);
    }

    void turnTo(GamesPage turned) {
        replay.show(turned == GamesPage.BOARD && inSight ? game : null);
        page.set(turned);
        if (turned == GamesPage.MINE && inSight) {
            files.listUnsaved();
        }
        publish();
    }

    void toList() {
        if (state.get().isLoneCopy()) {
            showMine();
        } else {
            turnTo(GamesPage.LIST);
        }
    }

    void toFile() {
        turnTo(game == null ? GamesPage.LIST : GamesPage.BOARD);
    }

    void openPlace(int place) {
        if (place >= 0 && place < list.listing.get().size()) {
            openGame(list.listing.get().indexAt(place), false);
        }
    }

    void step(int by) {
        openPlace(list.listing.get().placeOf(wanted) + by);
    }

    void filter() {
        turnTo(GamesPage.LIST);
        filterRequests.set(filterRequests.get() + 1);
    }

    void findShown() {
        list.filter.set("");
        shown().ifPresent(at -> find(at.game().node(at.path()).position()));
        turnTo(GamesPage.LIST);
    }

    void find(@Nullable Position position) {
        files.file().ifPresent(open -> open.find(position));
    }

    void stop() {
        if (files.saver.saving.get() != null) {
            files.saver.stop();
        } else {
            files.opening().or(files::file).ifPresent(OpenFileModel::stop);
        }
    }

    void closeFile() {
        if (files.mayEdit()) {
            files.close();
        }
    }

    private void arrived(FilesModel.@Nullable Arrival came) {
        GameEditor before = game;
        boolean afterSave = came != null && came.purpose() == FilesModel.Purpose.AFTER_SAVE;
        if (came != null
                && afterSave
                && before != null
                && before.index() < came.file().size()) {
            // The game stays on the board, so that its undo history goes on.
            came.file().load(before.index(), readBack -> {
                before.savedAs(readBack);
                came.file().edited(before);
                turnTo(page.get());
            });
            return;
        }
        game = null;
        wanted = -1;
        if (!afterSave) {
            list.reset();
        }
        files.file().ifPresent(open -> list.show(open.rows()));
        if (came != null) {
            turnTo(GamesPage.LIST);
        } else if (inSight) {
            showMine();
        } else {
            turnTo(GamesPage.MINE);
        }
        if (came != null
                && !afterSave
                && (came.file().size() == 1 || came.file().edits().size() == 1)) {
            openGame(
                    came.file().edits().stream()
                            .mapToInt(GameEditor::index)
                            .findFirst()
                            .orElse(0),
                    came.purpose() == FilesModel.Purpose.REVIEW);
        }
    }

    private void openGame(int index, boolean review) {
        wanted = index;
        files.file()
                .ifPresent(open -> open.load(index, loaded -> {
                    game = loaded;
                    open.sought()
                            .flatMap(position -> PositionFinder.place(loaded.game(), position))
                            .ifPresent(loaded::go);
                    turnTo(GamesPage.BOARD);
                    if (review) {
                        replay.startReview();
                    }
                }));
    }

    private void publish() {
        Optional<OpenFileModel> open = files.file();
        SaveModel.Saving saving = files.saver.saving.get();
        // The survey goes on quietly behind the board, so that the board does not change size.
        Optional<OpenFileModel> working =
                files.opening().or(() -> open.filter(unused -> page.get() != GamesPage.BOARD));
        String work = working.flatMap(file -> file.activity()
                        .map(activity -> WORDS.name("task", activity, files.name(file.path), file.size())))
                .orElse("");
        state.set(new GamesState(
                open.map(file -> files.name(file.path)).orElse(""),
                open.isPresent() && !files.isBusy(),
                open.filter(file -> !file.edits().isEmpty()).isPresent(),
                open.filter(file -> files.isPasted(file.path)).isPresent(),
                shown().isPresent(),
                open.flatMap(OpenFileModel::activity).equals(Optional.of(OpenFileModel.Activity.FIND)),
                game == null ? -1 : list.listing.get().placeOf(game.index()),
                list.listing.get().size(),
                saving == null ? work : WORDS.say("task.save", files.name(saving.file())),
                saving == null ? working.map(OpenFileModel::share).orElse(0.0) : saving.share()));
    }
}
