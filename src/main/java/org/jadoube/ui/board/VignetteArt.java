package org.jadoube.ui.board;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Scale;
import org.jadoube.learn.course.Vignette;
import org.jadoube.rules.Piece;
import org.jadoube.rules.Square;
import org.jadoube.text.Words;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Controls;

/** Draws small pictures of a board, in the user's colours and with their pieces. */
public final class VignetteArt {
    private static final double SIDE = Vignette.SIDE * SquareMarks.SQUARE;

    private VignetteArt() {}

    /** A whole position, with White at the bottom. */
    public static Node diagram(SettingsModel settings, Map<Square, Piece> pieces) {
        double side = 8 * SquareMarks.SQUARE;
        SVGPath dark = Controls.styled(new SVGPath(), "dark");
        dark.setContent(Stream.of(Square.values())
                .filter(square -> !square.isLight())
                .map(square -> "M" + 100 * square.file() + " " + 100 * (7 - square.rank()) + "h100v100h-100Z")
                .collect(Collectors.joining()));
        Group board = new Group(Controls.styled(new Rectangle(side, side), "light"), dark);
        pieces.forEach((square, piece) -> {
            Node drawn = PieceArt.draw(settings.get(SettingsModel.PIECES), piece);
            drawn.setTranslateX(square.file() * SquareMarks.SQUARE);
            drawn.setTranslateY((7 - square.rank()) * SquareMarks.SQUARE);
            board.getChildren().add(drawn);
        });
        board.getTransforms().add(new Scale(100 / side, 100 / side));
        return Controls.styled(
                new PictureView(new Group(board)),
                "vignette",
                "diagram",
                "board-" + Words.id(settings.get(SettingsModel.BOARD)));
    }

    /** A lesson's picture: a corner of the board, in the manner of a board that has White at the bottom. */
    public static Node draw(BoardModel like, Vignette vignette) {
        SquareMarks marks = new SquareMarks(like);
        Group corner = new Group();
        List<Node> layers = corner.getChildren();
        Stream.of(Square.values())
                .filter(square -> square.file() < Vignette.SIDE && square.rank() < Vignette.SIDE)
                .forEach(square -> layers.add(marks.tint(square, square.isLight() ? "light" : "dark")));
        vignette.stars().forEach(square -> layers.add(marks.star(square)));
        vignette.shapes().forEach(shape -> layers.add(marks.shape(shape)));
        vignette.pieces()
                .forEach((square, piece) ->
                        layers.add(marks.on(square, PieceArt.draw(like.settings.get(SettingsModel.PIECES), piece))));

        corner.setTranslateY(SIDE - 8 * SquareMarks.SQUARE);
        Group whole = new Group(corner);
        if (!vignette.caption().isEmpty()) {
            whole.getChildren().addAll(caption(vignette.caption()));
        }
        whole.getTransforms().add(new Scale(100 / SIDE, 100 / SIDE));
        return Controls.styled(
                new PictureView(new Group(whole)),
                "vignette",
                "board-" + Words.id(like.settings.get(SettingsModel.BOARD)));
    }

    /** Four squares of a board's colours. */
    public static Node swatch(SettingsModel.BoardColours colours) {
        SVGPath dark = Controls.styled(new SVGPath(), "dark");
        dark.setContent("M50 0h50v50h-50ZM0 50h50v50h-50Z");
        return Controls.styled(
                new PictureView(new Group(Controls.styled(new Rectangle(100, 100), "light"), dark)),
                "vignette",
                "board-" + Words.id(colours));
    }

    private static List<Node> caption(String words) {
        Text text = Controls.styled(new Text(0, SIDE - 22, words), "caption");
        text.setWrappingWidth(SIDE);
        text.setTextAlignment(TextAlignment.CENTER);
        return List.of(
                Controls.styled(new Rectangle(0, SIDE - SquareMarks.SQUARE, SIDE, SquareMarks.SQUARE), "caption-band"),
                text);
    }
}
