package org.jadoube.ui;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Presses Tab all the way round a scene, to find the controls that a keyboard cannot reach. */
public final class TabInspector {
    private TabInspector() {}

    public static List<Node> unreached(Scene scene) {
        Node first = scene.getFocusOwner();
        Set<Node> reached = new HashSet<>();
        // A field may take one press to complete its text.
        for (int repeats = 0; repeats < 4; repeats += reached.add(scene.getFocusOwner()) ? 0 : 1) {
            Event.fireEvent(
                    scene.getFocusOwner(),
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, false, false, false));
        }
        first.requestFocus();
        return controls(scene.getRoot())
                .filter(control -> group(control).noneMatch(reached::contains))
                .toList();
    }

    /** The arrow keys move within a group. */
    private static Stream<?> group(Node control) {
        return control instanceof ToggleButton toggle && toggle.getToggleGroup() != null
                ? toggle.getToggleGroup().getToggles().stream()
                : Stream.of(control);
    }

    private static Stream<Node> controls(Node node) {
        if (!node.isVisible() || node.isDisabled() || node instanceof MenuBar) {
            return Stream.empty();
        }
        if (node instanceof ButtonBase
                || node instanceof TextInputControl
                || node instanceof ChoiceBox
                || node instanceof ComboBoxBase
                || node instanceof Slider
                || node instanceof ListView
                || node instanceof TableView
                || node.getStyleClass().contains("board")) {
            return Stream.of(node);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(TabInspector::controls)
                : Stream.empty();
    }
}
