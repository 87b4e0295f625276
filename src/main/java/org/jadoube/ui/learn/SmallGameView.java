package org.jadoube.ui.learn;

import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;
import org.jadoube.ui.board.PieceArt;
import org.jadoube.ui.common.RivalView;
import org.jadoube.ui.common.SettingsModel;

/** The opponent in a small game, and the pieces that each side has captured. */
final class SmallGameView extends VBox {
    private static final Words WORDS = Words.of("learn");

    SmallGameView(SmallGameModel model, SettingsModel settings) {
        super(4);
        FlowPane taken = named("small-taken", styled(flow(), "captured", "small-captured"));
        FlowPane lost = named("small-lost", styled(flow(), "captured", "small-captured"));
        model.table.subscribe(table -> {
            if (table != null) {
                fill(taken, "small.taken", table.near().other(), table.taken(), settings);
                fill(lost, "small.lost", table.near(), table.lost(), settings);
            }
        });
        getChildren()
                .addAll(
                        new RivalView(
                                model.table.map(SmallGameModel.Table::opponent),
                                model.table.map(SmallGameModel.Table::says),
                                settings),
                        taken,
                        lost,
                        showWhile(
                                model.score.map(text -> !text.isEmpty()),
                                named("small-score", bound(model.score, wrapping("", Styles.TEXT_MUTED)))));
        showWhile(model.table.map(any -> true), this);
    }

    private static void fill(FlowPane row, String key, Side side, List<Role> roles, SettingsModel settings) {
        showIf(!roles.isEmpty(), row);
        row.getChildren().setAll(label(WORDS.say(key, "count", roles.size())));
        roles.forEach(role ->
                row.getChildren().add(PieceArt.icon(settings.get(SettingsModel.PIECES), new Piece(side, role))));
    }
}
