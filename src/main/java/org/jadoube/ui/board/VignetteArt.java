package org.jadoube.ui.board;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Scale;
import org.jadoube.learn.course.Vignette;
import org.jadoube.rules.Square;
import org.jadoube.text.Words;
import org.jadoube.ui.art.PictureView;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.controls.Controls;

/** Draws a lesson's picture: a corner of the board, in its colours and with its pieces. */
public final class VignetteArt {
    private static final double SIDE = Vignette.SIDE * SquareMarks.SQUARE;

    private VignetteArt() {}

    /** In the manner of a board that has White at the bottom. */
    public static Node draw(BoardModel like, Vignette vignette) {
        SquareMarks marks = new SquareMarks(like);
        Group corner = new Group();
        List<Node> layers = corner.getChildren();
        Stream.of(Square.values())
                .filter(square -> square.file() < Vignette.SIDE && square.rank() < Vignette.SIDE)
                .forEach(square -> layers.add(marks.tint(square, square.isLight() ? "light" : "dark")));
        vignette.stars().forEach(square -> layers.add(marks.star(square)));
        vignette.pieces()
                .forEach((square, piece) ->
                        layers.add(marks.on(square, PieceArt.draw(like.settings.get(SettingsModel.PIECES), piece))));
        vignette.shapes().forEach(shape -> layers.add(marks.shape(shape)));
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

    private static List<Node> caption(String words) {
        Text text = Controls.styled(new Text(0, SIDE - 22, words), "caption");
        text.setWrappingWidth(SIDE);
        text.setTextAlignment(TextAlignment.CENTER);
        return List.of(
                Controls.styled(new Rectangle(0, SIDE - SquareMarks.SQUARE, SIDE, SquareMarks.SQUARE), "caption-band"),
                text);
    }
}
