package org.jadoube.ui.games.list;

import static org.jadoube.ui.controls.Controls.label;

import java.util.List;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.textfield.CustomTextField;
import org.jadoube.library.search.KnownNames;
import org.jadoube.ui.common.Observables;

/** A field that offers a name from the file inside itself, which Down or a click takes. A pop-up list would take Enter. */
public final class CompletingField extends CustomTextField {
    private final Label offer = label("", "completions");
    private final ObservableValue<KnownNames> names;
    private List<String> completions = List.of();
    private int next;
    private boolean taking;

    public CompletingField(String id, String spoken, StringProperty value, ObservableValue<KnownNames> names) {
        this.names = names;
        setId(id);
        setAccessibleText(spoken);
        textProperty().bindBidirectional(value);
        setRight(offer);
        offer.maxWidthProperty().bind(widthProperty().multiply(0.55));
        offer.setCursor(Cursor.HAND);
        offer.setOnMouseClicked(event -> take());
        Observables.watch(this::complete, textProperty(), focusedProperty());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN && !completions.isEmpty()) {
                take();
                event.consume();
            }
        });
    }

    private void complete() {
        if (!taking) {
            completions = isFocused() ? names.getValue().completions(getText()) : List.of();
            next = 0;
        }
        offer.setText(
                completions.isEmpty() || completions.get(next).equals(getText()) ? "" : "↓ " + completions.get(next));
    }

    /** Taking one offers the next. */
    private void take() {
        if (!completions.isEmpty()) {
            String name = completions.get(next);
            next = (next + 1) % completions.size();
            taking = true;
            setText(name);
            complete();
            taking = false;
            end();
        }
    }
}
