package org.jadoube.ui.art;

import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.transform.Transform;
import org.jadoube.art.DrawnPath;
import org.jspecify.annotations.Nullable;

/** Turns our drawings into nodes. */
public final class Drawings {
    private Drawings() {}

    public static Group draw(Picture picture) {
        return new Group(picture.sheet().drawing(picture.id()).stream()
                .map(Drawings::path)
                .toList());
    }

    private static Node path(DrawnPath drawn) {
        SVGPath path = new SVGPath();
        path.setContent(drawn.data());
        path.setFill(colour(drawn.fill()));
        path.setStroke(colour(drawn.stroke()));
        path.setStrokeWidth(drawn.strokeWidth());
        path.setStrokeLineJoin(StrokeLineJoin.ROUND);
        path.setStrokeLineCap(StrokeLineCap.ROUND);
        path.setOpacity(drawn.opacity());
        List<Double> m = drawn.matrix();
        if (!m.isEmpty()) {
            path.getTransforms().add(Transform.affine(m.get(0), m.get(1), m.get(2), m.get(3), m.get(4), m.get(5)));
        }
        return path;
    }

    private static @Nullable Color colour(@Nullable String text) {
        return text == null ? null : Color.web(text);
    }
}
