package org.jadoube.ui.moves;

import java.util.function.DoubleSupplier;
import javafx.geometry.Orientation;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** The moves with the tools under them; or, in a column that is wide enough, with the tools beside them. */
final class MovesAndToolsPane extends Pane {
    private static final double GAP = 8;
    private static final double SIDE_BY_SIDE_EMS = 40;

    private final Region moves;
    private final Region tools;
    private final DoubleSupplier em;

    MovesAndToolsPane(Region moves, Region tools, DoubleSupplier em) {
        super(moves, tools);
        this.moves = moves;
        this.tools = tools;
        this.em = em;
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computeMinHeight(double width) {
        if (!hasBoth()) {
            return getManagedChildren().stream()
                    .mapToDouble(only -> only.minHeight(width))
                    .sum();
        }
        return isWide(width)
                ? Math.max(moves.minHeight(half(width)), tools.minHeight(half(width)))
                : moves.minHeight(width) + GAP + tools.minHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        return hasBoth() && !isWide(width)
                ? moves.minHeight(width) + GAP + tools.prefHeight(width)
                : computeMinHeight(width);
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double height = getHeight();
        if (!hasBoth()) {
            getManagedChildren().forEach(only -> only.resizeRelocate(0, 0, width, height));
        } else if (isWide(width)) {
            moves.resizeRelocate(0, 0, half(width), height);
            tools.resizeRelocate(width - half(width), 0, half(width), height);
        } else {
            double below = Math.ceil(Math.max(
                    tools.minHeight(width), Math.min(tools.prefHeight(width), height - GAP - moves.minHeight(width))));
            moves.resizeRelocate(0, 0, width, height - GAP - below);
            tools.resizeRelocate(0, height - below, width, below);
        }
    }

    private boolean hasBoth() {
        return moves.isManaged() && tools.isManaged();
    }

    private boolean isWide(double width) {
        return width >= SIDE_BY_SIDE_EMS * em.getAsDouble();
    }

    private static double half(double width) {
        return Math.floor((width - GAP) / 2);
    }
}
