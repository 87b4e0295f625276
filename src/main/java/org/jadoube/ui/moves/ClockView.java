package org.jadoube.ui.moves;

import static org.jadoube.ui.controls.Controls.showIf;

import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import org.jadoube.rules.Side;
import org.jadoube.text.ClockText;
import org.jadoube.ui.common.Observables;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One player's clock, which takes no room in a game that has none. */
public final class ClockView extends Label {
    public ClockView(GameModel model, Side side) {
        getStyleClass().add("clock");
        setMinWidth(USE_PREF_SIZE);
        FontIcon warning = new FontIcon(Feather.ALERT_TRIANGLE);
        Observables.derive(() -> model.clock(side), model.shown, model.clocks).subscribe(time -> {
            boolean low = time.filter(GameModel.ClockFace::low).isPresent();
            showIf(time.isPresent(), this);
            setText(time.map(GameModel.ClockFace::left).map(ClockText::face).orElse(""));
            setGraphic(low ? warning : null);
            pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("running"),
                    time.filter(GameModel.ClockFace::running).isPresent());
            pseudoClassStateChanged(PseudoClass.getPseudoClass("low"), low);
        });
    }
}
