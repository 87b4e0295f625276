package org.jadoube.ui.board;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;

/** A short shower of paper over a square of 800. It takes no clicks, and is gone in two seconds. */
public final class Confetti extends Group {
    private static final int SCRAPS = 90;
    private static final double BOARD = 8 * SquareMarks.SQUARE;
    private static final List<Color> COLOURS = Stream.of(
                    "#ffc83d", "#ff6f91", "#3fb8f0", "#4cc96b", "#9b7bff", "#ffffff")
            .map(Color::web)
            .toList();

    private record Scrap(Node node, double across, double up, double spin) {}

    public void shower() {
        Random random = new Random(1);
        List<Scrap> scraps = IntStream.range(0, SCRAPS)
                .mapToObj(i -> new Scrap(
                        new Rectangle(20, 11, COLOURS.get(i % COLOURS.size())),
                        random.nextDouble(-0.47, 0.47),
                        random.nextDouble(0.25, 0.8),
                        random.nextDouble(-900, 900)))
                .toList();
        List<Node> nodes = scraps.stream().map(Scrap::node).toList();
        Transition flight = new Transition() {
            {
                setCycleDuration(Duration.seconds(2));
                setInterpolator(Interpolator.LINEAR);
            }

            @Override
            protected void interpolate(double time) {
                // Thrown up from low in the middle, slowed by the air, and then drifting down.
                double thrown = 1 - Math.exp(-6 * time);
                for (Scrap scrap : scraps) {
                    scrap.node.setTranslateX(BOARD * (0.49 + scrap.across * thrown));
                    scrap.node.setTranslateY(BOARD * (0.78 - scrap.up * thrown + 0.42 * time * time));
                    scrap.node.setRotate(scrap.spin * time);
                    scrap.node.setOpacity(Math.min(1, 4 * (1 - time)));
                }
            }
        };
        flight.setOnFinished(event -> getChildren().removeAll(nodes));
        getChildren().setAll(nodes);
        flight.play();
    }
}
