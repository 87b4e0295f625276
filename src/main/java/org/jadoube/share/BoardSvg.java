package org.jadoube.share;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jadoube.art.Sheet;
import org.jadoube.game.Node;
import org.jadoube.game.Shape;
import org.jadoube.print.ShapeInk;
import org.jadoube.print.Slides;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.rules.Side;
import org.jadoube.rules.Square;
import org.jadoube.text.Words;

/** Draws a board for a web page, 800 units across. Each part is placed here, so the page's script needs no chess. */
final class BoardSvg {
    private BoardSvg() {}

    /** The drawings of the pieces, to which positions refer. */
    static Markup pieces() {
        List<Markup> drawings = new ArrayList<>();
        for (Side side : Side.values()) {
            for (Role role : Role.values()) {
                Piece piece = new Piece(side, role);
                drawings.add(Markup.of(
                        "<g id=\"%s\">%s</g>",
                        id(piece),
                        Markup.all(Sheet.STAUNTON.drawing(Sheet.idOf(piece)).stream()
                                .map(path -> Markup.of(
                                        "<path d=\"%s\" fill=\"%s\" stroke=\"%s\" stroke-width=\"%s\"/>",
                                        path.data(),
                                        Objects.requireNonNullElse(path.fill(), "none"),
                                        Objects.requireNonNullElse(path.stroke(), "none"),
                                        path.strokeWidth()))
                                .toList())));
            }
        }
        return Markup.all(drawings);
    }

    /** The dark squares. */
    static Markup squares() {
        List<Markup> parts = new ArrayList<>();
        for (Square square : Square.values()) {
            if (!square.isLight()) {
                parts.add(Markup.of("<path class=\"dark\" d=\"M%s %sh100v100h-100z\"/>", x(square), y(square)));
            }
        }
        return Markup.all(parts);
    }

    /** The files and ranks, as they stand with one side at the bottom. */
    static Markup coordinates(Side bottom) {
        List<Markup> parts = new ArrayList<>();
        for (int line = 0; line < 8; line++) {
            int index = bottom == Side.WHITE ? line : 7 - line;
            String name = Square.of(index, index).toString();
            parts.add(Markup.of(
                    "<text x=\"%s\" y=\"794\">%s</text><text x=\"3\" y=\"%s\">%s</text>",
                    100 * line + 85, name.charAt(0), 720 - 100 * line, name.charAt(1)));
        }
        return Markup.of("<g class=\"from-%s\">%s</g>", Words.id(bottom), Markup.all(parts));
    }

    /** The squares of the last move, the pieces and the arrows. */
    static Markup position(Node node) {
        List<Markup> parts = new ArrayList<>(List.of(lastMove(node)));
        node.position()
                .pieces()
                .forEach((square, piece) -> parts.add(Markup.of(
                        "<g transform=\"translate(%s %s)\"><use href=\"#%s\"/></g>", x(square), y(square), id(piece))));
        parts.add(shapes(node));
        return Markup.all(parts);
    }

    /** The ids of the pieces' drawings, one letter for each square from the top left, with a dot for none. */
    static String men(Position position) {
        char[] men = ".".repeat(64).toCharArray();
        position.pieces().forEach((square, piece) -> men[8 * (7 - square.rank()) + square.file()] = id(piece));
        return new String(men);
    }

    static Markup lastMove(Node node) {
        return Markup.all(Slides.movedSquares(node).stream()
                .sorted()
                .map(square -> Markup.of("<path class=\"moved\" d=\"M%s %sh100v100h-100z\"/>", x(square), y(square)))
                .toList());
    }

    static Markup shapes(Node node) {
        return Markup.all(
                node.annotations().shapes().stream().map(BoardSvg::shape).toList());
    }

    private static Markup shape(Shape shape) {
        int x = x(shape.from()) + 50;
        int y = y(shape.from()) + 50;
        String ink = ShapeInk.of(shape.colour());
        if (shape.isCircle()) {
            return Markup.of(
                    "<circle class=\"shape\" cx=\"%s\" cy=\"%s\" r=\"45\" fill=\"none\" stroke=\"%s\" stroke-width=\"7\"/>",
                    x, y, ink);
        }
        int across = x(shape.to()) - x(shape.from());
        int down = y(shape.to()) - y(shape.from());
        return Markup.of(
                "<path class=\"shape\" transform=\"translate(%s %s) rotate(%s)\" d=\"M28 -7H%sv-15l42 22l-42 22v-15H28z\" fill=\"%s\"/>",
                x, y, (float) Math.toDegrees(Math.atan2(down, across)), Math.round(Math.hypot(across, down)) - 50, ink);
    }

    private static int x(Square square) {
        return 100 * square.file();
    }

    private static int y(Square square) {
        return 100 * (7 - square.rank());
    }

    private static char id(Piece piece) {
        char letter = piece.role().letter();
        return piece.side() == Side.WHITE ? letter : Character.toLowerCase(letter);
    }
}
