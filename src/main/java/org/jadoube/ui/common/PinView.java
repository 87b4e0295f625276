package org.jadoube.ui.common;

import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jadoube.people.Pin;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Dialogs;

/** The dialog in which the PIN is typed, or chosen. */
public final class PinView extends Dialog<ButtonType> {
    private static final Words WORDS = Words.of("week");

    public PinView(PinModel model, PinModel.Form form, PinController controller) {
        boolean choosing = form instanceof PinModel.Choosing;
        PasswordField pin = secret("pin", WORDS.say("pin.field"));
        PasswordField again = secret("pin-again", WORDS.say("pin.again"));
        Label problem = named("pin-problem", wrapping("", Styles.DANGER, "form-problem"));
        showIf(choosing, again);
        setTitle(WORDS.say("pin.title"));
        getDialogPane()
                .setContent(styled(
                        new VBox(
                                wrapping(
                                        choosing
                                                ? WORDS.say("pin.new", "least", Pin.SHORTEST, "most", Pin.LONGEST)
                                                : WORDS.say("pin.ask")),
                                pin,
                                again,
                                problem),
                        "dialog-page",
                        "pin-form"));
        ButtonType ok = Dialogs.ok();
        getDialogPane().getButtonTypes().addAll(Dialogs.cancel(), ok);
        named("pin-ok", getDialogPane().lookupButton(ok)).addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            controller.submit(pin.getText(), again.getText());
        });
        Subscription following = model.problem
                .subscribe((old, why) -> {
                    problem.setText(why);
                    pin.requestFocus();
                    pin.selectAll();
                })
                .and(model.form.subscribe((old, now) -> close()));
        setOnShown(event -> Platform.runLater(pin::requestFocus));
        setOnHidden(event -> {
            following.unsubscribe();
            controller.closed(form);
        });
    }

    private static PasswordField secret(String id, String name) {
        PasswordField field = named(id, new PasswordField());
        field.setPromptText(name);
        field.setAccessibleText(name);
        return field;
    }
}
