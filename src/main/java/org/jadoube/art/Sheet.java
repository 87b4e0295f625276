package org.jadoube.art;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jadoube.rules.Piece;

/**
 * An SVG file with a group for each drawing, named by its id. A group holds only paths; its own transform only spreads the
 * sheet out for an editor. Any thread may ask.
 */
public enum Sheet {
    STAUNTON,
    FRIENDS,
    FACES,
    PICTURES,
    JOURNEY,
    HATS;

    private static final Map<Sheet, Map<String, List<DrawnPath>>> READ = new ConcurrentHashMap<>();

    /** Reads the sheet ahead of its first use. */
    public void prepare() {
        READ.computeIfAbsent(this, Sheet::read);
    }

    public List<DrawnPath> drawing(String id) {
        return Objects.requireNonNull(READ.computeIfAbsent(this, Sheet::read).get(id), id);
    }

    /** The id of a piece, in a sheet of pieces. */
    public static String idOf(Piece piece) {
        return (piece.side() + "-" + piece.role()).toLowerCase(Locale.ROOT);
    }

    private Map<String, List<DrawnPath>> read() {
        Map<String, List<DrawnPath>> drawings = new HashMap<>();
        List<DrawnPath> paths = new ArrayList<>();
        try (InputStream in = Sheet.class.getResourceAsStream(name().toLowerCase(Locale.ROOT) + ".svg")) {
            XMLStreamReader xml = XMLInputFactory.newDefaultFactory().createXMLStreamReader(in);
            while (xml.hasNext()) {
                String element = xml.next() == XMLStreamReader.START_ELEMENT ? xml.getLocalName() : "";
                if (element.equals("g")) {
                    paths = new ArrayList<>();
                    drawings.put(xml.getAttributeValue(null, "id"), paths);
                } else if (element.equals("path")) {
                    paths.add(path(name -> Optional.ofNullable(xml.getAttributeValue(null, name))
                            .filter(value -> !value.equals("none"))));
                }
            }
        } catch (IOException | XMLStreamException broken) {
            throw new IllegalStateException("The sheet " + this + " cannot be read", broken);
        }
        return drawings;
    }

    private static DrawnPath path(Function<String, Optional<String>> attribute) {
        return new DrawnPath(
                attribute.apply("d").orElseThrow(),
                attribute.apply("fill").orElse(null),
                attribute.apply("stroke").orElse(null),
                Double.parseDouble(attribute.apply("stroke-width").orElse("1")),
                Double.parseDouble(attribute.apply("opacity").orElse("1")),
                attribute.apply("transform").stream()
                        .flatMap(matrix -> Stream.of(matrix.substring("matrix(".length(), matrix.length() - 1)
                                .split(" ", -1)))
                        .map(Double::valueOf)
                        .toList());
    }
}
