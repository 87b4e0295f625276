package org.jadoube.ui.moves;

import static org.jadoube.ui.controls.Controls.limited;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.control.skin.TextInputControlSkin;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import org.controlsfx.control.textfield.CustomTextField;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Controls;

/**
 * Where moves are typed. The moves that fit show inside the field and Tab takes the first; a pop-up list would take
 * the Enter key for itself.
 */
public final class MoveField extends CustomTextField {
    private static final int LONGEST_MOVE = 40;

    private final Label offer = Controls.label("", "completions");

    private List<String> completions = List.of();

    /** The listener hears the text on Enter, and answers whether it was accepted. Refused text is typed over. */
    MoveField(Function<String, List<String>> completer, Predicate<String> onEnter) {
        setId("move-field");
        setPromptText(Words.of("common").say("field.prompt"));
        setAccessibleText(getPromptText());
        setRight(offer);
        offer.maxWidthProperty().bind(widthProperty().multiply(0.55));
        limited(LONGEST_MOVE, this);
        textProperty().addListener((property, old, text) -> {
            completions = completer.apply(text);
            offer.setText(String.join("  ", completions));
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::complete);
        // In an empty field, the space bar steps through the game.
        addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (event.getCharacter().equals(" ") && !isBeingEdited()) {
                event.consume();
            }
        });

        restCaretWhenIdle();
        setOnAction(event -> {
            if (getText().isBlank() || onEnter.test(getText().strip())) {
                clear();
            } else {
                selectAll();
            }
        });
    }

    /** A blinking caret keeps JavaFX's frame timer awake, and this field nearly always has the focus. */
    private void restCaretWhenIdle() {
        PauseTransition idle = new PauseTransition(Duration.seconds(4));
        idle.setOnFinished(event -> {
            if (getSkin() instanceof TextInputControlSkin<?> skin) {
                skin.setCaretAnimating(false);
            }
        });
        addEventFilter(InputEvent.ANY, event -> idle.playFromStart());
        focusedProperty().addListener((property, old, focused) -> idle.playFromStart());
    }

    private void complete(KeyEvent event) {
        if (event.getCode() == KeyCode.TAB
                && !event.isShiftDown()
                && !completions.isEmpty()
                && !completions.contains(getText())) {
            setText(completions.get(0));
            end();
            event.consume();
        }
    }

    /** Whether the arrow keys are needed for editing. */
    boolean isBeingEdited() {
        return isFocused() && getSelection().getLength() < getLength();
    }
}
