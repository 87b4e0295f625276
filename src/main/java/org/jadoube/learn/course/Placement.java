package org.jadoube.learn.course;

import java.util.List;
import org.jadoube.learn.LessonBlock;
import org.jadoube.learn.exercise.Exercise;

/** A few positions that find out what someone knows already. Each that is solved at the first try passes some lessons. */
public record Placement(List<Probe> probes) {
    /** The lessons are named by id. */
    public record Probe(Exercise exercise, List<String> lessons) {}

    private static final class ShippedPlacement {
        static final Placement PLACEMENT = new Placement(LessonBlock.load("placement.txt").stream()
                .map(block -> new Probe(block.read(LessonReader::exercise), block.words("knows")))
                .toList());
    }

    public Placement {
        probes = List.copyOf(probes);
    }

    /** The first call reads its file. */
    public static Placement standard() {
        return ShippedPlacement.PLACEMENT;
    }
}
