package org.jadoube.ui.art;

import java.util.List;
import javafx.animation.Interpolator;
import javafx.animation.TranslateTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.util.Duration;

/** A drawing that is as large as the room that is left for it, and that can hop. With too little room it is not shown. */
public final class CharacterView extends Region {
    private static final double SMALLEST = 44;

    private final Group holder = new Group();
    private final Scale scale = new Scale();
    private final TranslateTransition hop = new TranslateTransition(Duration.millis(140), holder);

    public CharacterView(ObservableValue<Picture> picture) {
        getStyleClass().add("character");
        holder.setManaged(false);
        holder.getTransforms().add(scale);
        getChildren().add(holder);
        setMouseTransparent(true);
        picture.subscribe(now -> holder.getChildren().setAll(now == null ? List.of() : List.of(Drawings.draw(now))));
        hop.setFromY(0);
        hop.setToY(-10);
        hop.setAutoReverse(true);
        hop.setCycleCount(4);
        hop.setInterpolator(Interpolator.EASE_OUT);
    }

    public void hop() {
        hop.playFromStart();
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double side = Math.min(getWidth(), getHeight());
        holder.setVisible(side >= SMALLEST);
        scale.setX(side / 100);
        scale.setY(side / 100);
        holder.setLayoutX((getWidth() - side) / 2);
        holder.setLayoutY(getHeight() - side);
    }
}
