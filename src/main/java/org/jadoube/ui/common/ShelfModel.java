package org.jadoube.ui.common;

import java.util.Map;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.club.Shelf;
import org.jadoube.task.Background;

/** The club's tournaments or its homework, for a screen to follow. */
public final class ShelfModel<T> {
    /** By id, the newest first. */
    public final ObjectProperty<Map<String, T>> all = new SimpleObjectProperty<>(Map.of());

    private final Shelf<T> shelf;
    private final Background background;

    public ShelfModel(Shelf<T> shelf, Background background) {
        this.shelf = shelf;
        this.background = background;
        shelf.listen(() -> background.post(this::follow));
    }

    /** Looks for what another running copy has changed, and then goes on. */
    public void reload(Runnable then) {
        background
                .task()
                .run(
                        progress -> {
                            shelf.load();
                            return true;
                        },
                        loaded -> {
                            follow();
                            then.run();
                        });
    }

    /** Returns its id. */
    public String add(T thing) {
        String id = shelf.add(thing);
        follow();
        return id;
    }

    /** The change may run more than once, on different values, so it must have no other effect. */
    public void update(String id, UnaryOperator<T> change) {
        shelf.update(id, change);
        follow();
    }

    /** Takes in a change at once, which would otherwise be heard a moment later. */
    public void follow() {
        Map<String, T> now = shelf.all();
        if (!now.equals(all.get())) {
            all.set(now);
        }
    }
}
