package org.jadoube.ui.shell;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.manual.Block;
import org.jadoube.manual.Manual;
import org.jadoube.manual.ManualLink;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jspecify.annotations.Nullable;

/** The page of the manual that is open, and the way back through those before it. */
final class ManualModel {
    record OpenPage(ManualLink place, List<Block> blocks) {}

    /** Null until the first page has been read. */
    final ObjectProperty<@Nullable OpenPage> shown = new SimpleObjectProperty<>();

    final BooleanProperty canGoBack = new SimpleBooleanProperty();
    private final Deque<ManualLink> trail = new ArrayDeque<>();
    private final BackgroundTask reading;

    ManualModel(ManualLink first, Background background) {
        reading = background.task();
        open(first);
    }

    void open(ManualLink place) {
        if (!place.equals(trail.peek())) {
            trail.push(place);
        }
        read();
    }

    void back() {
        if (canGoBack.get()) {
            trail.pop();
            read();
        }
    }

    private void read() {
        ManualLink place = trail.element();
        canGoBack.set(trail.size() > 1);
        reading.run(progress -> Manual.read(place.page()), blocks -> shown.set(new OpenPage(place, blocks)));
    }
}
