package org.jadoube.ui.common;

import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.wrapping;

import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jadoube.ui.art.CharacterView;
import org.jadoube.ui.art.Picture;

/** An opponent's face, large, with what it says beside it. It hops when it says something new. */
public final class RivalView extends HBox {
    /** In a window at least so many pixels high, at the usual text size, the face is larger still. */
    private static final double ROOMY = 700;

    public RivalView(ObservableValue<Picture> picture, ObservableValue<String> says, SettingsModel settings) {
        setId("rival");
        getStyleClass().add("rival");
        CharacterView face = new CharacterView(picture);
        Label speech = named("rival-says", wrapping("", "speech"));
        getChildren().addAll(face, speech);
        says.orElse("").subscribe(words -> {
            speech.setText(words);
            speech.setVisible(!words.isEmpty());
            if (!words.isEmpty() && getScene() != null && settings.get(SettingsModel.ANIMATION)) {
                face.hop();
            }
        });
        sceneProperty()
                .flatMap(Scene::heightProperty)
                .orElse(0)
                .subscribe(height -> pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("roomy"),
                        !settings.largeText().getValue()
                                && height.doubleValue() >= ROOMY * settings.get(SettingsModel.TEXT_PERCENT) / 100));
    }
}
