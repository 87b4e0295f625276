package org.jadoube.ui.games;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.common.RosterController;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.games.list.GameListController;
import org.jadoube.ui.games.list.SelectionModel;
import org.jadoube.ui.games.replay.ReplayController;
import org.jadoube.ui.games.solve.SolveController;
import org.jadoube.ui.games.tabs.FileController;

/** Joins the controllers of Games' pages, and gives the window the menus of the page in front. */
public final class GamesController {
    final FileController file;
    final GameListController list;
    final ReplayController replay;
    final SolveController solve;
    final Action stop;
    final ObservableValue<PageView.Menus> menus;

    public GamesController(GamesModel model, SelectionModel selection, RosterController people, Navigator navigator) {
        file = new FileController(model.tabs, model.file, model::select, navigator);
        list = new GameListController(model.list, selection, file, model.solve, people, navigator);
        replay = new ReplayController(model.replay, model.tree, model.solve, model.file, file, list.filter, navigator);
        solve = new SolveController(model.solve, navigator);
        stop = new Action(Words.of("games"), "games.stop", model.list::stop);
        PageView.Menus onList = new PageView.Menus(
                file.menu(List.of(list.print), List.of()),
                Stream.concat(list.editMenu.stream(), Stream.of(List.of(replay.addGame, replay.addPosition)))
                        .toList(),
                List.of(List.of(list.filter, replay.search, list.copies, replay.explore, list.solve), file.tabMenu));
        menus = model.tabs.shown.map(tab -> switch (tab.page()) {
            case LIST -> onList;
            case BOARD -> replay.menus;
            case SOLVE -> solve.menus;
        });
    }
}
