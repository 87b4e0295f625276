package org.jadoube.ui.analysis;

import static org.jadoube.ui.analysis.Parts.WORDS;
import static org.jadoube.ui.analysis.Parts.styled;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;
import org.jadoube.engine.Analysis;
import org.jadoube.engine.Score;
import org.jadoube.engine.ScoredLine;
import org.jadoube.notation.San;
import org.jadoube.rules.Move;
import org.jadoube.text.EngineText;
import org.jadoube.ui.common.Controls;
import org.jspecify.annotations.Nullable;

/** A switch and, while it is on, the evaluation bar and the best lines. Its height does not change as they do. */
final class AnalysisView extends VBox {
    final MenuButton analysts = styled(new MenuButton(), Styles.SMALL, Styles.FLAT);

    private final EvaluationBar bar = new EvaluationBar();
    private final List<Button> lines = new ArrayList<>();
    private final Label status = styled(new Label(), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final Consumer<List<Move>> onLine;

    AnalysisView(AnalysisModel model, Consumer<List<Move>> onLine) {
        this.onLine = onLine;
        Parts.dress(this, "analysis-pane");
        var toggle = new ToggleSwitch(WORDS.say("analysis.switch"));
        toggle.setId("analysis-switch");
        toggle.setMinWidth(USE_PREF_SIZE);
        toggle.selectedProperty().bindBidirectional(model.on);
        analysts.setMnemonicParsing(false);
        analysts.setAccessibleHelp(WORDS.say("analysis.engine"));

        var results = styled(new VBox(bar), "analysis-column");
        while (lines.size() < AnalysisModel.LINES) {
            Button line = styled(new Button("", styled(new Label(), "analysis-score")), "analysis-line", Styles.FLAT);
            line.setMaxWidth(Double.MAX_VALUE);
            line.setPrefWidth(0); // A long line is cut short, and does not widen the pane.
            lines.add(line);
        }
        results.getChildren().addAll(lines);
        results.getChildren().add(status);
        Parts.showWhile(results, model.on);

        Label problem = Parts.paragraph("", Styles.DANGER);
        problem.textProperty().bind(model.problem);
        Parts.showWhile(problem, model.problem.isNotEmpty());
        getChildren().addAll(styled(new HBox(toggle, Controls.spacer(), analysts), "analysis-row"), results, problem);
        model.analysis.addListener((property, old, analysis) -> show(analysis));
        show(null);
    }

    private void show(@Nullable Analysis analysis) {
        for (int i = 0; i < lines.size(); i++) {
            Button button = lines.get(i);
            if (analysis != null && i < analysis.lines().size()) {
                showLine(button, i + 1, analysis, analysis.lines().get(i));
            } else { // Left in place, as hiding it would take the keyboard's focus away.
                button.setText("");
                ((Label) button.getGraphic()).setText("");
                button.setAccessibleText(null);
                button.setOnAction(null);
            }
        }
        if (analysis == null) {
            status.setText(WORDS.say("analysis.thinking"));
        } else {
            bar.show(analysis.score().forWhite(analysis.position().turn()));
            status.setText(
                    WORDS.say(analysis.lines().isEmpty() ? "analysis.over" : "analysis.depth", analysis.depth()));
        }
    }

    private void showLine(Button button, int rank, Analysis analysis, ScoredLine line) {
        Score score = line.score().forWhite(analysis.position().turn());
        String moves = San.line(analysis.position(), line.moves());
        button.setText(moves);
        ((Label) button.getGraphic()).setText(EngineText.score(score));
        button.setAccessibleText(WORDS.say("analysis.line", rank, EngineText.scoreInWords(score), moves));
        button.setOnAction(event -> onLine.accept(line.moves()));
    }
}
