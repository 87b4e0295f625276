package org.jadoube.ui.art;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.transform.Transform;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Draws pictures from their sheets. A sheet is an SVG file with a group for each picture, named by its id. A group holds
 * only paths, which may have a fill, a stroke with its width, an opacity and a matrix; joins and ends are round. The
 * group's own transform only spreads the sheet out for an editor.
 */
public final class Drawings {
    private static final Map<Picture.Sheet, Map<String, List<Map<String, String>>>> SHEETS = new ConcurrentHashMap<>();

    private Drawings() {}

    /** Reads a sheet ahead of its first use. Any thread may call this. */
    public static void prepare(Picture.Sheet sheet) {
        SHEETS.computeIfAbsent(sheet, Drawings::read);
    }

    public static Group draw(Picture picture) {
        return new Group(Objects.requireNonNull(
                        SHEETS.computeIfAbsent(picture.sheet(), Drawings::read).get(picture.id()), picture.id())
                .stream()
                .map(Drawings::path)
                .toList());
    }

    private static Node path(Map<String, String> attributes) {
        SVGPath path = new SVGPath();
        path.setContent(attributes.get("d"));
        path.setFill(colour(attributes.getOrDefault("fill", "none")));
        path.setStroke(colour(attributes.getOrDefault("stroke", "none")));
        path.setStrokeWidth(Double.parseDouble(attributes.getOrDefault("stroke-width", "1")));
        path.setStrokeLineJoin(StrokeLineJoin.ROUND);
        path.setStrokeLineCap(StrokeLineCap.ROUND);
        path.setOpacity(Double.parseDouble(attributes.getOrDefault("opacity", "1")));
        String matrix = attributes.get("transform");
        if (matrix != null) {
            double[] m = Stream.of(matrix.substring("matrix(".length(), matrix.length() - 1)
                            .split(" ", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            path.getTransforms().add(Transform.affine(m[0], m[1], m[2], m[3], m[4], m[5]));
        }
        return path;
    }

    private static @Nullable Color colour(String text) {
        return text.equals("none") ? null : Color.web(text);
    }

    private static Map<String, List<Map<String, String>>> read(Picture.Sheet sheet) {
        Map<String, List<Map<String, String>>> pictures = new HashMap<>();
        List<Map<String, String>> paths = new ArrayList<>();
        try (InputStream in = Drawings.class.getResourceAsStream(Words.id(sheet) + ".svg")) {
            XMLStreamReader xml = XMLInputFactory.newDefaultFactory().createXMLStreamReader(in);
            while (xml.hasNext()) {
                String element = xml.next() == XMLStreamReader.START_ELEMENT ? xml.getLocalName() : "";
                if (element.equals("g")) {
                    paths = new ArrayList<>();
                    pictures.put(xml.getAttributeValue(null, "id"), paths);
                } else if (element.equals("path")) {
                    paths.add(IntStream.range(0, xml.getAttributeCount())
                            .boxed()
                            .collect(Collectors.toMap(xml::getAttributeLocalName, xml::getAttributeValue)));
                }
            }
        } catch (IOException | XMLStreamException broken) {
            throw new IllegalStateException("The sheet " + sheet + " cannot be read", broken);
        }
        return pictures;
    }
}
