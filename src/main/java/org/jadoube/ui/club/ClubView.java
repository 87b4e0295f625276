package org.jadoube.ui.club;

import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jadoube.ui.club.ClubModel.ClubPage;
import org.jadoube.ui.club.tournament.TournamentsView;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.FillingScrollPane;
import org.jadoube.ui.controls.PageStyles;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.controls.PageView.Menus;
import org.jadoube.ui.controls.PagesView;

/** Club's three tabs, over whichever of its pages is open. */
public final class ClubView extends VBox implements PageView {
    private final PagesView<ClubPage> pages;

    public ClubView(ClubModel model, ClubController controller) {
        getStyleClass().add("club");
        PageStyles.add(this, "club/club.css");
        pages = grown(new PagesView<>(model.page, page -> switch (page) {
            case CLASS -> new ClassView(model.pupils, controller);
            case ADD_PUPILS -> new AddPupilsView(model.adding, controller);
            case HOMEWORK -> new AssignmentsView(model.assignments, controller);
            case SET_HOMEWORK -> new SetHomeworkView(model.setting, controller);
            case RESULTS -> new ResultsView(model.results, controller);
            case TOURNAMENTS -> new TournamentsView(model.tournaments, controller.tournaments);
        }));
        getChildren()
                .addAll(
                        showWhile(
                                model.tabbed,
                                styled(
                                        flow(controller.tabs.stream()
                                                .map(ActionControls::toggle)
                                                .toArray(Node[]::new)),
                                        "page-tabs",
                                        "page-places")),
                        grown(new FillingScrollPane(pages)));
        pages.setMinHeight(USE_COMPUTED_SIZE);
    }

    @Override
    public void focus() {
        applyCss(); // Until the scroll pane has its skin, the pages are not in the scene.
        pages.focus();
    }

    @Override
    public ObservableValue<Menus> menus() {
        return pages.shown().flatMap(PageView::menus);
    }
}
