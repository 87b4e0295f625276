package org.jadoube.ui.art;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** A drawing in a square as wide as the style sheet says. It is decoration: words beside it say the same. */
public final class PictureView extends Region {
    private final Scale scale = new Scale();

    public PictureView(Picture picture) {
        this(Drawings.draw(picture));
    }

    /** Any drawing that fills a square of 100. */
    public PictureView(Group drawing) {
        getStyleClass().add("picture");
        drawing.setManaged(false);
        drawing.getTransforms().add(scale);
        getChildren().add(drawing);
        prefHeightProperty().bind(prefWidthProperty());
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMouseTransparent(true);
    }

    @Override
    protected void layoutChildren() {
        scale.setX(getWidth() / 100);
        scale.setY(getWidth() / 100);
    }

    /** A player's face, which follows the picture and takes no room while there is none. */
    public static Node face(ObservableValue<@Nullable Picture> picture) {
        StackPane face = new StackPane();
        face.getStyleClass().add("player-face");
        face.managedProperty().bind(face.visibleProperty());
        picture.subscribe(now -> {
            face.setVisible(now != null);
            face.getChildren().setAll(now == null ? List.of() : List.of(new PictureView(now)));
        });
        return face;
    }
}
