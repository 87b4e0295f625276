package org.jadoube.ui.controls;

import java.util.stream.Stream;

/** How much larger everything is drawn in a large window, so that words keep their proportion to the board. */
public enum Zoom {
    PLAIN(1, 0),
    LARGE(1.25, 940),
    LARGER(1.6, 1280),
    LARGEST(2.4, 1900);

    public final double factor;
    private final double leastHeight;

    Zoom(double factor, double leastHeight) {
        this.factor = factor;
        this.leastHeight = leastHeight;
    }

    /** A narrow window counts as no taller than three fifths of its width. */
    public static Zoom of(double width, double height) {
        return Stream.of(values())
                .filter(zoom -> Math.min(height, 0.6 * width) >= zoom.leastHeight)
                .reduce((smaller, larger) -> larger)
                .orElse(PLAIN);
    }
}
