package org.jadoube.ui.analysis;

import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.problem;
import static org.jadoube.ui.controls.Controls.resource;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.notation.San;
import org.jadoube.text.EngineText;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.ActionControls;

/** A switch and, while it is on, the evaluation bar and the best lines. Its height does not change as they do. */
public final class AnalysisView extends VBox {
    private static final Words WORDS = Words.of("analysis");

    public AnalysisView(AnalysisModel model, AnalysisController controller) {
        getStyleClass().add("analysis-pane");
        getStylesheets().add(resource("analysis/analysis.css"));
        var toggle = named("analysis-switch", whole(new ToggleSwitch(WORDS.say("analysis.switch"))));
        toggle.selectedProperty().bindBidirectional(model.on);

        EvaluationBar bar = new EvaluationBar();
        model.analysis.subscribe(found -> Optional.ofNullable(found)
                .ifPresent(now -> bar.show(now.score().forWhite(now.position().turn()))));
        var results = styled(new VBox(bar), "analysis-column");
        IntStream.range(0, AnalysisModel.LINES)
                .forEach(index -> results.getChildren().add(line(model, controller, index)));
        var status = model.analysis
                .map(found -> WORDS.say(found.lines().isEmpty() ? "analysis.over" : "analysis.depth", found.depth()))
                .orElse(WORDS.say("analysis.thinking"));
        results.getChildren().add(bound(status, wrapping("", Styles.TEXT_MUTED, Styles.TEXT_SMALL)));
        getChildren().addAll(flow(toggle, analysts(controller)), showWhile(model.on, results), problem(model.problem));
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

    /** An empty line is left in place, as hiding it would take the keyboard's focus away. */
    private static Button line(AnalysisModel model, AnalysisController controller, int index) {
        Label score = label("", "analysis-score");
        Button button = styled(new Button("", score), "analysis-line", Styles.FLAT);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setPrefWidth(0); // A long line is cut short, and does not widen the pane.
        button.setOnAction(event -> controller.playLine(index));
        model.analysis.subscribe(found -> {
            ScoredLine line = found == null || index >= found.lines().size()
                    ? null
                    : found.lines().get(index);
            Optional<Score> forWhite = Optional.ofNullable(line)
                    .map(shown -> shown.score().forWhite(found.position().turn()));
            button.setText(line == null ? "" : San.line(found.position(), line.moves()));
            score.setText(forWhite.map(EngineText::score).orElse(""));
            button.setAccessibleText(forWhite.map(value ->
                            WORDS.say("analysis.line", index + 1, EngineText.scoreInWords(value), button.getText()))
                    .orElse(null));
        });
        return button;
    }
}
