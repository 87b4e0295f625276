package org.jadoube.ui.controls;

import java.util.List;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.TextField;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jadoube.store.OperatingSystem;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** Shows dialogs over the window. */
public final class Dialogs {
    private static final double MARGIN = 24;

    private Dialogs() {}

    public static ButtonType ok() {
        return new ButtonType(Words.of("common").say("dialog.ok"), ButtonBar.ButtonData.OK_DONE);
    }

    public static ButtonType cancel() {
        return new ButtonType(Words.of("common").say("dialog.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE);
    }

    /** Whether a dialog was closed with the button that accepts it. */
    public static boolean accepts(@Nullable ButtonType pressed) {
        return pressed != null && !pressed.getButtonData().isCancelButton();
    }

    /** With the window's styles and text size, and no larger than it. The window takes no input meanwhile. */
    public static void showOver(Window window, Dialog<?> dialog) {
        DialogPane pane = dialog.getDialogPane();
        Scene under = window.getScene();
        dialog.initOwner(window);
        pane.getStylesheets().setAll(under.getStylesheets());
        pane.getStyleClass().addAll(under.getRoot().getStyleClass());
        pane.setStyle(under.getRoot().getStyle());
        pane.applyCss();
        double width = Math.min(pane.prefWidth(-1), under.getWidth() - MARGIN);
        pane.setPrefSize(width, Math.min(pane.prefHeight(width), under.getHeight() - MARGIN));

        if (OperatingSystem.local() == OperatingSystem.LINUX) {
            // There JavaFX blocks a window by fixing its size, which makes window managers un-maximise it.
            dialog.initModality(Modality.NONE);
            Stage own = (Stage) pane.getScene().getWindow();
            holdInput(own);
            // On X11 a dialog is first laid out with no height, and now and then would stay so.
            pane.setMinSize(0, dialog.isResizable() ? 0 : Region.USE_PREF_SIZE);
            own.setMinHeight(pane.getPrefHeight() + under.getY());
        }
        dialog.show();
    }

    /** Lets Esc close a dialog from its text fields too. A field with a formatter would keep that key to itself. */
    public static void closeOnEscape(Dialog<?> dialog, Node content) {
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && event.getTarget() instanceof TextField) {
                dialog.close();
            }
        });
    }

    /** Until the dialog closes, whatever is aimed at a window under it brings the dialog forward instead. */
    private static void holdInput(Window dialog) {
        List<Window> under =
                Window.getWindows().stream().filter(Stage.class::isInstance).toList();
        EventHandler<Event> hold = event -> {
            if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED)
                    || event.getEventType().equals(KeyEvent.KEY_PRESSED)
                    || event instanceof WindowEvent) {
                dialog.requestFocus();
            }
            // A button that was down when the dialog opened must still come up.
            if (!event.getEventType().equals(MouseEvent.MOUSE_RELEASED)
                    && !event.getEventType().equals(MouseEvent.MOUSE_EXITED_TARGET)) {
                event.consume();
            }
        };
        for (Window window : under) {
            window.addEventFilter(InputEvent.ANY, hold);
            window.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, hold);
            dialog.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
                window.removeEventFilter(InputEvent.ANY, hold);
                window.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, hold);
            });
        }
    }
}
