package org.jadoube.ui.shell;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Keeps the second half of a double click from pressing another button that has appeared under the pointer. */
final class DoubleClickGuard implements EventHandler<MouseEvent> {
    private @Nullable ButtonBase first;

    @Override
    public void handle(MouseEvent press) {
        ButtonBase button = Stream.iterate(
                        press.getPickResult().getIntersectedNode(), Objects::nonNull, Node::getParent)
                .filter(ButtonBase.class::isInstance)
                .map(ButtonBase.class::cast)
                .findFirst()
                .orElse(null);
        if (press.getClickCount() <= 1) {
            first = button;
        } else if (button != null && !isSame(button)) {
            press.consume();
        }
    }

    /** A button that has been made anew for the same action counts as the same. */
    private boolean isSame(ButtonBase button) {
        return first != null
                && (button.equals(first)
                        || (button.getId() != null && button.getId().equals(first.getId())));
    }
}
