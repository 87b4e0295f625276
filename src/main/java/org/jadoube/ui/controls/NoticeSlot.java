package org.jadoube.ui.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * A place where the window's notices can stand without covering anything. They go to the slot that joined the scene
 * last, so a page with a board has one beside it, and the board never changes size for a notice.
 */
public final class NoticeSlot extends StackPane {
    private record Dock(Region notices, List<NoticeSlot> slots) {
        void settle() {
            // A window that has been replaced has no slot left.
            if (!slots.isEmpty() && !slots.get(slots.size() - 1).equals(notices.getParent())) {
                slots.get(slots.size() - 1).getChildren().setAll(notices);
            }
        }
    }

    public NoticeSlot() {
        setManaged(false);
        visibleProperty().bind(managedProperty());
        setMinSize(0, USE_PREF_SIZE);
        getChildren().subscribe(() -> {
            if (getChildren().isEmpty()) {
                managedProperty().unbind();
                setManaged(false);
            } else {
                managedProperty().bind(getChildren().get(0).visibleProperty());
            }
        });
        sceneProperty().subscribe((left, joined) -> {
            dock(left).ifPresent(dock -> change(dock, () -> dock.slots.remove(this)));
            dock(joined).ifPresent(dock -> change(dock, () -> dock.slots.add(this)));
        });
    }

    /** The slot for pages that have none. It must be made before any other joins the scene. */
    public static NoticeSlot home(Scene scene, Region notices) {
        scene.getProperties().put(Dock.class, new Dock(notices, new ArrayList<>()));
        return new NoticeSlot();
    }

    private static Optional<Dock> dock(@Nullable Scene scene) {
        return Optional.ofNullable(scene)
                .map(shown -> (Dock) shown.getProperties().get(Dock.class));
    }

    /** The notices move later, as the scene graph is in the middle of a change. */
    private static void change(Dock dock, Runnable change) {
        change.run();
        Platform.runLater(dock::settle);
    }
}
