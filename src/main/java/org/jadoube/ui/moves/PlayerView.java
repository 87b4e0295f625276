package org.jadoube.ui.moves;

import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.spacer;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;

import atlantafx.base.theme.Styles;
import java.util.Collections;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Circle;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.board.PieceArt;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.common.SettingsModel;

/** The strip beside one player: face, name, captured pieces, material lead and clock. */
final class PlayerView extends HBox {

    PlayerView(GameModel model, Side side) {
        String id = Words.id(side);
        var strip = Observables.derive(() -> model.strip(side), model.shown, model.players);
        var taken = strip.map(GameModel.PlayerStrip::captured);
        var pieces = model.board.settings.property(SettingsModel.PIECES);
        HBox captured = named(id + "-captured", styled(whole(new HBox()), "captured"));
        captured.setMaxHeight(USE_PREF_SIZE);
        Observables.watch(
                () -> {
                    showIf(!taken.getValue().isEmpty(), captured);
                    captured.getChildren()
                            .setAll(taken.getValue().stream()
                                    .distinct()
                                    .map(role -> counted(
                                            PieceArt.icon(pieces.getValue(), new Piece(side.other(), role)),
                                            Collections.frequency(taken.getValue(), role)))
                                    .toList());
                },
                taken,
                pieces);
        strip.subscribe(now -> pseudoClassStateChanged(PseudoClass.getPseudoClass("to-move"), now.toMove()));

        Label lead = bound(strip.map(now -> now.lead() > 0 ? "+" + now.lead() : ""), label("", Styles.TEXT_MUTED));
        getStyleClass().add("player");
        setMinHeight(0);
        getChildren()
                .addAll(
                        PictureView.face(strip.map(GameModel.PlayerStrip::face)),
                        styled(new Circle(6), "side-disc", id),
                        named(id + "-player", bound(strip.map(GameModel.PlayerStrip::name), label("", "player-name"))),
                        captured,
                        named(id + "-lead", whole(lead)),
                        spacer(),
                        named(id + "-clock", new ClockView(model, side)));
    }

    /** One picture for each kind of piece, with a number where more than one was taken. */
    private static Node counted(Node piece, int count) {
        Label label = whole(label(count == 1 ? "" : "×" + count));
        label.setGraphic(piece);
        label.setAccessibleText(Words.of("common").say("captured", "count", count, "piece", piece.getAccessibleText()));
        return label;
    }
}
