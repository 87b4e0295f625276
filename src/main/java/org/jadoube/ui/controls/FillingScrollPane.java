package org.jadoube.ui.controls;

import javafx.geometry.Orientation;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/**
 * Stretches or squeezes its content to its own height, and scrolls once that can give way no more. ScrollPane's own
 * "fit to height" hides the bar there if the content has text that wraps.
 */
public final class FillingScrollPane extends ScrollPane {
    public FillingScrollPane(Region content) {
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setFocusTraversable(false);
        StackPane holder = new StackPane(content) {
            @Override
            public Orientation getContentBias() {
                return Orientation.HORIZONTAL;
            }

            @Override
            protected double computePrefHeight(double width) {
                double room = FillingScrollPane.this.getHeight();
                return room > 0 && width >= 0
                        ? Math.max(Math.floor(room), content.minHeight(width))
                        : content.prefHeight(content.prefWidth(-1));
            }
        };
        holder.setMinSize(0, 0);
        setContent(holder);
    }

    @Override
    public void requestFocus() {
        // A click on a blank part must leave the keyboard where it was.
    }
}
