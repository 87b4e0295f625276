package org.jadoube.ui.controls;

import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.styled;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;

/** Two or more values in a row, between two round numbers. */
public final class LineGraph extends Region {

    private static final double DOT = 4;

    private final List<Double> values;
    private final double lowest;
    private final double highest;
    private final Label top;
    private final Label bottom;
    private final Polygon area = styled(new Polygon(), "area");
    private final Polyline curve = styled(new Polyline(), "curve");
    private final Line ceiling = styled(new Line(), "rule");
    private final Line floor = styled(new Line(), "rule");
    private final Circle now = styled(new Circle(DOT), "now");

    /** @param step the round numbers are multiples of this */
    public LineGraph(List<Double> values, double step, String spoken) {
        this.values = values;
        lowest = Math.max(0, step * Math.floor((Collections.min(values) - 1) / step));
        highest = step * Math.ceil((Collections.max(values) + 1) / step);
        top = label(Long.toString(Math.round(highest)), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        bottom = label(Long.toString(Math.round(lowest)), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        getStyleClass().add("line-graph");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(spoken);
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
        for (int i = 0; i < values.size(); i++) {
            points.add(left + (right - left) * i / (values.size() - 1));
            points.add(lower - (lower - upper) * (values.get(i) - lowest) / (highest - lowest));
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
