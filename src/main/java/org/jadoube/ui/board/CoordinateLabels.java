package org.jadoube.ui.board;

import static org.jadoube.ui.controls.Controls.styled;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.text.Text;
import org.jadoube.ui.common.SettingsModel;

/** The letters and numbers of a board: in the corners of its squares or, on a projector, large in a margin outside. */
final class CoordinateLabels {
    /** The width of that margin, on squares of 100. */
    static final double MARGIN = 48;

    private static final double USUAL_SIZE = 20;
    private static final double LARGEST_SIZE = 30;
    private static final double MARGIN_SIZE = 40;

    private CoordinateLabels() {}

    static Stream<Node> of(BoardModel model) {
        SettingsModel settings = model.settings;
        boolean outside = settings.projecting.get();
        if (!outside && !settings.get(SettingsModel.COORDINATES)) {
            return Stream.empty();
        }
        double size = outside
                ? MARGIN_SIZE
                : Math.min(LARGEST_SIZE, USUAL_SIZE * Math.max(100, settings.get(SettingsModel.TEXT_PERCENT)) / 100);
        return IntStream.range(0, 8).boxed().flatMap(i -> {
            double along = i * SquareMarks.SQUARE;
            String file = model.squareAt(i, 7).orElseThrow().toString().substring(0, 1);
            String rank = model.squareAt(0, i).orElseThrow().toString().substring(1);
            return outside
                    ? Stream.of(
                            text(file, along + 38, 837, size, "outer-coordinate"),
                            text(rank, -38, along + 64, size, "outer-coordinate"))
                    : Stream.of(
                            text(file, along + 99 - 0.62 * size, 798 - 0.2 * size, size, "coordinate"),
                            text(rank, 3, along + 3 + 0.8 * size, size, "coordinate"));
        });
    }

    private static Node text(String letter, double x, double y, double size, String styleClass) {
        Text text = styled(new Text(x, y, letter), styleClass);
        text.setStyle("-fx-font-size: " + size + "px;");
        return text;
    }
}
