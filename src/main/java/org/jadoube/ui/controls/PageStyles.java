package org.jadoube.ui.controls;

import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.Scene;

/**
 * Keeps the pages' own stylesheets in use. JavaFX forgets a stylesheet, and every style that it has worked out from it,
 * once no node in a scene has it, which would make each return to a page as slow as the first visit.
 */
public final class PageStyles extends Group {
    /** Makes the keeper for a scene. It shows nothing, and must be put in that scene. */
    public PageStyles(Scene scene) {
        setManaged(false);
        scene.getProperties().put(PageStyles.class, this);
    }

    /** Takes up new stylesheets now, for a page that will leave the scene before the next frame. */
    static void keep(Scene scene) {
        if (scene.getProperties().get(PageStyles.class) instanceof PageStyles keeper) {
            keeper.applyCss();
        }
    }

    /** Gives a page a stylesheet, by its name under {@code ui}. */
    public static void add(Parent page, String name) {
        String sheet = Controls.resource(name);
        page.getStylesheets().add(sheet);
        page.sceneProperty().subscribe(scene -> {
            if (scene != null
                    && scene.getProperties().get(PageStyles.class) instanceof PageStyles keeper
                    && !keeper.getStylesheets().contains(sheet)) {
                keeper.getStylesheets().add(sheet);
            }
        });
    }
}
