package org.jadoube.ui.analysis;

import static org.jadoube.ui.controls.Controls.styled;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Review;
import org.jadoube.text.Words;

/** White's winning chance through a game, with a dot for each mistake and a larger one for each blunder. */
final class ScoreGraph extends Region {
    private static final double MARGIN = 5;

    /** Where the cursor stands; a ply outside the game hides it. */
    final IntegerProperty ply = new SimpleIntegerProperty();

    private final Review review;
    private final List<Advice> losses;
    private final List<Circle> marks = new ArrayList<>();
    private final Polygon white = styled(new Polygon(), "white");
    private final Line middle = styled(new Line(), "middle");
    private final Line cursor = styled(new Line(), "cursor");
    private final int plies;

    ScoreGraph(Review review, ReviewController controller) {
        this.review = review;
        plies = review.game().plies();
        losses = review.remarks().stream().filter(Advice::isLoss).toList();
        for (Advice loss : losses) {
            marks.add(styled(
                    new Circle(loss.severity() == Advice.Severity.BLUNDER ? 4.5 : 3),
                    "mark",
                    loss.severity().id()));
        }
        getStyleClass().add("score-graph");
        getChildren().addAll(white, middle, cursor);
        getChildren().addAll(marks);
        getChildren().forEach(child -> child.setManaged(false));
        setFocusTraversable(true);
        setAccessibleText(Words.of("analysis").say("review.graph"));
        setOnMousePressed(event -> controller.go((int) Math.round((event.getX() - 1) / (getWidth() - 2) * plies)));
        setOnMouseDragged(getOnMousePressed());
        setOnKeyPressed(controller::key);
        ply.subscribe(moved -> placeCursor());
    }

    @Override
    protected void layoutChildren() {
        List<Double> points = new ArrayList<>(List.of(x(plies), getHeight() - 1, x(0), getHeight() - 1));
        for (int at = 0; at <= plies; at++) {
            points.addAll(List.of(x(at), y(at)));
        }
        white.getPoints().setAll(points);
        place(middle, x(0) + 0.5, getHeight() / 2, x(plies) - 0.5, getHeight() / 2);
        for (int i = 0; i < marks.size(); i++) {
            marks.get(i).setCenterX(x(losses.get(i).ply()));
            marks.get(i).setCenterY(y(losses.get(i).ply()));
        }
        placeCursor();
    }

    private void placeCursor() {
        cursor.setVisible(ply.get() >= 0 && ply.get() <= plies);
        place(cursor, x(ply.get()), 2, x(ply.get()), getHeight() - 2);
    }

    private double x(int at) {
        return 1 + (getWidth() - 2) * at / Math.max(1, plies);
    }

    private double y(int at) {
        return MARGIN
                + (getHeight() - 2 * MARGIN) * (1 - review.scores().get(at).winningChance() / 100);
    }

    private static void place(Line line, double fromX, double fromY, double toX, double toY) {
        line.setStartX(fromX);
        line.setStartY(fromY);
        line.setEndX(toX);
        line.setEndY(toY);
    }
}
