package org.jadoube.ui.controls;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** One row where the children fit in it. Otherwise equal columns, in rows that are as even as can be. */
public final class ColumnsPane extends Pane {
    private final double gap;

    /** The width for which {@link #height} holds. A column asks for it several times whenever a neighbour changes. */
    private double measuredWidth = Double.NaN;

    private double height;

    public ColumnsPane(double gap, Node... children) {
        super(children);
        this.gap = gap;
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinWidth(double forHeight) {
        return 0;
    }

    @Override
    protected double computePrefWidth(double forHeight) {
        return Math.max(0, widths().map(each -> each + gap).sum() - gap);
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        if (width != measuredWidth) {
            height = arrange(width < 0 ? computePrefWidth(-1) : width, (child, cell) -> {});
            measuredWidth = width;
        }
        return height;
    }

    @Override
    public void requestLayout() {
        measuredWidth = Double.NaN;
        super.requestLayout();
    }

    @Override
    protected void layoutChildren() {
        arrange(
                getWidth(),
                (child, cell) ->
                        child.resizeRelocate(cell.getMinX(), cell.getMinY(), cell.getWidth(), cell.getHeight()));
    }

    private DoubleStream widths() {
        return this.<Node>getManagedChildren().stream().mapToDouble(child -> Math.ceil(child.prefWidth(-1)));
    }

    /** Gives each child its cell, and returns the height of them all. */
    private double arrange(double width, BiConsumer<Node, Rectangle2D> place) {
        List<Node> children = getManagedChildren();
        if (children.isEmpty()) {
            return 0;
        }
        double widest = widths().max().orElseThrow();
        double spare = width - computePrefWidth(-1);
        double rows =
                spare >= 0 ? 1 : Math.ceil(children.size() / Math.max(1, Math.floor((width + gap) / (widest + gap))));
        int columns = (int) Math.ceil(children.size() / rows);
        double equal = Math.max(0, Math.floor((width + gap) / columns - gap));
        ToDoubleFunction<Node> cell = child ->
                spare >= 0 && equal < widest ? Math.ceil(child.prefWidth(-1)) + Math.floor(spare / columns) : equal;
        double top = 0;
        for (int first = 0; first < children.size(); first += columns) {
            List<Node> row = children.subList(first, Math.min(children.size(), first + columns));
            double tallest = row.stream()
                    .mapToDouble(child -> Math.ceil(child.prefHeight(cell.applyAsDouble(child))))
                    .max()
                    .orElseThrow();
            double left = 0;
            for (Node child : row) {
                place.accept(child, new Rectangle2D(left, top, cell.applyAsDouble(child), tallest));
                left += cell.applyAsDouble(child) + gap;
            }
            top += tallest + gap;
        }
        return top - gap;
    }
}
