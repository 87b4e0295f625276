package org.jadoube.ui.games;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.resource;
import static org.jadoube.ui.controls.Controls.showWhile;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.BorderPane;
import org.controlsfx.control.StatusBar;
import org.jadoube.ui.controls.Controls;
import org.jadoube.ui.controls.Dialogs;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.controls.PagesView;

/** The tabs, one of Games' three pages, and a bar that shows long work. */
public final class GamesView extends BorderPane implements PageView {
    private final PagesView<TabModel.GamesPage> pages;
    private final GamesController controller;

    public GamesView(GamesModel model, GamesController controller) {
        this.controller = controller;
        getStyleClass().add("games");
        getStylesheets().add(resource("games/games.css"));
        pages = new PagesView<>(model.page, page -> switch (page) {
            case LIST -> new GameListView(model, controller);
            case BOARD -> new ReplayView(model, controller);
            case SOLVE -> new SolveView(model.solve, controller.solve);
        });
        StatusBar status = named("games-status", new StatusBar());
        status.getRightItems().add(Controls.whole(button(controller.stop, Styles.SMALL, Styles.FLAT)));
        model.state.subscribe(state -> {
            status.setText(state.work());
            status.setProgress(Math.max(0.01, state.share()));
            // The survey goes on quietly behind the board, so that the board does not change size.
            setBottom(
                    state.work().isEmpty() || (state.idle() && model.page.get() != TabModel.GamesPage.LIST)
                            ? null
                            : status);
        });
        model.details.tags.subscribe((old, tags) -> Optional.ofNullable(tags)
                .ifPresent(edited ->
                        Dialogs.showOver(getScene().getWindow(), new TagsView(edited, new TagsController(edited)))));
        model.search.subscribe((old, search) -> Optional.ofNullable(search)
                .ifPresent(form ->
                        Dialogs.showOver(getScene().getWindow(), new SearchView(form, new SearchController(form)))));
        setTop(showWhile(
                model.replay.game.board.settings.projecting.map(on -> !on),
                new TabsView(model.tabs, controller, pages::focus)));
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
