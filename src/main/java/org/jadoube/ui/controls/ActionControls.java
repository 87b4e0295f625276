package org.jadoube.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import org.jadoube.ui.art.PictureView;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the buttons and menu items of actions. */
public final class ActionControls {
    private static final double MENU_PICTURE = 28;

    private ActionControls() {}

    /** With its text, and its icon if it has one. */
    public static Button button(Action action, String... styleClasses) {
        return dressed(new Button(), action, styleClasses);
    }

    /** With its icon alone; the text is its tooltip, and what a screen reader says. */
    public static Button iconButton(Action action) {
        Button button = button(action, Styles.BUTTON_ICON, Styles.FLAT);
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        return tipped(action, button);
    }

    /** A switch with its icon alone. */
    public static ToggleButton iconToggle(Action action) {
        ToggleButton button = toggle(action, "icon-toggle");
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        return tipped(action, button);
    }

    /** A button that shows a short word, and has the action's whole text as its tooltip. */
    public static Button worded(Action action, String word, String... styleClasses) {
        Button button = button(action, styleClasses);
        button.textProperty().unbind();
        button.setText(word);
        return tipped(action, button);
    }

    /** With its picture or icon above a short word; the whole text is its tooltip. */
    public static ButtonBase tile(Action action, String word) {
        ButtonBase button =
                action.checked == null ? button(action, "action-tile", Styles.FLAT) : toggle(action, "action-tile");
        button.textProperty().unbind();
        button.setText(word);
        return tipped(action, button);
    }

    /** With its picture or icon above its text. */
    public static Button tile(Action action) {
        return tipped(action, button(action, "action-tile", Styles.FLAT));
    }

    /** Buttons and switches that wrap onto more lines, and follow a changing list. */
    public static FlowPane chips(ObservableValue<List<Action>> actions) {
        FlowPane chips = Controls.flow();
        actions.subscribe(all -> chips.getChildren()
                .setAll(all.stream()
                        .map(action -> Controls.fitted(
                                action.submenu != null
                                        ? Controls.styled(menuButton(action), "chip")
                                        : action.checked == null ? button(action, "chip") : toggle(action, "chip"),
                                chips))
                        .toList()));
        return chips;
    }

    /** A small button that opens a menu, whose groups of items are made only then. */
    public static Button moreButton(String id, String text, Supplier<List<List<Action>>> groups) {
        Button button = iconButton(new Action(id, text, () -> {}).icon(Feather.MORE_HORIZONTAL));
        button.setOnAction(event -> new ContextMenu(menuItems(groups.get()).toArray(MenuItem[]::new))
                .show(button, javafx.geometry.Side.BOTTOM, 0, 0));
        return button;
    }

    /** A button that opens a submenu's items. */
    public static MenuButton menuButton(Action action) {
        MenuButton button = dressed(new MenuButton(), action);
        Objects.requireNonNull(action.submenu)
                .subscribe(actions -> button.getItems().setAll(menuItems(List.of(actions))));
        return button;
    }

    private static <T extends ButtonBase> T tipped(Action action, T button) {
        // A tooltip is a window of its own, too costly to make before anyone points here.
        button.addEventFilter(
                MouseEvent.MOUSE_ENTERED,
                event -> button.setTooltip(new Tooltip(action.text()
                        + (action.shortcut.isEmpty()
                                ? ""
                                : "  ("
                                        + KeyCombination.valueOf(action.shortcut)
                                                .getDisplayText() + ")"))));
        return button;
    }

    public static ToggleButton toggle(Action action, String... styleClasses) {
        ToggleButton button = dressed(new ToggleButton(), action, styleClasses);
        button.setOnAction(event -> run(action, button.selectedProperty()));
        Objects.requireNonNull(action.checked).subscribe(button::setSelected);
        return button;
    }

    /** The items of a submenu that never changes. */
    public static MenuItem[] subItems(Action action) {
        return menuItems(List.of(Objects.requireNonNull(action.submenu).getValue()))
                .toArray(MenuItem[]::new);
    }

    /** Groups of items, with a line between each two. */
    public static List<MenuItem> menuItems(List<List<Action>> groups) {
        return groups.stream()
                .filter(group -> !group.isEmpty())
                .flatMap(group -> Stream.concat(
                        Stream.of(new SeparatorMenuItem()), group.stream().map(ActionControls::menuItem)))
                .skip(1)
                .toList();
    }

    private static MenuItem menuItem(Action action) {
        MenuItem item =
                action.submenu != null ? new Menu() : action.checked != null ? new CheckMenuItem() : new MenuItem();
        item.setId("menu-" + action.id);
        item.setMnemonicParsing(false);
        if (action.picture != null) {
            // A menu measures its rows before they are styled.
            PictureView picture = new PictureView(action.picture);
            picture.setMinSize(MENU_PICTURE, MENU_PICTURE);
            item.setGraphic(picture);
        }
        item.textProperty().bind(action.text);
        item.disableProperty().bind(action.enabled.map(enabled -> !enabled));
        item.setAccelerator(action.shortcut.isEmpty() ? null : KeyCombination.valueOf(action.shortcut));
        item.setOnAction(event -> action.run());
        if (item instanceof Menu menu && action.submenu != null) {
            action.submenu.subscribe(actions -> menu.getItems().setAll(menuItems(List.of(actions))));
        } else if (item instanceof CheckMenuItem check && action.checked != null) {
            item.setOnAction(event -> run(action, check.selectedProperty()));
            action.checked.subscribe(check::setSelected);
        }
        return item;
    }

    /** The control has switched itself, but must show what the model made of the gesture. */
    private static void run(Action action, BooleanProperty selected) {
        action.run();
        selected.set(Objects.requireNonNull(action.checked).getValue());
    }

    private static <T extends ButtonBase> T dressed(T button, Action action, String... styleClasses) {
        button.setId(action.id);
        button.setMnemonicParsing(false);
        button.textProperty().bind(action.text);
        button.disableProperty().bind(action.enabled.map(enabled -> !enabled));
        button.setOnAction(event -> action.run());
        if (action.picture != null) {
            button.setGraphic(new PictureView(action.picture));
        } else if (action.icon != null) {
            action.icon.subscribe(icon -> button.setGraphic(new FontIcon(icon)));
            button.getStyleClass().add("with-icon");
        } else {
            button.getStyleClass().add("words-only");
        }
        return Controls.styled(button, styleClasses);
    }
}
