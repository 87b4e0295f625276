package org.jadoube.ui.art;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.transform.Transform;
import org.jadoube.art.DrawnPath;
import org.jadoube.art.Sheet;
import org.jadoube.people.Hat;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** Turns our drawings into nodes. */
public final class Drawings {
    private Drawings() {}

    public static Group draw(Picture picture) {
        return draw(picture, Map.of());
    }

    /** With other colours in place of some of its own. */
    public static Group draw(Picture picture, Map<String, String> colours) {
        List<DrawnPath> hat = picture.hat() == Hat.NONE ? List.of() : Sheet.HATS.drawing(Words.id(picture.hat()));
        return new Group(Stream.concat(picture.sheet().drawing(picture.id()).stream(), hat.stream())
                .map(drawn -> path(drawn, colours))
                .toList());
    }

    private static Node path(DrawnPath drawn, Map<String, String> colours) {
        SVGPath path = new SVGPath();
        path.setContent(drawn.data());
        path.setFill(colour(drawn.fill(), colours));
        path.setStroke(colour(drawn.stroke(), colours));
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

    private static @Nullable Color colour(@Nullable String text, Map<String, String> colours) {
        return text == null ? null : Color.web(colours.getOrDefault(text, text));
    }
}
