package org.jadoube.ui.common;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Shows one page at a time. Each is made when it is first wanted, which keeps it out of the launch, and then kept. */
public final class PagesView<P> extends StackPane {
    private final Map<P, Node> made = new HashMap<>();

    public PagesView(ObservableValue<P> page, Function<P, Node> make) {
        setMinSize(0, 0);
        page.subscribe(shown -> {
            getChildren().setAll(made.computeIfAbsent(shown, make));
            focus();
        });
    }

    public PageView shown() {
        return (PageView) getChildren().get(0);
    }

    public void focus() {
        shown().focus();
    }
}
