package org.jadoube.ui.games.replay;

import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;

import java.util.function.IntConsumer;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jadoube.text.Words;
import org.jadoube.ui.analysis.GameGraph;
import org.jadoube.ui.analysis.ScoreGraph;
import org.jadoube.ui.analysis.TimeGraph;

/** The graphs of a file's evaluations and clock times, side by side. */
final class GraphsView extends HBox {
    private static final Words WORDS = Words.of("analysis");

    GraphsView(GraphsModel model, IntConsumer go) {
        getStyleClass().add("file-graphs");
        model.timeline.subscribe(timeline -> {
            getChildren().clear();
            if (!timeline.scores().isEmpty()) {
                add("graph.scores", new ScoreGraph(timeline.scores(), timeline.marks(), go), model);
            }
            if (!timeline.times().isEmpty()) {
                add("graph.times", new TimeGraph(timeline.times(), go), model);
            }
        });
    }

    private void add(String title, GameGraph graph, GraphsModel model) {
        graph.ply.bind(model.ply);
        VBox titled = grown(new VBox(label(WORDS.say(title)), graph));
        titled.setPrefWidth(0);
        getChildren().add(titled);
    }
}
