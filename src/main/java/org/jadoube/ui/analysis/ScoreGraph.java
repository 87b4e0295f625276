package org.jadoube.ui.analysis;

import static org.jadoube.ui.controls.Controls.styled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import org.jadoube.coach.Advice;
import org.jadoube.engine.Score;
import org.jadoube.text.Words;

/** White's winning chance through a game, with a dot for each mistake and a larger one for each blunder. */
public final class ScoreGraph extends GameGraph {
    private static final double MARGIN = 5;

    private final List<Score> scores;
    private final Map<Integer, Circle> marks = new HashMap<>();
    private final Polygon white = styled(new Polygon(), "white");

    /** There is a score for the start and for each move. The losses are by ply. */
    public ScoreGraph(List<Score> scores, Map<Integer, Advice.Severity> losses, IntConsumer go) {
        super(scores.size() - 1, go);
        this.scores = scores;
        losses.forEach((at, severity) -> marks.put(
                at, styled(new Circle(severity == Advice.Severity.BLUNDER ? 4.5 : 3), "mark", severity.id())));
        getStyleClass().add("score-graph");
        setAccessibleText(Words.of("analysis").say("review.graph"));
        draw(List.of(white), List.copyOf(marks.values()));
    }

    @Override
    void plot() {
        List<Double> points = new ArrayList<>(List.of(x(scores.size() - 1), getHeight() - 1, x(0), getHeight() - 1));
        for (int at = 0; at < scores.size(); at++) {
            points.addAll(List.of(x(at), y(at)));
        }
        white.getPoints().setAll(points);
        marks.forEach((at, mark) -> {
            mark.setCenterX(x(at));
            mark.setCenterY(y(at));
        });
    }

    private double y(int at) {
        return MARGIN + (getHeight() - 2 * MARGIN) * (1 - scores.get(at).winningChance() / 100);
    }
}
