package org.jadoube.ui.games;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import org.jadoube.pgn.file.GameColumn;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.PageView.Menus;
import org.jadoube.ui.games.GamesModel.GamesState;
import org.kordamp.ikonli.feather.Feather;

/** What can be done with the open file and its table. */
public final class GamesController {
    private static final Words WORDS = Words.of("games");

    final Action choose;
    final Action save;
    final Action toList;
    final Action toMine;
    final Action toFile;
    final Action previous;
    final Action next;
    final Action find;
    final Action showAll;
    final Action stop;
    final MyGamesController mine;
    final ReplayController replay;
    final ObservableValue<Menus> menus;
    private final GamesModel model;

    public GamesController(GamesModel model, FileSavingModel saving, ReplayController replay, Navigator navigator) {
        this.model = model;
        this.replay = replay;
        mine = new MyGamesController(model.mine, navigator);
        choose = new Action(WORDS, "games.open", navigator::chooseFile).icon(Feather.FOLDER);
        save = onFile("save", saving::save, state -> state.edited() || state.pasted())
                .icon(Feather.SAVE)
                .shortcut("Shortcut+S");
        toList = new Action(WORDS, "games.list", model::toList)
                .text(model.state.map(state -> WORDS.say(state.isLoneCopy() ? "games.home" : "games.list")))
                .when(model.state.map(GamesState::onBoard))
                .icon(Feather.LIST)
                .shortcut("Shortcut+G");
        toMine = new Action(WORDS, "games.home", model::showMine).icon(Feather.ARROW_LEFT);
        toFile = new Action(WORDS, "games.to-file", model::toFile)
                .text(model.state.map(
                        state -> WORDS.say(state.pasted() ? "games.to-pasted" : "games.to-file", state.name())))
                .when(model.state.map(state -> !state.name().isEmpty()))
                .icon(Feather.ARROW_RIGHT);
        previous = onFile("previous", open -> model.step(-1), state -> state.onBoard() && state.place() > 0)
                .icon(Feather.CHEVRON_UP)
                .shortcut("Page Up");
        next = onFile("next", open -> model.step(1), state -> state.onBoard() && state.place() + 1 < state.rows())
                .icon(Feather.CHEVRON_DOWN)
                .shortcut("Page Down");
        find = onFile("find", open -> model.findShown(), GamesState::onBoard)
                .icon(Feather.CROSSHAIR)
                .shortcut("Shortcut+K");
        showAll = new Action(WORDS, "games.show-all", () -> model.find(null)).icon(Feather.X);
        stop = new Action(WORDS, "games.stop", model::stop);
        Action saveAs = onFile("save-as", saving::saveAs, state -> true).shortcut("Shortcut+Shift+S");
        Action saveGame = onFile(
                "save-game",
                open -> model.shown().ifPresent(at -> saving.saveGame(open, at.game())),
                state -> state.onBoard() && model.replay.state.get().editable());
        Action discard = onFile("discard", saving::discard, GamesState::edited);
        Action close = onFile("close", open -> model.closeFile(), state -> true).shortcut("Shortcut+W");
        Action filter = onFile("filter", open -> model.filter(), state -> true).shortcut("Shortcut+F");
        Menus onFile = new Menus(
                List.of(List.of(save, saveAs, saveGame, discard, close), List.of(toList, previous, next, filter, find)),
                replay.menus.edit(),
                replay.menus.view());
        menus = model.page.map(page -> page == GamesModel.GamesPage.MINE ? mine.menus : onFile);
    }

    void open(Path file) {
        model.files.open(file);
    }

    void openPlace(int place) {
        model.openPlace(Math.max(0, place));
    }

    void sort(GameColumn column, boolean descending) {
        model.list.sort(column, descending);
    }

    private Action onFile(String name, Consumer<OpenFileModel> work, Predicate<GamesState> allowed) {
        return new Action(WORDS, "games." + name, () -> model.files.file().ifPresent(work))
                .when(model.state.map(state -> state.idle() && allowed.test(state)));
    }
}
