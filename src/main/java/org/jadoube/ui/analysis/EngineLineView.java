package org.jadoube.ui.analysis;

import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;

import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.TextFlow;
import org.jadoube.text.EngineText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** One of the engine's lines. Pointing at a move shows it on the board, and a click tries the line as far as that. */
final class EngineLineView extends HBox {
    private final AnalysisController controller;
    private final Button score = whole(styled(new Button(), "analysis-score"));
    private final TextFlow moves = grown(styled(new TextFlow(), "analysis-moves"));
    private final int number;
    private AnalysisModel.@Nullable Line latest;

    /** A line that is being pointed at holds still, though the engine thinks on. */
    private boolean held;

    private @Nullable Label pointedAt;

    EngineLineView(int index, AnalysisModel model, AnalysisController controller) {
        this.controller = controller;
        number = index + 1;
        getStyleClass().add("analysis-line");
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(moves.widthProperty());
        clip.heightProperty().bind(moves.heightProperty());
        moves.setClip(clip);
        moves.setOnMouseExited(event -> {
            if (held) {
                held = false;
                controller.endPreview();
                show();
            }
        });
        getChildren().addAll(score, moves);
        model.lines.subscribe(lines -> {
            latest = index < lines.size() ? lines.get(index) : null;
            held &= latest != null;
            if (!held) {
                show();
            }
        });
    }

    /** An empty line keeps its place, as hiding it would take the keyboard's focus away. */
    private void show() {
        pointedAt = null;
        AnalysisModel.Line line = latest;
        score.setOpacity(line == null ? 0 : 1);
        if (line == null) {
            score.setOnAction(null);
            score.setText("");
            moves.getChildren().clear();
            return;
        }
        score.setText(EngineText.score(line.forWhite()));
        score.setAccessibleText(Words.of("analysis")
                .say(
                        "analysis.line",
                        "number",
                        number,
                        "score",
                        EngineText.scoreInWords(line.forWhite()),
                        "moves",
                        String.join(" ", line.words())));
        score.setOnAction(event -> controller.follow(line, 1));
        moves.getChildren()
                .setAll(IntStream.range(0, line.words().size())
                        .mapToObj(move -> word(line, move))
                        .toList());
    }

    private Node word(AnalysisModel.Line line, int move) {
        Label word = label(line.words().get(move), "analysis-move");
        // Not on entering, as a new line that appears under a resting pointer has not been pointed at.
        word.setOnMouseMoved(event -> {
            if (!word.equals(pointedAt)) {
                pointedAt = word;
                held = true;
                controller.preview(line, move + 1);
            }
        });
        word.setOnMousePressed(event -> held = true);
        word.setOnMouseClicked(event -> controller.follow(line, move + 1));
        return word;
    }
}
