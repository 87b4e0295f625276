package org.jadoube.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jadoube.store.OperatingSystem;
import org.jadoube.ui.ControlsTest;
import org.jadoube.ui.controls.Action;
import org.junit.jupiter.api.Test;

/** macOS gives its menus every key after the window has had it. The test does so in its place. */
class MacMenusTest extends ControlsTest {
    private final AtomicInteger pasted = new AtomicInteger();
    private final BooleanProperty back = new SimpleBooleanProperty();
    private final TextField field = new TextField();
    private final Button button = new Button();
    private List<MenuItem> items;

    @Override
    protected void start(Stage stage) {
        show(stage, new VBox(field, button), 300);
        MenusView menus = new MenusView(stage.getScene(), OperatingSystem.MAC);
        items = menus.items(List.of(List.of(
                new Action("paste", "Paste", pasted::incrementAndGet).shortcut("Ctrl+Meta+V"),
                new Action("back", "Back", () -> back.set(!back.get()))
                        .checked(back)
                        .shortcut("Page Up"))));
        menus.fill(List.of(items));
        field.addEventHandler(KeyEvent.KEY_PRESSED, KeyEvent::consume);
    }

    private void press(Node target, KeyCode code, MenuItem item) {
        boolean held = code.isLetterKey();
        interact(() -> {
            target.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, false, held, false, held));
            if (item instanceof CheckMenuItem check) {
                check.setSelected(!check.isSelected());
            }
            item.fire();
        });
    }

    @Test
    void aKeyThatAFieldHasUsedDoesNothingMore() {
        press(field, KeyCode.V, items.get(0));
        assertThat(pasted).hasValue(0);
        interact(items.get(0)::fire);
        assertThat(pasted).hasValue(1);
    }

    @Test
    void anUnusedKeyRunsItsItem() {
        press(button, KeyCode.V, items.get(0));
        assertThat(pasted).hasValue(1);
    }

    @Test
    void aKeyThatTheWindowPassesOnRunsItsItemOnce() {
        press(field, KeyCode.PAGE_UP, items.get(1));
        assertThat(back.get()).isTrue();
        assertThat(((CheckMenuItem) items.get(1)).isSelected()).isTrue();
    }
}
