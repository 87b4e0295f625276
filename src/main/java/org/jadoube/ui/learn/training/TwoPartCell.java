package org.jadoube.ui.learn.training;

import static org.jadoube.ui.controls.Controls.label;

import atlantafx.base.theme.Styles;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A row of a list: what matters, and under it in grey the game that it comes from. */
final class TwoPartCell<T> extends ListCell<T> {
    private final Function<T, String> main;
    private final Function<T, String> aside;
    private final Label first = label("");
    private final Label second = label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final VBox both = new VBox(first, second);

    TwoPartCell(Function<T, String> main, Function<T, String> aside) {
        this.main = main;
        this.aside = aside;
        getStyleClass().add("two-part");
        // Or a long row would widen the list.
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(item == null ? null : both);
        if (item != null) {
            first.setText(main.apply(item));
            second.setText(aside.apply(item));
            setAccessibleText(first.getText() + " " + second.getText());
        }
    }
}
