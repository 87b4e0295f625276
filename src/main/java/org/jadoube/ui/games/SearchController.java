package org.jadoube.ui.games;

import javafx.scene.control.ButtonType;
import org.jadoube.ui.controls.Dialogs;
import org.jspecify.annotations.Nullable;

/** The buttons of the search form; its fields are bound to the model. */
record SearchController(SearchModel model) {
    void closed(@Nullable ButtonType button) {
        model.close(button != null && !button.equals(Dialogs.CANCEL));
    }
}
