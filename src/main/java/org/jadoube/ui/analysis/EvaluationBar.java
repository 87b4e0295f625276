package org.jadoube.ui.analysis;

import static org.jadoube.ui.controls.Controls.styled;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import org.jadoube.engine.Score;
import org.jadoube.rules.Side;
import org.jadoube.text.EngineText;

/** White's winning chance, as the light share of an upright bar, at White's end of the board. */
public final class EvaluationBar extends Region {
    private final Region white = styled(new Region(), "white");
    private final Region middle = styled(new Region(), "middle");
    private final ObservableValue<Side> bottom;
    private double share = 0.5;

    public EvaluationBar(AnalysisModel model, ObservableValue<Side> bottom) {
        this.bottom = bottom;
        getStyleClass().add("evaluation-bar");
        setAccessibleRole(AccessibleRole.TEXT);
        getChildren().addAll(white, middle);
        visibleProperty().bind(model.on.and(model.problem.isEmpty()));
        bottom.subscribe(side -> requestLayout());
        model.analysis.subscribe(found -> Optional.ofNullable(found)
                .ifPresent(now -> show(now.score().forWhite(now.position().turn()))));
    }

    private void show(Score forWhite) {
        share = forWhite.winningChance() / 100;
        setAccessibleText(EngineText.scoreInWords(forWhite));
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double height = snapSizeY((getHeight() - 2) * share);
        white.resizeRelocate(1, bottom.getValue() == Side.WHITE ? getHeight() - 1 - height : 1, getWidth() - 2, height);
        middle.resizeRelocate(1, snapPositionY(getHeight() / 2) - 1, getWidth() - 2, 2);
    }
}
