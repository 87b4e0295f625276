package org.jadoube.ui.learn;

import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.styled;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import javafx.scene.text.Text;
import org.jadoube.learn.course.Course;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;

/** One chapter's land on the map. A road comes in at the top, winds past its stops, and leaves at the bottom on the other side. */
final class LandView extends Pane {
    /** These lengths are in ems. */
    private static final double HEIGHT = 18.5;

    private static final double ROAD_LEVEL = 10.6;
    private static final double EDGE = 2.2;

    private static final double STOP = 4.8;

    private static final Map<String, List<String>> SCENERY = Map.of(
            "pyramids",
            List.of("cactus", "rocks"),
            "peaks",
            List.of("fir", "rocks"),
            "rocket",
            List.of("rocks", "rocks"),
            "forest",
            List.of("fir", "tree"),
            "treasure",
            List.of("rocks", "tree"),
            "lighthouse",
            List.of("rocks", "flowers"));

    private final boolean rightwards;
    private final List<Region> stops;
    private final Label title;
    private final Region landmark;
    private final List<Region> scenery = new ArrayList<>();
    private final SVGPath verge = styled(new SVGPath(), "verge");
    private final SVGPath road = styled(new SVGPath(), "map-road");
    private final SVGPath hills = styled(new SVGPath(), "hills");
    private final Text ruler = styled(new Text(), "ruler");

    LandView(Course.Chapter chapter, boolean rightwards, List<Region> stops) {
        this.rightwards = rightwards;
        this.stops = stops;
        getStyleClass().addAll("land", "land-" + chapter.id());
        title = label(Words.of("learn").say("land", "land", chapter.land(), "chapter", chapter.title()), "land-title");
        landmark = styled(new PictureView(Picture.journey(chapter.id())), "landmark");
        List<String> kinds = SCENERY.getOrDefault(chapter.id(), List.of("tree", "flowers"));
        IntStream.range(0, 5)
                .forEach(index -> scenery.add(styled(
                        new PictureView(Picture.journey(kinds.get(index % 2))),
                        index % 2 == 0 ? "scenery" : "small-scenery")));
        Stream.of(hills, verge, road, ruler).forEach(shape -> shape.setManaged(false));
        getChildren().addAll(ruler, hills, verge, road);
        getChildren().addAll(scenery);
        getChildren().addAll(landmark, title);
        getChildren().addAll(stops);
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.ceil(HEIGHT * em());
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double em = em();
        double width = getWidth();
        double first = (EDGE + 1.6) * em;
        double step = (width - 2 * first) / stops.size();
        double level = ROAD_LEVEL * em;
        StringBuilder path = new StringBuilder("M" + x(EDGE * em) + " 0V" + (level - 3 * em));
        double before = level;
        for (int index = 0; index < stops.size(); index++) {
            double along = first + (index + 0.5) * step;
            double y = level + (index % 2 == 0 ? 0.6 : -0.6) * em;
            path.append(
                            index == 0
                                    ? "Q" + x(EDGE * em) + " " + y
                                    : "C" + x(along - step / 2) + " " + before + " " + x(along - step / 2) + " " + y)
                    .append(" " + x(along) + " " + y);
            Region stop = stops.get(index);
            double room = Math.floor(Math.min(step - 2, 9 * em));
            stop.resizeRelocate(
                    Math.rint(x(along) - room / 2),
                    Math.rint(y - STOP / 2 * em),
                    room,
                    Math.ceil(stop.prefHeight(room)));
            before = y;
        }
        path.append("Q" + x(width - EDGE * em) + " " + before + " " + x(width - EDGE * em) + " " + (level + 3 * em)
                + "V" + getHeight());
        road.setContent(path.toString());
        verge.setContent(path.toString());
        hills.setContent("M0 0V" + 5 * em + "Q" + width / 4 + " " + (rightwards ? 2 : 8) * em + " " + width / 2 + " "
                + 5 * em + "T" + width + " " + 5 * em + "V0Z");
        title.autosize();
        title.relocate(Math.rint(x(2 * EDGE * em + title.getWidth() / 2) - title.getWidth() / 2), Math.rint(0.7 * em));
        stand(landmark, width - 6 * em, 8 * em);
        double[][] places = {{0.74, 5.4}, {0.675, 6.6}, {0.62, 4.8}, {0.44, 6.6}, {0.25, 6.9}};
        for (int index = 0; index < places.length; index++) {
            stand(scenery.get(index), places[index][0] * width, places[index][1] * em);
        }
    }

    /** Puts a picture's foot at a point. */
    private void stand(Region picture, double along, double foot) {
        picture.autosize();
        picture.relocate(x(along) - picture.getWidth() / 2, foot - picture.getHeight());
    }

    /** Turns a distance in the road's direction into one from the left. */
    private double x(double along) {
        return rightwards ? along : getWidth() - along;
    }

    private double em() {
        return ruler.getFont().getSize();
    }
}
