package org.jadoube.ui.controls;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.StackPane;

/** Shows one page at a time. Each is made when it is first wanted, which keeps it out of the launch, and then kept. */
public final class PagesView<P> extends StackPane {
    private final Function<P, Node> make;
    private final Map<P, Node> made = new HashMap<>();
    private final Deque<P> ahead = new ArrayDeque<>();
    private final Set<Node> styled = new HashSet<>();
    private final ObjectProperty<PageView> showing = new SimpleObjectProperty<>();

    public PagesView(ObservableValue<P> page, Function<P, Node> make) {
        this.make = make;
        setMinSize(0, 0);
        getStyleClass().add("pages");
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

    /** Names the pages that are slow enough to be worth making before they are wanted. */
    public void prepareAhead(List<P> pages) {
        ahead.addAll(pages);
    }

    /** Does one short step of making those pages, and the pages inside them. Returns whether there was one to do. */
    public boolean prepareNext() {
        for (; !ahead.isEmpty(); ahead.remove()) {
            Node page = made.get(ahead.element());
            if (page == null) {
                made.put(ahead.element(), make.apply(ahead.element()));
                return true;
            }
            if (getChildren().contains(page) ? prepareInside(page) : prepareUnseen(page)) {
                return true;
            }
        }
        return false;
    }

    /** A control gets its skin only in a scene, so the page joins it and leaves again before anything is drawn. */
    private boolean prepareUnseen(Node page) {
        page.setManaged(false);
        getChildren().add(page);
        try {
            page.applyCss();
            page.resize(getWidth(), getHeight());
            ((Parent) page).layout();

            PageStyles.keep(getScene());
            return styled.add(page) || prepareInside(page);
        } finally {
            getChildren().remove(page);
            page.setManaged(true);
        }
    }

    private static boolean prepareInside(Node page) {
        return page.lookup(".pages") instanceof PagesView<?> inner && inner.prepareNext();
    }
}
