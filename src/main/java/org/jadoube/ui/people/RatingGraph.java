package org.jadoube.ui.people;

import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.styled;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import org.jadoube.people.Rating;
import org.jadoube.text.Words;

/** A rating, game by game, between two round numbers. */
final class RatingGraph extends Region {
    private static final double STEP = 100;
    private static final double DOT = 4;

    private final List<Rating> ratings;
    private final double lowest;
    private final double highest;
    private final Label top;
    private final Label bottom;
    private final Polygon area = styled(new Polygon(), "area");
    private final Polyline curve = styled(new Polyline(), "curve");
    private final Line ceiling = styled(new Line(), "rule");
    private final Line floor = styled(new Line(), "rule");
    private final Circle now = styled(new Circle(DOT), "now");

    RatingGraph(List<Rating> ratings) {
        this.ratings = ratings;
        DoubleSummaryStatistics range =
                ratings.stream().mapToDouble(Rating::value).summaryStatistics();
        lowest = STEP * Math.floor((range.getMin() - 1) / STEP);
        highest = STEP * Math.ceil((range.getMax() + 1) / STEP);
        top = label(Long.toString(Math.round(highest)), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        bottom = label(Long.toString(Math.round(lowest)), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        getStyleClass().add("rating-graph");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(Words.of("people")
                .say(
                        "rating.graph",
                        Math.round(ratings.get(0).value()),
                        Math.round(ratings.get(ratings.size() - 1).value())));
        getChildren().addAll(area, ceiling, floor, curve, now, top, bottom);
        getChildren().forEach(part -> part.setManaged(false));
    }

    @Override
    protected void layoutChildren() {
        top.autosize();
        bottom.autosize();
        double left = Math.max(top.getWidth(), bottom.getWidth()) + 2 * DOT;
        double right = getWidth() - DOT;
        double upper = Math.round(top.getHeight() / 2);
        double lower = getHeight() - upper;
        top.relocate(0, 0);
        bottom.relocate(0, getHeight() - bottom.getHeight());
        rule(ceiling, left, right, upper);
        rule(floor, left, right, lower);
        List<Double> points = new ArrayList<>();
        for (int game = 0; game < ratings.size(); game++) {
            points.add(left + (right - left) * game / (ratings.size() - 1));
            points.add(lower - (lower - upper) * (ratings.get(game).value() - lowest) / (highest - lowest));
        }
        curve.getPoints().setAll(points);
        now.setCenterX(right);
        now.setCenterY(points.get(points.size() - 1));
        points.addAll(List.of(right, lower, left, lower));
        area.getPoints().setAll(points);
    }

    private static void rule(Line line, double left, double right, double y) {
        line.setStartX(left);
        line.setEndX(right);
        line.setStartY(y + 0.5);
        line.setEndY(y + 0.5);
    }
}
