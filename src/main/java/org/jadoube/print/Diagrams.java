package org.jadoube.print;

import java.awt.Color;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDFormContentStream;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.util.Matrix;
import org.jadoube.art.DrawnPath;
import org.jadoube.art.Sheet;
import org.jadoube.game.Shape;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;

/** Draws positions, with the window's Staunton pieces, for paper or for a screen. */
final class Diagrams {
    /** Each is given as 0xRRGGBB. */
    enum Colours {
        /** Greys that survive a photocopier. */
        PRINT(0xffffff, 0xc7c7c7, 0xffffff, 0xc7c7c7),
        SCREEN(0xf0d9b5, 0xb58863, 0xd9dd7c, 0xadab45);

        private final int light;
        private final int dark;
        private final int lightMoved;
        private final int darkMoved;

        Colours(int light, int dark, int lightMoved, int darkMoved) {
            this.light = light;
            this.dark = dark;
            this.lightMoved = lightMoved;
            this.darkMoved = darkMoved;
        }

        List<Integer> squares() {
            return List.of(light, dark, lightMoved, darkMoved);
        }
    }

    /** How far along its tangents a curve reaches, to follow a quarter circle. */
    private static final float BEND = 0.5523f;

    private static final Pattern COMMAND = Pattern.compile("([MLCZa])([^MLCZa]*)");

    private final PdfPages pages;
    private final Colours colours;

    /** Each piece is stored in the document once. */
    private final Map<Piece, PDFormXObject> pieces = new HashMap<>();

    Diagrams(PdfPages pages, Colours colours) {
        this.colours = colours;
        this.pages = pages;
    }

    /** Coordinates stand to the left and below, and a disc on the right shows whose turn it is. */
    void draw(Position position, List<Shape> shapes, Side bottom, float x, float y, float side) throws IOException {
        draw(position, shapes, Set.of(), bottom, x, y, side);
    }

    /** Also picks out the squares of the last move. */
    void draw(Position position, List<Shape> shapes, Set<Square> moved, Side bottom, float x, float y, float side)
            throws IOException {
        PDPageContentStream page = pages.content();
        float square = side / 8;
        float points = Math.max(6.5f, square / 5);
        for (int line = 0; line < 8; line++) {
            Square onDiagonal = Square.of(line, line);
            pages.text.centred(
                    onDiagonal.toString().substring(0, 1),
                    Typeface.SANS,
                    points,
                    x + centreX(onDiagonal, bottom) * square,
                    y + side + 1.3f * points);
            pages.text.centred(
                    onDiagonal.toString().substring(1),
                    Typeface.SANS,
                    points,
                    x - 0.9f * points,
                    y + centreY(onDiagonal, bottom) * square + 0.35f * points);
        }
        page.saveGraphicsState();
        page.transform(new Matrix(square, 0, 0, square, x, y));
        page.setNonStrokingColor(new Color(colours.light));
        page.addRect(0, 0, 8, 8);
        page.fill();
        for (Square each : Square.values()) {
            boolean dark = !each.isLight();
            if (dark || moved.contains(each)) {
                page.setNonStrokingColor(new Color(
                        !moved.contains(each) ? colours.dark : dark ? colours.darkMoved : colours.lightMoved));
                page.addRect(centreX(each, bottom) - 0.5f, centreY(each, bottom) - 0.5f, 1, 1);
                page.fill();
            }
        }
        page.setLineWidth(Math.min(0.04f, 1.2f / square));
        page.addRect(0, 0, 8, 8);
        page.stroke();
        page.setNonStrokingColor(position.turn() == Side.WHITE ? 1f : 0f);
        circle(8.28f, position.turn() == bottom ? 7.8f : 0.2f, 0.15f);
        page.fillAndStroke();
        for (Map.Entry<Square, Piece> placed : position.pieces().entrySet()) {
            piece(
                    placed.getValue(),
                    centreX(placed.getKey(), bottom) - 0.5f,
                    centreY(placed.getKey(), bottom) - 0.5f,
                    1);
        }
        for (Shape shape : shapes) {
            page.setStrokingColor(Color.decode(ShapeInk.of(shape.colour())));
            page.setNonStrokingColor(Color.decode(ShapeInk.of(shape.colour())));
            mark(shape, bottom);
        }
        page.restoreGraphicsState();
    }

    /** In a square of that side, from its top left. */
    void piece(Piece piece, float x, float y, float side) throws IOException {
        PDPageContentStream page = pages.content();
        page.saveGraphicsState();
        page.transform(new Matrix(side / 100, 0, 0, side / 100, x, y));
        page.drawForm(form(piece));
        page.restoreGraphicsState();
    }

    private void mark(Shape shape, Side bottom) throws IOException {
        PDPageContentStream page = pages.content();
        float x = centreX(shape.from(), bottom);
        float y = centreY(shape.from(), bottom);
        if (shape.isCircle()) {
            page.setLineWidth(0.06f);
            circle(x, y, 0.47f);
            page.stroke();
            return;
        }
        float across = centreX(shape.to(), bottom) - x;
        float down = centreY(shape.to(), bottom) - y;
        float length = (float) Math.hypot(across, down);
        page.saveGraphicsState();
        page.transform(Matrix.getRotateInstance(Math.atan2(down, across), x, y));
        page.addRect(0.3f, -0.055f, length - 0.75f, 0.11f);
        page.fill();
        page.moveTo(length - 0.1f, 0);
        page.lineTo(length - 0.5f, 0.2f);
        page.lineTo(length - 0.5f, -0.2f);
        page.fill();
        page.restoreGraphicsState();
    }

    private void circle(float x, float y, float radius) throws IOException {
        PDPageContentStream page = pages.content();
        float bend = BEND * radius;
        page.moveTo(x + radius, y);
        page.curveTo(x + radius, y + bend, x + bend, y + radius, x, y + radius);
        page.curveTo(x - bend, y + radius, x - radius, y + bend, x - radius, y);
        page.curveTo(x - radius, y - bend, x - bend, y - radius, x, y - radius);
        page.curveTo(x + bend, y - radius, x + radius, y - bend, x + radius, y);
    }

    private static float centreX(Square square, Side bottom) {
        return 0.5f + (bottom == Side.WHITE ? square.file() : 7 - square.file());
    }

    private static float centreY(Square square, Side bottom) {
        return 0.5f + (bottom == Side.WHITE ? 7 - square.rank() : square.rank());
    }

    private PDFormXObject form(Piece piece) throws IOException {
        PDFormXObject form = pieces.get(piece);
        if (form == null) {
            form = new PDFormXObject(pages.document);
            form.setBBox(new PDRectangle(100, 100));
            form.setResources(new PDResources());
            try (PDFormContentStream out = new PDFormContentStream(form)) {
                out.setLineJoinStyle(1);
                out.setLineCapStyle(1);
                for (DrawnPath path : Sheet.STAUNTON.drawing(Sheet.idOf(piece))) {
                    paint(path, out);
                }
            }
            pieces.put(piece, form);
        }
        return form;
    }

    private void paint(DrawnPath path, PDFormContentStream out) throws IOException {
        if (path.fill() != null) {
            out.setNonStrokingColor(ink(path.fill()));
            trace(path, out);
            out.fill();
        }
        if (path.stroke() != null) {
            out.setStrokingColor(ink(path.stroke()));
            out.setLineWidth((float) path.strokeWidth());
            trace(path, out);
            out.stroke();
        }
    }

    /** The Staunton sheet keeps to lines and curves with absolute points, and to level half ellipses. */
    private static void trace(DrawnPath path, PDFormContentStream out) throws IOException {
        float x = 0;
        float y = 0;
        for (MatchResult command : COMMAND.matcher(path.data()).results().toList()) {
            List<Float> at = Stream.of(command.group(2).split("[ ,]", -1))
                    .filter(number -> !number.isEmpty())
                    .map(Float::valueOf)
                    .toList();
            switch (command.group(1)) {
                case "M" -> out.moveTo(at.get(0), at.get(1));
                case "L" -> out.lineTo(at.get(0), at.get(1));
                case "C" -> out.curveTo(at.get(0), at.get(1), at.get(2), at.get(3), at.get(4), at.get(5));
                case "a" -> {
                    float radius = at.get(5) / 2;
                    float bulge = Math.copySign(at.get(1), at.get(4) == 0 ? radius : -radius);
                    out.curveTo(x, y + BEND * bulge, x + (1 - BEND) * radius, y + bulge, x + radius, y + bulge);
                    out.curveTo(
                            x + (1 + BEND) * radius, y + bulge, x + 2 * radius, y + BEND * bulge, x + 2 * radius, y);
                    x += 2 * radius;
                    continue;
                }
                default -> out.closePath();
            }
            x = at.isEmpty() ? x : at.get(at.size() - 2);
            y = at.isEmpty() ? y : at.get(at.size() - 1);
        }
    }

    private Color ink(String colour) {
        Color full = Color.decode(colour);
        return colours == Colours.PRINT ? new Color(full.getGreen(), full.getGreen(), full.getGreen()) : full;
    }
}
