package org.jadoube.ui.board;

import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.text.PieceText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ActionControls;
import org.jspecify.annotations.Nullable;

/** A button for each of the twelve pieces, of which one or none is chosen. Any can be dragged onto the board. */
public final class PaletteView extends GridPane {
    public PaletteView(
            BoardView board, SettingsModel settings, ObservableValue<@Nullable Piece> chosen, Consumer<Piece> choose) {
        getStyleClass().add("palette");
        for (Side side : Side.values()) {
            for (Role role : Role.values()) {
                Piece piece = new Piece(side, role);
                ToggleButton button = ActionControls.toggle(
                        new Action("palette." + Words.id(side) + "." + Words.id(role), "", () -> choose.accept(piece))
                                .checked(chosen.map(piece::equals)));
                button.graphicProperty()
                        .bind(settings.property(SettingsModel.PIECES).map(set -> PieceArt.icon(set, piece)));
                button.setAccessibleText(PieceText.piece(piece));
                button.setMaxWidth(Double.MAX_VALUE);
                board.acceptDragsFrom(button, piece);
                setHgrow(button, Priority.ALWAYS);
                add(button, role.ordinal(), side.ordinal());
            }
        }
    }
}
