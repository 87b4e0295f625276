package org.jadoube.ui.games;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.showWhile;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.StatusBar;
import org.jadoube.library.CollectionState;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Controls;
import org.jadoube.ui.controls.Dialogs;
import org.jadoube.ui.controls.PageStyles;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.controls.PageView.Menus;
import org.jadoube.ui.controls.PagesView;
import org.jadoube.ui.games.list.GameListModel;
import org.jadoube.ui.games.list.GameListView;
import org.jadoube.ui.games.list.SearchView;
import org.jadoube.ui.games.print.PrintController;
import org.jadoube.ui.games.print.PrintView;
import org.jadoube.ui.games.replay.ReplayView;
import org.jadoube.ui.games.replay.TagsController;
import org.jadoube.ui.games.replay.TagsView;
import org.jadoube.ui.games.solve.SolveView;
import org.jadoube.ui.games.tabs.EncodingView;
import org.jadoube.ui.games.tabs.TabModel;
import org.jadoube.ui.games.tabs.TabsView;

/** The tabs, one of Games' three pages, and a bar that shows long work. */
public final class GamesView extends BorderPane implements PageView {
    private final PagesView<TabModel.Page> pages;
    private final GamesController controller;

    public GamesView(GamesModel model, GamesController controller) {
        this.controller = controller;
        getStyleClass().add("games");
        PageStyles.add(this, "games/games.css");
        pages = new PagesView<>(model.tabs.shown.map(TabModel.State::page), page -> switch (page) {
            case LIST ->
                new GameListView(
                        model.list,
                        controller.list,
                        controller.file,
                        controller.replay.search,
                        controller.replay.explore,
                        controller.replay.addGame,
                        controller.replay.addPosition);
            case BOARD -> new ReplayView(model.replay, model.tree, controller.replay, controller.file);
            case SOLVE -> new SolveView(model.solve, controller.solve);
        });
        pages.prepareAhead(List.of(TabModel.Page.LIST, TabModel.Page.BOARD));
        StatusBar status = named("games-status", new StatusBar());
        status.getRightItems().add(Controls.whole(button(controller.stop, Styles.SMALL, Styles.FLAT)));
        Observables.watch(
                () -> {
                    GameListModel.Work work = model.list.work.getValue();
                    TabModel.State tab = model.tabs.shown.get();
                    status.setText(work.text());
                    status.setProgress(Math.max(0.01, work.share()));
                    // Reading goes on quietly behind the board, so that the board does not change size.
                    boolean quiet =
                            tab.page() != TabModel.Page.LIST && !(tab.collection() instanceof CollectionState.Saving);
                    setBottom(work.text().isEmpty() || quiet ? null : status);
                },
                model.list.work,
                model.tabs.shown);
        model.replay.details.tags.subscribe((old, tags) -> Optional.ofNullable(tags)
                .ifPresent(edited ->
                        Dialogs.showOver(getScene().getWindow(), new TagsView(edited, new TagsController(edited)))));
        model.list.form.subscribe((old, search) -> Optional.ofNullable(search)
                .ifPresent(form -> Dialogs.showOver(getScene().getWindow(), new SearchView(form, controller.list))));
        model.file.printing.form.subscribe((old, print) -> Optional.ofNullable(print)
                .ifPresent(form ->
                        Dialogs.showOver(getScene().getWindow(), new PrintView(form, new PrintController(form)))));
        setTop(showWhile(
                model.replay.game.board.settings.projecting.map(on -> !on),
                new VBox(new TabsView(model.tabs, controller.file, pages::focus), new EncodingView(controller.file))));
        setCenter(pages);
        setMinSize(0, 0);
    }

    @Override
    public void focus() {
        pages.focus();
    }

    @Override
    public ObservableValue<Menus> menus() {
        return controller.menus;
    }
}
