package org.jadoube.ui.common;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.fitted;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.revealSoon;
import static org.jadoube.ui.controls.Controls.setOrHide;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleAttribute;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jadoube.ui.art.PictureView;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The one way in which a remark is drawn. The icon repeats what the colour says. */
public final class MessageView extends HBox {
    private final FontIcon icon = new FontIcon();
    private final Label title = named("message-title", wrapping("", "message-title"));
    private final Label text = named("message", wrapping("", "message-text"));
    private final FlowPane buttons = flow();

    public MessageView(ObservableValue<Message> message) {
        getStyleClass().add("message");
        getChildren().addAll(icon, grown(new VBox(4, title, text, buttons)));
        message.subscribe(shown -> Optional.ofNullable(shown).ifPresent(this::show));
    }

    private void show(Message message) {
        for (Tone each : Tone.values()) {
            pseudoClassStateChanged(PseudoClass.getPseudoClass(Words.id(each)), each == message.tone());
        }
        icon.setIconCode(
                switch (message.tone()) {
                    case PLAIN -> Feather.INFO;
                    case REFUSAL -> Feather.SLASH;
                    case HINT -> Feather.HELP_CIRCLE;
                    case ADVICE -> Feather.MESSAGE_CIRCLE;
                    case SUCCESS -> Feather.CHECK_CIRCLE;
                    case ENDING, VICTORY -> Feather.AWARD;
                });
        Picture picture = message.picture();
        showIf(picture == null, icon);
        title.setGraphic(picture == null ? null : new PictureView(picture));
        pseudoClassStateChanged(PseudoClass.getPseudoClass("pictured"), picture != null);
        setOrHide(title, message.heading());
        setOrHide(text, message.remark().sentence());
        showIf(!message.actions().isEmpty(), buttons);
        buttons.getChildren()
                .setAll(message.actions().stream()
                        .map(action -> fitted(button(action), buttons))
                        .toList());
        buttons.getChildren().stream().findFirst().ifPresent(first -> styled(first, Styles.ACCENT));
        setAccessibleText((title.getText() + " " + text.getText()).strip());
        if (message.tone() != Tone.PLAIN) {
            text.notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
            revealSoon(this);
        }
    }

    // A message is never cut short: the list above it gives way instead.
    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }
}
