package org.jadoube.ui.shell;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jadoube.store.OperatingSystem;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.Zoom;
import org.jadoube.ui.moves.MoveField;
import org.jspecify.annotations.Nullable;

/** The menu bar, and the keys of its items where JavaFX alone would lose them or run them twice. */
final class MenusView extends MenuBar {
    private static final Words WORDS = Words.of("shell");

    /** It holds text at 200%, so that the board below never has to give way. */
    private static final double PIXELS = 36;

    /** What the keys 1 to 5 type on an AZERTY keyboard. JavaFX on Linux does not know them as digits. */
    private static final String AZERTY_DIGITS = "&é\"'(";

    private static final long ECHO_NANOS = 400_000_000;

    /** A key that something in the window has used, and when. */
    private record UsedKey(KeyEvent press, long nanos) {}

    private final boolean ownedBySystem;
    private @Nullable UsedKey used;

    /** On macOS the menus are at the top of the screen, and this bar is empty. */
    MenusView(Scene scene, OperatingSystem system) {
        ownedBySystem = system == OperatingSystem.MAC;
        setUseSystemMenuBar(true);
        for (String name : List.of("game", "edit", "view", "help")) {
            getMenus().add(new Menu(WORDS.say("menu." + name)));
        }
        // JavaFX gives the arrow keys to any menu that the pointer has crossed, even a closed one.
        addEventFilter(MouseEvent.MOUSE_ENTERED_TARGET, event -> {
            if (getMenus().stream().noneMatch(Menu::isShowing)) {
                event.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        // A key that comes all the way back is unused.
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> used = null);
    }

    void scale(Zoom zoom) {
        double height = ownedBySystem ? 0 : Math.ceil(PIXELS * zoom.factor);
        setMinHeight(height);
        setPrefHeight(height);
    }

    /** One menu's items, to be given to {@link #fill} as often as needed. */
    List<MenuItem> items(List<List<Action>> groups) {
        List<MenuItem> items = ActionControls.menuItems(groups);
        withInner(items)
                .filter(item -> ownedBySystem && item.getAccelerator() != null)
                .forEach(this::ignoreEcho);
        return items;
    }

    void fill(List<List<MenuItem>> items) {
        // All at once, or a key that moves to an earlier menu is unregistered when the later one is cleared.
        getMenus().forEach(menu -> menu.getItems().clear());
        IntStream.range(0, items.size())
                .forEach(menu -> getMenus().get(menu).getItems().addAll(items.get(menu)));
    }

    /** Read from the menus, so that Help's list cannot fall out of date. */
    Map<String, String> keys() {
        Map<String, String> keys = new LinkedHashMap<>();
        itemsWithKeys()
                .forEach(item -> keys.put(
                        item.getAccelerator().getDisplayText(), item.getText().replace("…", "")));
        return keys;
    }

    private Stream<MenuItem> itemsWithKeys() {
        return getMenus().stream()
                .flatMap(menu -> withInner(menu.getItems()))
                .filter(item -> item.getAccelerator() != null);
    }

    private static Stream<MenuItem> withInner(List<MenuItem> items) {
        return items.stream().flatMap(item -> item instanceof Menu inner ? inner.getItems().stream() : Stream.of(item));
    }

    /**
     * The move field nearly always has the focus, but undo, copy and paste there are meant for the game. And a
     * scroll pane would keep the page keys to itself.
     */
    private void pressed(KeyEvent event) {
        used = null;
        Optional<KeyEvent> digit = asDigit(event);
        if (digit.isPresent()
                || (event.getTarget() instanceof MoveField && event.isShortcutDown())
                || event.getCode() == KeyCode.PAGE_UP
                || event.getCode() == KeyCode.PAGE_DOWN) {
            itemsWithKeys()
                    .filter(item -> !item.isDisable() && item.getAccelerator().match(digit.orElse(event)))
                    .findFirst()
                    .ifPresent(item -> {
                        event.consume();
                        item.fire();
                    });
        }
        used = new UsedKey(event, System.nanoTime());
    }

    /** The same press on a keyboard whose digits need no Shift. */
    private static Optional<KeyEvent> asDigit(KeyEvent event) {
        int index = event.getText().length() == 1
                ? (event.isShiftDown() ? "12345" : AZERTY_DIGITS).indexOf(event.getText())
                : -1;
        return index < 0 || !event.isControlDown() || event.isAltDown()
                ? Optional.empty()
                : Optional.of(new KeyEvent(
                        KeyEvent.KEY_PRESSED,
                        "",
                        "",
                        KeyCode.valueOf("DIGIT" + (index + 1)),
                        false,
                        true,
                        false,
                        false));
    }

    /** macOS gives its menus even a key that the window has used (JDK-8087863), so pasting text would paste a game too. */
    private void ignoreEcho(MenuItem item) {
        EventHandler<ActionEvent> work = item.getOnAction();
        item.setOnAction(event -> {
            UsedKey last = used;
            used = null;
            if (last == null
                    || !item.getAccelerator().match(last.press())
                    || System.nanoTime() - last.nanos() > ECHO_NANOS) {
                work.handle(event);
            } else if (item instanceof CheckMenuItem check) {
                check.setSelected(!check.isSelected());
            }
        });
    }
}
