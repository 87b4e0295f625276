package org.jadoube.ui.analysis;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.problem;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import org.jadoube.text.EngineText;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.ActionControls;

/** The engine's best lines, and what the other side threatens. Its height does not change as they do. */
public final class AnalysisView extends VBox {
    private static final Words WORDS = Words.of("analysis");

    /** In a pane this wide, a line needs no second row. */
    private static final double ONE_ROW_EMS = 48;

    /** @param brief whether there is room for the best line only */
    public AnalysisView(AnalysisModel model, AnalysisController controller, ObservableValue<Boolean> brief) {
        getStyleClass().add("analysis-pane");
        VBox lines = new VBox(new EngineLineView(0, model, controller));
        for (int index = 1; index < AnalysisModel.LINES; index++) {
            lines.getChildren().add(showWhile(brief.map(on -> !on), new EngineLineView(index, model, controller)));
        }
        ObservableValue<String> depth = model.analysis
                .map(found ->
                        WORDS.say(found.lines().isEmpty() ? "analysis.over" : "analysis.depth", "depth", found.depth()))
                .orElse(WORDS.say("analysis.thinking"));
        ObservableValue<String> status = Observables.derive(
                () -> Objects.requireNonNullElse(model.exact.status.get(), depth.getValue()),
                model.exact.status,
                depth);
        Label threat = named(
                "analysis-threat",
                bound(
                        model.threat.map(found -> found.map(EngineText::threat).orElse("")),
                        label("", "analysis-threat")));
        widthProperty()
                .subscribe(width -> pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("wide"),
                        width.doubleValue() >= ONE_ROW_EMS * threat.getFont().getSize()));
        ObservableValue<Boolean> working = model.problem.map(String::isEmpty);
        getChildren()
                .addAll(
                        flow(
                                analysts(controller),
                                showWhile(
                                        working,
                                        bound(
                                                status,
                                                named(
                                                        "analysis-status",
                                                        label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL)))),
                                threat),
                        showWhile(working, lines),
                        problem(model.problem),
                        showWhile(working.map(on -> !on), button(controller.retry(), Styles.SMALL)));
    }

    /** Names the engine, and offers the others. */
    static MenuButton analysts(AnalysisController controller) {
        MenuButton analysts = styled(new MenuButton(), Styles.SMALL, Styles.FLAT);
        analysts.setMnemonicParsing(false);
        analysts.setAccessibleHelp(WORDS.say("analysis.engine"));
        controller.model().analyst.subscribe(spec -> analysts.setText(AnalysisController.name(spec)));
        controller
                .model()
                .engines
                .subscribe(all -> analysts.getItems().setAll(ActionControls.menuItems(controller.analysts())));
        return analysts;
    }
}
