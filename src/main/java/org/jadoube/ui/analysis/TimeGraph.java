package org.jadoube.ui.analysis;

import static org.jadoube.ui.controls.Controls.styled;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import org.jadoube.coach.Timeline;
import org.jadoube.rules.Side;
import org.jadoube.text.Words;

/** A bar for the time that each move took and a line for the time left, with White above the middle and Black below. */
public final class TimeGraph extends GameGraph {
    private final List<Timeline.MoveTime> times;
    private final Map<Side, Polygon> bars = new EnumMap<>(Side.class);
    private final Map<Side, Polyline> clocks = new EnumMap<>(Side.class);

    public TimeGraph(List<Timeline.MoveTime> times, IntConsumer go) {
        super(times.size(), go);
        this.times = times;
        for (Side side : Side.values()) {
            bars.put(side, styled(new Polygon(), "bars-" + Words.id(side)));
            clocks.put(side, styled(new Polyline(), "time-left"));
        }
        getStyleClass().add("time-graph");
        setAccessibleText(Words.of("analysis").say("graph.times.about"));
        draw(List.copyOf(bars.values()), List.copyOf(clocks.values()));
    }

    @Override
    void plot() {
        double longest = longest(times.stream().map(Timeline.MoveTime::spent));
        double fullest = longest(times.stream().flatMap(time -> time.left().stream()));
        bars.forEach((side, polygon) -> {
            List<Double> corners = new ArrayList<>();
            movesOf(side).forEach(move -> {
                // The square root keeps quick moves visible beside one long think.
                double top = y(side, Math.sqrt(times.get(move).spent().toMillis() / longest));
                double left = x(Math.max(0, move + 0.2));
                double right = x(Math.min(times.size(), move + 1.8));
                corners.addAll(List.of(left, y(side, 0), left, top, right, top, right, y(side, 0)));
            });
            polygon.getPoints().setAll(corners);
        });
        clocks.forEach((side, line) -> {
            List<Double> points = new ArrayList<>();
            movesOf(side)
                    .forEach(move -> times.get(move)
                            .left()
                            .ifPresent(left ->
                                    points.addAll(List.of(x(move + 1), y(side, left.toMillis() / fullest)))));
            line.getPoints().setAll(points);
        });
    }

    private IntStream movesOf(Side side) {
        return IntStream.range(0, times.size()).filter(move -> times.get(move).side() == side);
    }

    private double y(Side side, double share) {
        return getHeight() / 2 - side.forward() * share * (getHeight() / 2 - 3);
    }

    private static double longest(Stream<Duration> durations) {
        return Math.max(1, durations.mapToLong(Duration::toMillis).max().orElse(0));
    }
}
