package org.jadoube.ui.controls;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Shows one page at a time. Each is made when it is first wanted, which keeps it out of the launch, and then kept. */
public final class PagesView<P> extends StackPane {
    private final Map<P, Node> made = new HashMap<>();
    private final ObjectProperty<PageView> showing = new SimpleObjectProperty<>();

    public PagesView(ObservableValue<P> page, Function<P, Node> make) {
        setMinSize(0, 0);
        page.subscribe(shown -> {
            Node node = made.computeIfAbsent(shown, make);
            getChildren().setAll(node);
            showing.set((PageView) node);
            focus();
        });
    }

    public ObservableValue<PageView> shown() {
        return showing;
    }

    public void focus() {
        showing.get().focus();
    }
}
