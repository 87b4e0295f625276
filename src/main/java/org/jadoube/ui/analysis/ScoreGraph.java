package org.jadoube.ui.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import org.jadoube.coach.Advice;
import org.jadoube.coach.Review;

/** White's winning chance through a game, with a dot for each mistake and a larger one for each blunder. */
final class ScoreGraph extends Region {
    private static final double MARGIN = 5;

    private final Review review;
    private final List<Advice> losses;
    private final List<Circle> marks = new ArrayList<>();
    private final Polygon white = Parts.styled(new Polygon(), "white");
    private final Line middle = Parts.styled(new Line(), "middle");
    private final Line cursor = Parts.styled(new Line(), "cursor");
    private final int plies;
    private int ply;

    ScoreGraph(Review review, IntConsumer onPly) {
        this.review = review;
        plies = review.game().plies();
        losses = review.remarks().stream().filter(Advice::isLoss).toList();
        for (Advice loss : losses) {
            marks.add(Parts.styled(
                    new Circle(loss.severity() == Advice.Gravity.BLUNDER ? 4.5 : 3),
                    "mark",
                    loss.severity().id()));
        }
        getStyleClass().add("score-graph");
        getChildren().addAll(white, middle, cursor);
        getChildren().addAll(marks);
        getChildren().forEach(child -> child.setManaged(false));
        setFocusTraversable(true);
        setAccessibleText(Parts.WORDS.say("review.graph"));
        setOnMousePressed(event -> point(event, onPly));
        setOnMouseDragged(event -> point(event, onPly));
        setOnKeyPressed(event -> step(event, onPly));
    }

    /** Moves the cursor; a ply outside the game hides it. */
    void showPly(int ply) {
        this.ply = ply;
        placeCursor();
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
        cursor.setVisible(ply >= 0 && ply <= plies);
        place(cursor, x(ply), 2, x(ply), getHeight() - 2);
    }

    private void point(MouseEvent event, IntConsumer onPly) {
        go((int) Math.round((event.getX() - 1) / (getWidth() - 2) * plies), onPly);
    }

    private void step(KeyEvent event, IntConsumer onPly) {
        if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
            go(ply + (event.getCode() == KeyCode.LEFT ? -1 : 1), onPly);
            event.consume();
        }
    }

    private void go(int wanted, IntConsumer onPly) {
        int bounded = Math.max(0, Math.min(plies, wanted));
        if (bounded != ply) {
            onPly.accept(bounded);
        }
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
