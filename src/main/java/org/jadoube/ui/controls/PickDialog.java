package org.jadoube.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.VBox;
import org.jadoube.library.search.KnownNames;
import org.jadoube.text.Words;
import org.jadoube.ui.art.PictureView;
import org.jspecify.annotations.Nullable;

/** A long list of actions with a field that narrows it. Enter or a click picks one. */
public final class PickDialog extends Dialog<Action> {
    private static final Words WORDS = Words.of("common");

    public PickDialog(String title, List<Action> choices) {
        setTitle(title);
        setResizable(true);
        TextField field = Controls.named("pick-filter", new TextField());
        field.setPromptText(WORDS.say("pick.prompt"));
        field.setAccessibleText(WORDS.say("pick.prompt"));
        ListView<Action> list = Controls.named("pick-list", Controls.grown(new ListView<>()));
        list.setAccessibleText(title);
        list.setPlaceholder(Controls.label(WORDS.say("pick.none"), Styles.TEXT_MUTED));
        list.setCellFactory(unused -> new ChoiceCell());
        field.textProperty().subscribe(typed -> {
            Predicate<String> matches = KnownNames.startingWith(typed);
            list.getItems()
                    .setAll(choices.stream()
                            .filter(choice -> matches.test(choice.text()))
                            .toList());
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
        VBox content = Controls.styled(new VBox(8, field, list), "pick");
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && !list.getItems().isEmpty()) {
                setResult(list.getSelectionModel().getSelectedItem());
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE) {
                close();
            } else if (event.getCode() == KeyCode.DOWN && field.isFocused()) {
                list.requestFocus();
            }
        });
        getDialogPane().setContent(content);
        getDialogPane().getButtonTypes().add(Dialogs.cancel());
        setResultConverter(cancel -> null);
        setOnShown(event -> Platform.runLater(field::requestFocus));
    }

    private final class ChoiceCell extends ListCell<Action> {
        ChoiceCell() {
            setOnMouseClicked(event -> {
                if (!isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                    setResult(getItem());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Action choice, boolean empty) {
            super.updateItem(choice, empty);
            setText(choice == null ? null : choice.text());
            setGraphic(choice == null || choice.picture == null ? null : new PictureView(choice.picture));
        }
    }
}
