package org.jadoube.ui.club.tournament;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.emptyPage;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.scrolling;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.club.tournament.TournamentText;
import org.jadoube.text.GameText;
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
                        showWhile(none.map(empty -> !empty), grown(scrolling(cards))));
    }

    @Override
    public void focus() {
        requestFocus();
    }

    private static Node card(String id, Tournament tournament, TournamentsController controller) {
        String about = TournamentText.summary(tournament);
        Button card = button(
                new Action("tournament.card", tournament.terms().name(), () -> controller.show(id)), "tournament-card");
        card.setGraphic(row(
                new PictureView(tournament.isFinished() ? Picture.TROPHY : Picture.TWO_PLAYERS),
                grown(new VBox(2, label(tournament.terms().name(), "heading"), label(about, Styles.TEXT_MUTED))),
                whole(label(GameText.date(tournament.terms().begun().toString()), Styles.TEXT_MUTED))));
        card.setAccessibleHelp(about);
        return card;
    }
}
