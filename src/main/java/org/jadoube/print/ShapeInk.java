package org.jadoube.print;

import org.jadoube.game.Shape;

/** The colours of arrows and circles on pages and in pictures. They are dark enough to survive a photocopier. */
public final class ShapeInk {
    private ShapeInk() {}

    public static String of(Shape.Colour colour) {
        return switch (colour) {
            case GREEN -> "#15782b";
            case RED -> "#c22020";
            case BLUE -> "#1850b0";
            case YELLOW -> "#c27c00";
        };
    }
}
