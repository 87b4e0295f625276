package org.jadoube.ui.club.tournament;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.StackPane;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.controls.PageView.Menus;
import org.jadoube.ui.controls.PagesView;

/** One of the tournaments' pages: their list, the form, the open one, or the projector. */
public final class TournamentsView extends StackPane implements PageView {
    private final PagesView<TournamentsModel.Page> pages;

    public TournamentsView(TournamentsModel model, TournamentsController controller) {
        pages = new PagesView<>(model.page, page -> switch (page) {
            case LIST -> new TournamentListView(model, controller);
            case FORM -> new TermsView(model.form, controller);
            case TOURNAMENT -> new TournamentView(model.open, controller.open);
            case PROJECTOR -> new ProjectorView(model.projector, controller);
        });
        pages.setMinHeight(USE_COMPUTED_SIZE);
        getChildren().add(pages);
    }

    @Override
    public void focus() {
        pages.focus();
    }

    @Override
    public ObservableValue<Menus> menus() {
        return pages.shown().flatMap(PageView::menus);
    }
}
