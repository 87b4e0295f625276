package org.jadoube.ui.club.tournament;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.emptyPage;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.scrolling;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentText;
import org.jadoube.text.GameText;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.PageView;

/** A card for each tournament, the newest first. */
final class TournamentListView extends VBox implements PageView {
    TournamentListView(TournamentsModel model, TournamentsController controller) {
        getStyleClass().add("club-page");
        VBox cards = new VBox(8);
        Observables.watch(
                () -> {
                    if (model.page.get() == TournamentsModel.Page.LIST) {
                        cards.getChildren()
                                .setAll(model.shelf.all.get().entrySet().stream()
                                        .map(each -> card(each.getKey(), each.getValue(), controller))
                                        .toList());
                    }
                },
                model.shelf.all,
                model.page);
        ObservableValue<Boolean> none = model.shelf.all.map(Map::isEmpty);
        getChildren()
                .addAll(
                        flow(button(controller.create, Styles.ACCENT), button(controller.read)),
                        showWhile(none, grown(emptyPage(Picture.TROPHY, wrapping(TournamentsModel.WORDS.say("none"))))),
                        showWhile(none.map(empty -> !empty), grown(styled(scrolling(cards), "cards-scroll"))));
    }

    @Override
    public void focus() {
        requestFocus();
    }

    private static Node card(String id, Tournament tournament, TournamentsController controller) {
        String about = TournamentsModel.WORDS
                .sentence("card")
                .with("date", GameText.date(tournament.terms().begun()))
                .with("summary", TournamentText.summary(tournament))
                .text();
        Action open = new Action(TournamentsModel.WORDS, "tournament.open", () -> controller.show(id));
        Button button = whole(button(open));
        button.setAccessibleText(Words.withStops(Stream.of(tournament.terms().name(), about, open.text())));
        HBox card = styled(
                row(
                        new PictureView(tournament.isFinished() ? Picture.TROPHY : Picture.TWO_PLAYERS),
                        grown(new VBox(
                                2, wrapping(tournament.terms().name(), "heading"), wrapping(about, Styles.TEXT_MUTED))),
                        button),
                "inset",
                "tournament-card");
        card.setOnMouseClicked(event -> open.run());
        return card;
    }
}
