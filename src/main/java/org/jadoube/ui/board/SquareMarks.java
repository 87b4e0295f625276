package org.jadoube.ui.board;

import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.text.Text;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Translate;
import org.jadoube.game.Shape;
import org.jadoube.rules.Square;
import org.jadoube.text.MoveText;
import org.jadoube.text.Words;

/** Makes the marks that are drawn on squares. Each differs in shape as well as in colour. */
final class SquareMarks {
    static final double SQUARE = 100;

    private static final String STAR = "M50 20L59 40L81 42L64 57L69 79L50 67L31 79L36 57L19 42L41 40Z";
    private static final String CORNERS = "M0 0H24L0 24ZM100 0V24L76 0ZM100 100H76L100 76ZM0 100V76L24 100Z";

    private final BoardModel model;

    SquareMarks(BoardModel model) {
        this.model = model;
    }

    <T extends Node> T on(Square square, T node, String... styleClasses) {
        node.setTranslateX(model.column(square) * SQUARE);
        node.setTranslateY(model.row(square) * SQUARE);
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    Node tint(Square square, String styleClass) {
        return on(square, new Rectangle(SQUARE, SQUARE), styleClass);
    }

    Node frame(Square square, String styleClass) {
        return on(square, new Rectangle(3.5, 3.5, SQUARE - 7, SQUARE - 7), styleClass);
    }

    Node disc(Square square, double radius, String... styleClasses) {
        return on(square, new Circle(SQUARE / 2, SQUARE / 2, radius), styleClasses);
    }

    Node target(Square square) {
        return model.pieces.get().containsKey(square)
                ? on(square, path(CORNERS), "target")
                : disc(square, 11, "target");
    }

    Node star(Square square) {
        return on(square, path(STAR), "star");
    }

    /** A glyph such as "??" in the square's upper corner. */
    Node badge(Square square, int glyph) {
        var badge = new StackPane(new Circle(19), new Text(MoveText.glyph(glyph)));
        badge.relocate(SQUARE - 41, 1);
        return on(square, badge, "badge", "glyph-" + glyph);
    }

    Node shape(Shape shape) {
        String colour = Words.id(shape.colour());
        return shape.isCircle() ? disc(shape.from(), 45, "ring", colour) : arrow(shape.from(), shape.to(), colour);
    }

    private Node arrow(Square from, Square to, String colour) {
        double across = (model.column(to) - model.column(from)) * SQUARE;
        double down = (model.row(to) - model.row(from)) * SQUARE;
        // Both ends stop short, to leave the pieces in view.
        double tip = Math.hypot(across, down) - 14;
        double weight = model.settings.projecting.get() ? 1.6 : 1;
        double neck = tip - 30 * weight - 4;
        double tail = Math.min(38, neck);
        double shaft = 7 * weight;
        Polygon arrow = new Polygon(
                tail, -shaft, neck, -shaft, neck, -3 * shaft, tip, 0, neck, 3 * shaft, neck, shaft, tail, shaft);
        arrow.getTransforms()
                .addAll(new Translate(SQUARE / 2, SQUARE / 2), new Rotate(Math.toDegrees(Math.atan2(down, across))));
        return on(from, arrow, "board-arrow", colour);
    }

    private static SVGPath path(String content) {
        SVGPath path = new SVGPath();
        path.setContent(content);
        return path;
    }
}
