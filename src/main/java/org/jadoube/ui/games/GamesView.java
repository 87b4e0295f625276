package org.jadoube.ui.games;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.Controls.named;
import static org.jadoube.ui.common.Controls.resource;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.BorderPane;
import org.controlsfx.control.StatusBar;
import org.jadoube.ui.common.PageView;
import org.jadoube.ui.common.PageView.Menus;
import org.jadoube.ui.common.PagesView;

/** One of Games' three pages, above a bar that shows long work. */
public final class GamesView extends BorderPane implements PageView {
    private final PagesView<GamesModel.GamesPage> pages;
    private final GamesController controller;

    public GamesView(GamesModel model, GamesController controller) {
        this.controller = controller;
        getStylesheets().add(resource("games/games.css"));
        pages = new PagesView<>(model.page, page -> switch (page) {
            case MINE -> new MyGamesView(model.mine, controller.mine, new OtherFilesView(model, controller));
            case LIST -> new GameListView(model, controller);
            case BOARD -> new ReplayView(model, controller);
        });
        StatusBar status = named("games-status", new StatusBar());
        status.getRightItems().add(button(controller.stop, Styles.SMALL, Styles.FLAT));
        model.state.subscribe(state -> {
            status.setText(state.work());
            status.setProgress(Math.max(0.01, state.share()));
            setBottom(state.work().isEmpty() ? null : status);
        });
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
