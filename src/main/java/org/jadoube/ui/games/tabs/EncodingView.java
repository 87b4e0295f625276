package org.jadoube.ui.games.tabs;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.menuButton;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jadoube.pgn.input.EncodingGuess;
import org.jadoube.text.LibraryText;
import org.jadoube.text.Words;

/** Asks which spelling of a file's names is right, for as long as its encoding is only a guess. */
public final class EncodingView extends VBox {
    private static final Words WORDS = Words.of("games");

    private static final int MAX_CHOICES = 4;

    public EncodingView(FileController controller) {
        setId("encoding-question");
        getStyleClass().add("encoding-question");
        FlowPane choices = flow();
        getChildren().addAll(wrapping(WORDS.say("encoding.question")), choices);
        showWhile(controller.guess.map(guess -> true), this);
        controller.guess.subscribe(guess -> {
            choices.getChildren().clear();
            if (guess != null) {
                guess.previews().stream()
                        .limit(MAX_CHOICES)
                        .forEach(preview -> choices.getChildren().add(choice(controller, preview)));
                choices.getChildren().add(styled(menuButton(controller.otherEncodings), Styles.FLAT));
            }
        });
    }

    private static Button choice(FileController controller, EncodingGuess.Preview preview) {
        Button button = button(controller.readAs(preview), "encoding-choice");
        button.setGraphic(label(LibraryText.encoding(preview.charset()), Styles.TEXT_SMALL, Styles.TEXT_MUTED));
        button.setContentDisplay(ContentDisplay.BOTTOM);
        button.setMnemonicParsing(false);
        return button;
    }
}
