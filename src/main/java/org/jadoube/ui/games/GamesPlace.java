package org.jadoube.ui.games;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Parent;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import org.controlsfx.control.StatusBar;
import org.jadoube.coach.Review;
import org.jadoube.game.Game;
import org.jadoube.pgn.Pgn;
import org.jadoube.pgn.parse.PositionFinder;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.EnginesModel;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Desk;
import org.jadoube.ui.common.Notice;
import org.jadoube.ui.common.Place;
import org.jadoube.ui.games.TasksModel.Kind;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Games: turns between the welcome page, the table and the board. */
public final class GamesPlace implements Place {
    static final Words WORDS = Words.of("games");

    private enum Page {
        WELCOME,
        LIST,
        BOARD
    }

    private final DraftsModel drafts;
    private final OpenController opener;
    private final SaveController saver;
    private final Action choose;
    private final Action save = new Action(WORDS, "games.save", () -> withFile(saver()::save))
            .icon(Feather.SAVE)
            .shortcut("Shortcut+S");
    private final Action saveAs =
            new Action(WORDS, "games.save-as", () -> withFile(saver()::saveAs)).shortcut("Shortcut+Shift+S");
    private final Action saveGame = new Action(
            WORDS,
            "games.save-game",
            () -> withFile(open -> shown().ifPresent(at -> saver().saveGame(open, at.game()))));
    private final Action discard = new Action(WORDS, "games.discard", () -> withFile(saver()::discard));
    private final Action closeFile =
            new Action(WORDS, "games.close", () -> opener().closeFile()).shortcut("Shortcut+W");
    private final Action toList = new Action(WORDS, "games.list", () -> turnTo(Page.LIST))
            .icon(Feather.LIST)
            .shortcut("Shortcut+G");
    private final Action filter = new Action(WORDS, "games.filter", this::filter).shortcut("Shortcut+F");
    private final Action previous = new Action(WORDS, "games.previous", () -> step(-1))
            .icon(Feather.CHEVRON_UP)
            .shortcut("Page Up");
    private final Action next = new Action(WORDS, "games.next", () -> step(1))
            .icon(Feather.CHEVRON_DOWN)
            .shortcut("Page Down");
    private final Action find =
            new Action(WORDS, "games.find", this::find).icon(Feather.CROSSHAIR).shortcut("Shortcut+K");
    private final Action stop =
            new Action(WORDS, "games.stop", () -> opener().working().ifPresent(FileModel::stop));

    private final BorderPane view = new BorderPane();
    private final StatusBar status = new StatusBar();
    private final WelcomeView welcome;
    private final ListController list;
    private final ReplayPageController board;

    private Page page = Page.WELCOME;
    private boolean reviewNext;
    private boolean present;

    private @Nullable GameModel game;

    /** The game last asked for, which may not have been read yet. */
    private int wanted = -1;

    public GamesPlace(Desk desk, EnginesModel engines, Consumer<Review> onReviewed) {
        drafts =
                new DraftsModel(desk.folder().resolve("unsaved"), desk.disk(), text -> desk.tell(Notice.warning(text)));
        opener = new OpenController(desk, drafts, new OpenController.Owner(this::arrived, this::closed, this::refresh));
        saver = new SaveController(desk, drafts, opener);
        choose = new Action(WORDS, "games.open", () -> desk.navigator().chooseFile()).icon(Feather.FOLDER);
        welcome = new WelcomeView(choose, opener::name, this::open);
        list = new ListController(this::openGame, choose, save);
        board = new ReplayPageController(
                desk,
                engines,
                new ReplayPageController.Links(
                        toList,
                        previous,
                        next,
                        find,
                        save,
                        opener::isBusy,
                        edited -> withFile(open -> open.edited(edited)),
                        onReviewed));
        status.setId("games-status");
        status.getRightItems().add(stop.button(Styles.SMALL, Styles.FLAT));
        view.getStylesheets().add(stylesheet());
        view.setMinSize(0, 0);
        desk.preferences().follow(RecentFiles.SETTING, welcome::showRecent);
        turnTo(Page.WELCOME);
    }

    static String stylesheet() {
        return Objects.requireNonNull(GamesPlace.class.getResource("games.css")).toExternalForm();
    }

    /** If the file cannot be read, the user is told and what was open stays. */
    public void open(Path path) {
        reviewNext = false;
        opener.open(path);
    }

    public void paste(String text) {
        drafts.paste(text, this::open);
    }

    /** Shows a copy of a game. */
    public void replay(Game copy) {
        paste(Pgn.write(copy));
    }

    /** Shows a copy of a game with the coach's review under way. */
    public void review(Game copy) {
        drafts.paste(Pgn.write(copy), path -> {
            open(path);
            reviewNext = true;
        });
    }

    private void arrived(FileModel open, boolean afterSave) {
        GameModel shown = game;
        game = null;
        if (afterSave && shown != null && shown.index() < open.size()) {
            game = shown;
            open.resume(shown, () -> turnTo(page));
            return;
        }
        if (!afterSave) {
            wanted = -1;
            list.reset();
        }
        turnTo(Page.LIST);
        List<GameModel> edits = open.edits();
        if (!afterSave && (open.size() == 1 || edits.size() == 1)) {
            openGame(edits.isEmpty() ? 0 : edits.get(0).index());
        }
    }

    private void closed() {
        game = null;
        list.reset();
        turnTo(Page.WELCOME);
    }

    private void openGame(int index) {
        wanted = index;
        withFile(open -> open.load(index, loaded -> {
            if (opener.file().equals(Optional.of(open)) && index == wanted) {
                game = loaded;
                open.sought()
                        .flatMap(position -> PositionFinder.place(loaded.game(), position))
                        .ifPresent(loaded::go);
                turnTo(Page.BOARD);
                if (reviewNext) {
                    reviewNext = false;
                    board.review();
                }
            }
        }));
    }

    private void step(int by) {
        withFile(open -> {
            int place = open.rows().placeOf(wanted) + by;
            if (place >= 0 && place < open.rows().size()) {
                openGame(open.rows().indexAt(place));
            }
        });
    }

    private void find() {
        shown().ifPresent(at -> withFile(open -> {
            list.clearFilter();
            open.find(at.game().node(at.path()).position());
            turnTo(Page.LIST);
        }));
    }

    private void filter() {
        turnTo(Page.LIST);
        list.focusFilter();
    }

    private void turnTo(Page turned) {
        page = turned;
        Region shown = switch (turned) {
            case WELCOME -> welcome;
            case LIST -> list.view();
            case BOARD -> board.view();
        };
        view.setCenter(shown);
        board.show(turned == Page.BOARD && present ? game : null);
        if (turned == Page.WELCOME) {
            drafts.list(welcome::showUnsaved);
        }
        refresh();
        switch (turned) {
            case WELCOME -> welcome.focus();
            case LIST -> list.focus(game == null ? -1 : game.index());
            case BOARD -> board.focus();
        }
    }

    private void refresh() {
        FileModel open = opener.file().orElse(null);
        boolean idle = open != null && !opener.isBusy();
        boolean onBoard = page == Page.BOARD && game != null;
        boolean edited = open != null && !open.edits().isEmpty();
        save.enabled().set(idle && (edited || (open != null && drafts.isPasted(open.path()))));
        saveAs.enabled().set(idle);
        saveGame.enabled().set(idle && onBoard && game != null && game.isEditable());
        discard.enabled().set(idle && edited);
        closeFile.enabled().set(idle);
        filter.enabled().set(open != null);
        toList.enabled().set(onBoard);
        find.enabled().set(idle && onBoard);
        int place = open != null && onBoard && game != null ? open.rows().placeOf(game.index()) : -1;
        int rows = open == null ? 0 : open.rows().size();
        previous.enabled().set(idle && place > 0);
        next.enabled().set(idle && onBoard && place + 1 < rows);
        board.showPlace(place < 0 ? "" : WORDS.say("game.place", place + 1, rows));
        if (open != null && page == Page.LIST) {
            list.show(open, opener.name(open.path()));
        }
        showProgress();
    }

    /** The survey goes on quietly behind the board, so that the board does not change size. */
    private void showProgress() {
        Optional<FileModel> busy = opener.working();
        Optional<Kind> kind = busy.flatMap(model -> model.tasks().running())
                .filter(running -> page != Page.BOARD || running == Kind.SAVE || opener.isOpening());
        view.setBottom(kind.isPresent() ? status : null);
        if (busy.isPresent() && kind.isPresent()) {
            status.setText(WORDS.name(
                    "task",
                    kind.get(),
                    opener.name(busy.get().path()),
                    busy.get().size()));
            status.setProgress(Math.max(0.01, busy.get().tasks().share()));
        }
    }

    private void withFile(Consumer<FileModel> use) {
        opener().file().ifPresent(use);
    }

    // The actions are made before the constructor runs, so they reach these two through methods.
    private OpenController opener() {
        return opener;
    }

    private SaveController saver() {
        return saver;
    }

    @Override
    public Parent view() {
        return view;
    }

    @Override
    public List<List<MenuItem>> gameMenu() {
        return List.of(
                Stream.of(save, saveAs, saveGame, discard, closeFile)
                        .map(Action::menuItem)
                        .toList(),
                Stream.of(toList, previous, next, filter, find)
                        .map(Action::menuItem)
                        .toList());
    }

    @Override
    public List<List<MenuItem>> editMenu() {
        return board.editMenu();
    }

    @Override
    public List<List<MenuItem>> viewMenu() {
        return board.viewMenu();
    }

    @Override
    public Optional<Game.At> shown() {
        return page == Page.BOARD && game != null ? Optional.of(game.at()) : Optional.empty();
    }

    @Override
    public void enter() {
        present = true;
        turnTo(page);
    }

    @Override
    public void leave() {
        present = false;
        board.show(null);
    }

    @Override
    public void close() {
        board.close();
        opener.close();
    }
}
