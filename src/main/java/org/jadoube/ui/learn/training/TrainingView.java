package org.jadoube.ui.learn.training;

import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;

import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.PageStyles;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.controls.PagesView;

/** The improver's three tabs, over whichever is open. */
public final class TrainingView extends VBox implements PageView {
    private enum Page {
        GAMES,
        FINDING,
        OPENINGS,
        ENDINGS
    }

    private final PagesView<Page> pages;

    public TrainingView(TrainingModel model, TrainingController controller, Action back) {
        getStyleClass().add("training");
        PageStyles.add(this, "learn/training.css");
        ObservableValue<Page> page = Observables.derive(
                () -> switch (model.tab.get()) {
                    case GAMES -> model.weaknesses.opened.get() == null ? Page.GAMES : Page.FINDING;
                    case OPENINGS -> Page.OPENINGS;
                    case ENDINGS -> Page.ENDINGS;
                },
                model.tab,
                model.weaknesses.opened);
        pages = grown(new PagesView<>(page, open -> switch (open) {
            case GAMES -> new WeaknessesView(model, controller);
            case FINDING -> new FindingView(model.weaknesses, controller);
            case OPENINGS -> new OpeningsView(model.openings, controller);
            case ENDINGS -> new EndingsView(model.own.people, controller);
        }));
        Node tabs = styled(
                flow(Stream.concat(
                                Stream.of(named("training-back", ActionControls.iconButton(back))),
                                controller.tabs.stream().map(ActionControls::toggle))
                        .toArray(Node[]::new)),
                "page-tabs",
                "page-places");
        pages.shown().subscribe((old, now) -> focus());
        getChildren().addAll(showWhile(page.map(open -> open != Page.FINDING), tabs), pages);
    }

    @Override
    public void focus() {
        pages.focus();
    }
}
