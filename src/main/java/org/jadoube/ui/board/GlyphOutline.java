package org.jadoube.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.shape.CubicCurveTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.QuadCurveTo;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** A glyph as SVG path data, whole and with its holes filled, and the middle of its foot. */
record GlyphOutline(String path, String silhouette, double centre, double base) {
    static GlyphOutline trace(Font font, char glyph) {
        Text text = new Text(String.valueOf(glyph));
        text.setFont(font);
        // Combining shapes is the only public way to a glyph's curves.
        Path traced = (Path) Shape.union(text, new Rectangle());
        List<Contour> contours = new ArrayList<>();
        for (PathElement element : traced.getElements()) {
            if (element instanceof MoveTo start) {
                contours.add(new Contour(start.getX(), start.getY()));
            } else {
                contours.get(contours.size() - 1).add(element);
            }
        }
        double outward = Math.signum(
                contours.stream().mapToDouble(contour -> contour.area).sum());
        Bounds bounds = traced.getLayoutBounds();
        return new GlyphOutline(
                join(contours.stream()),
                join(contours.stream().filter(contour -> Math.signum(contour.area) == outward)),
                bounds.getCenterX(),
                bounds.getMaxY());
    }

    private static String join(Stream<Contour> contours) {
        return contours.map(contour -> contour.data + "Z").collect(Collectors.joining());
    }

    /** A closed curve. Holes wind the other way, so their area has the other sign. */
    private static final class Contour {
        final StringBuilder data = new StringBuilder();
        final double startX;
        final double startY;
        double area;
        double lastX;
        double lastY;

        Contour(double x, double y) {
            startX = x;
            startY = y;
            segment('M', x, y);
        }

        void add(PathElement element) {
            if (element instanceof LineTo line) {
                segment('L', line.getX(), line.getY());
            } else if (element instanceof QuadCurveTo curve) {
                segment('Q', curve.getControlX(), curve.getControlY(), curve.getX(), curve.getY());
            } else if (element instanceof CubicCurveTo curve) {
                segment(
                        'C',
                        curve.getControlX1(),
                        curve.getControlY1(),
                        curve.getControlX2(),
                        curve.getControlY2(),
                        curve.getX(),
                        curve.getY());
            }
        }

        private void segment(char command, double... points) {
            data.append(command);
            for (int i = 0; i < points.length; i += 2) {
                data.append(Math.round(points[i]))
                        .append(' ')
                        .append(Math.round(points[i + 1]))
                        .append(' ');
                area += lastX * (points[i + 1] - startY) - lastY * (points[i] - startX);
                lastX = points[i] - startX;
                lastY = points[i + 1] - startY;
            }
        }
    }
}
