package org.jadoube.ui.club.tournament;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.field;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.limited;
import static org.jadoube.ui.controls.Controls.scrolling;
import static org.jadoube.ui.controls.Controls.setOrHide;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import org.jadoube.club.tournament.Entrant;
import org.jadoube.club.tournament.Tournament;
import org.jadoube.people.Names;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.PageView;

/** A box to tick for each player, and the ways to enter another. */
final class EntrantsView extends VBox implements PageView {
    private static final Words WORDS = TournamentsModel.WORDS;

    private final TournamentController controller;
    private final TextField typed;
    private final TilePane tiles = styled(new TilePane(), "entrants");
    private final Map<Integer, Tile> made = new HashMap<>();

    EntrantsView(TournamentModel model, TournamentController controller) {
        super(6);
        this.controller = controller;
        typed = limited(Names.LONGEST, field("entrant-name", WORDS.say("enter.prompt"), model.entrants.typed));
        typed.setPromptText(WORDS.say("enter.prompt"));
        typed.setOnAction(event -> controller.enter.run());
        ObservableValue<Boolean> more = model.tournament.map(Tournament::hasMoreRounds);
        getChildren()
                .addAll(
                        showWhile(more, flow(typed, button(controller.enter), button(controller.choose, Styles.FLAT))),
                        showWhile(
                                more,
                                flow(
                                        bound(
                                                model.tournament.map(now -> WORDS.sentence("tick.title")
                                                        .with(
                                                                "round",
                                                                now.rounds().size() + 1)
                                                        .text()),
                                                label("", Styles.TEXT_BOLD)),
                                        button(controller.everyone, Styles.FLAT),
                                        button(controller.nobody, Styles.FLAT))),
                        grown(styled(scrolling(tiles), "entrants-scroll")));
        Observables.watch(
                () -> {
                    if (model.tab.get() == TournamentModel.Tab.PLAYERS && model.tournament.get() != null) {
                        draw(model.now());
                    }
                },
                model.tournament,
                model.tab);
    }

    @Override
    public void focus() {
        requestFocus();
    }

    private void draw(Tournament tournament) {
        List<Tile> shown = new ArrayList<>();
        for (Entrant entrant : EntrantsModel.byName(tournament)) {
            Tile tile = made.computeIfAbsent(entrant.id(), Tile::new);
            tile.show(tournament, entrant);
            shown.add(tile);
        }
        if (!shown.equals(tiles.getChildren())) {
            tiles.getChildren().setAll(shown);
        }
    }

    private final class Tile extends HBox {
        private final CheckBox here = new CheckBox();
        private final Label note = label("", "entrant-note");
        private final Button more;

        Tile(int id) {
            getStyleClass().add("entrant");
            here.setId("here-" + id);
            here.setMnemonicParsing(false);
            here.setMaxWidth(Double.MAX_VALUE);
            here.setOnAction(event -> controller.setHere(id, here.isSelected()));
            more = whole(ActionControls.moreButton(
                    "player-" + id, WORDS.say("player.more"), () -> controller.playerMenu(id)));
            VBox words = grown(styled(new VBox(here, note), "entrant-words"));
            words.setMinWidth(0);
            getChildren().addAll(words, more);
        }

        void show(Tournament tournament, Entrant entrant) {
            here.setText(entrant.name());
            here.setSelected(entrant.comesTo(tournament.rounds().size()));
            here.setDisable(!tournament.hasMoreRounds());
            setOrHide(note, EntrantsModel.note(tournament, entrant));
            here.setAccessibleHelp(note.getText());
            more.setAccessibleHelp(entrant.name());
        }
    }
}
