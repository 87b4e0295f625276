package org.jadoube.ui.club.tournament;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.iconButton;
import static org.jadoube.ui.controls.ActionControls.menuButton;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.spacer;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import org.jadoube.club.tournament.TournamentText;
import org.jadoube.text.Words;
import org.jadoube.ui.club.tournament.TournamentModel.Tab;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.NoticeSlot;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.controls.PageView.Menus;
import org.jadoube.ui.controls.PagesView;

/** The open tournament: its name and tools, one of its tabs, and at the foot what is to be done next. */
final class TournamentView extends VBox implements PageView {
    private static final Words WORDS = TournamentsModel.WORDS;

    private final TournamentController controller;
    private final PagesView<Tab> tabs;

    TournamentView(TournamentModel model, TournamentController controller) {
        this.controller = controller;
        getStyleClass().add("club-page");
        tabs = grown(new PagesView<>(model.tab, tab -> switch (tab) {
            case PLAYERS -> new EntrantsView(model, controller);
            case PAIRINGS -> new BoardsView(model, controller);
            case STANDINGS, CROSSTABLE -> new StandingsView(model, controller, tab);
        }));
        tabs.setMinHeight(USE_COMPUTED_SIZE);
        Node heading = row(
                whole(iconButton(controller.back)),
                grown(new VBox(
                        named(
                                "tournament-title",
                                bound(model.tournament.map(now -> now.terms().name()), wrapping("", "heading"))),
                        named(
                                "tournament-summary",
                                bound(
                                        model.tournament.map(TournamentText::summary),
                                        wrapping("", Styles.TEXT_MUTED, Styles.TEXT_SMALL))))),
                whole(iconButton(controller.undo)),
                whole(button(controller.project)),
                whole(menuButton(controller.print)),
                whole(ActionControls.moreButton(
                        "tournament.more", WORDS.say("tournament.more"), () -> controller.more)));
        getChildren()
                .addAll(
                        heading,
                        styled(
                                flow(controller.tabs.stream()
                                        .map(ActionControls::toggle)
                                        .toArray(Node[]::new)),
                                "page-tabs"),
                        tabs,
                        new NoticeSlot(),
                        foot(model));
    }

    @Override
    public void focus() {
        tabs.focus();
    }

    @Override
    public ObservableValue<Menus> menus() {
        return new SimpleObjectProperty<>(controller.menus);
    }

    private Node foot(TournamentModel model) {
        ObservableValue<Boolean> pairing = model.pairing.map(share -> share.doubleValue() >= 0);
        ObservableValue<Boolean> between = model.tournament
                .map(now -> now.hasMoreRounds()
                        && now.completeRounds() == now.rounds().size())
                .orElse(false);
        ProgressBar bar = new ProgressBar();
        bar.progressProperty().bind(model.pairing);
        Button certificates = named("finish-certificates", button(controller.certificates, Styles.ACCENT));
        return styled(
                row(
                        named("tournament-next", bound(model.tournament.map(TournamentText::next), wrapping(""))),
                        spacer(),
                        showWhile(pairing, row(bar, whole(button(controller.stopPairing)))),
                        showWhile(
                                Observables.derive(
                                        () -> between.getValue() && model.tab.get() != Tab.PLAYERS, between, model.tab),
                                whole(button(controller.attendance))),
                        showWhile(between, whole(button(controller.pair, Styles.ACCENT))),
                        showWhile(
                                model.tournament.map(
                                        now -> now.isFinished() && !now.rounds().isEmpty()),
                                whole(certificates))),
                "tournament-foot");
    }
}
