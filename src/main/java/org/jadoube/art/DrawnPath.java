package org.jadoube.art;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One path of a drawing, which fills a square of 100. Joins and ends are round.
 *
 * @param data as SVG writes it
 * @param fill a colour such as "#fffdf7", or null for none; so is the stroke
 * @param matrix SVG's six numbers, or none
 */
public record DrawnPath(
        String data,
        @Nullable String fill,
        @Nullable String stroke,
        double strokeWidth,
        double opacity,
        List<Double> matrix) {}
