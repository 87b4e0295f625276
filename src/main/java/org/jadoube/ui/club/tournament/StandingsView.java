package org.jadoube.ui.club.tournament;

import static org.jadoube.ui.controls.ActionControls.chips;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jadoube.text.Table;
import org.jadoube.text.Words;
import org.jadoube.ui.club.tournament.TournamentModel.Tab;
import org.jadoube.ui.controls.GridView;
import org.jadoube.ui.controls.PageView;
import org.jspecify.annotations.Nullable;

/** The standings or the crosstable. */
final class StandingsView extends VBox implements PageView {
    private final GridView grid;

    StandingsView(TournamentModel model, TournamentController controller, Tab tab) {
        super(6);
        ObservableValue<@Nullable Table> table = model.standings.shown.when(model.tab.map(tab::equals));
        grid = named(Words.id(tab), grown(new GridView(table)));
        Label subtitle = bound(table.map(Table::subtitle), wrapping("", Styles.TEXT_MUTED));
        getChildren()
                .addAll(
                        tab == Tab.STANDINGS
                                ? row(whole(subtitle), grown(styled(chips(controller.groups), "small-chips")))
                                : subtitle,
                        grid,
                        showWhile(
                                grid.detail.map(text -> !text.isEmpty()),
                                named("why", bound(grid.detail, wrapping("", "club-detail")))));
    }

    @Override
    public void focus() {
        grid.requestFocus();
    }
}
