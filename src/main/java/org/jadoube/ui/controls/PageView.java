package org.jadoube.ui.controls;

import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A view that fills the window beside the rail. */
public interface PageView {
    /** A screen's groups of items for each of the window's menus. */
    record Menus(List<List<Action>> game, List<List<Action>> edit, List<List<Action>> view) {
        public static final Menus NONE = new Menus(List.of(), List.of(), List.of());
    }

    /** Puts the focus where typing should go. */
    void focus();

    default ObservableValue<Menus> menus() {
        return new SimpleObjectProperty<>(Menus.NONE);
    }
}
