package org.jadoube.ui.analysis;

import static org.jadoube.ui.controls.Controls.styled;

import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import org.jadoube.engine.Score;
import org.jadoube.text.EngineText;

/** White's winning chance, as the light share of a bar. */
final class EvaluationBar extends Region {
    private final Region white = styled(new Region(), "white");
    private final Region middle = styled(new Region(), "middle");
    private double share = 0.5;

    EvaluationBar() {
        getStyleClass().add("evaluation-bar");
        setAccessibleRole(AccessibleRole.TEXT);
        getChildren().addAll(white, middle);
    }

    void show(Score forWhite) {
        share = forWhite.winningChance() / 100;
        setAccessibleText(EngineText.scoreInWords(forWhite));
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        white.resizeRelocate(1, 1, snapSizeX((getWidth() - 2) * share), getHeight() - 2);
        middle.resizeRelocate(snapPositionX(getWidth() / 2), 1, 1, getHeight() - 2);
    }
}
