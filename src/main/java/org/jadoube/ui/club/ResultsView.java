package org.jadoube.ui.club;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.scrolling;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ChoiceBox;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jadoube.people.Person;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Controls;
import org.jadoube.ui.controls.PageView;

/** Asks whose each file of results is, all on one page. */
final class ResultsView extends VBox implements PageView {
    private static final Words WORDS = ClubModel.WORDS;

    ResultsView(ResultsModel model, ClubController controller) {
        getStyleClass().add("club-page");
        GridPane rows = styled(new GridPane(), "form");
        model.arrivals.subscribe(arrivals -> {
            rows.getChildren().clear();
            List<Optional<Person>> pupils = model.pupils();
            for (ResultsModel.Arrival arrival : arrivals) {
                int row = rows.getChildren().size() / 2;
                ChoiceBox<Optional<Person>> whose = Controls.choice(
                        "whose-" + row,
                        pupils,
                        pupil -> pupil.map(Person::name).orElse(WORDS.say("results.leave-out")),
                        arrival.pupil());
                whose.setDisable(arrival.known());
                whose.setAccessibleText(arrival.fileName());
                rows.addRow(
                        row,
                        new VBox(
                                label(WORDS.sentence("results.from")
                                        .with(
                                                "name",
                                                Words.embedded(arrival.file().name()))
                                        .text()),
                                label(arrival.fileName(), Styles.TEXT_MUTED, Styles.TEXT_SMALL)),
                        whole(whose));
            }
        });
        getChildren()
                .addAll(
                        wrapping(WORDS.say("results.title"), "page-title"),
                        wrapping(WORDS.say("results.about"), Styles.TEXT_MUTED),
                        scrolling(rows),
                        flow(button(controller.joinResults, Styles.ACCENT), button(controller.cancelResults)));
    }

    @Override
    public void focus() {
        requestFocus();
    }
}
