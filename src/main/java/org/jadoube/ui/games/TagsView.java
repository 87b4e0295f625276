package org.jadoube.ui.games;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.Controls.choice;
import static org.jadoube.ui.common.Controls.field;
import static org.jadoube.ui.common.Controls.flow;
import static org.jadoube.ui.common.Controls.grown;
import static org.jadoube.ui.common.Controls.label;
import static org.jadoube.ui.common.Controls.limited;
import static org.jadoube.ui.common.Controls.resource;
import static org.jadoube.ui.common.Controls.row;
import static org.jadoube.ui.common.Controls.scrolling;
import static org.jadoube.ui.common.Controls.styled;
import static org.jadoube.ui.common.Controls.whole;
import static org.jadoube.ui.common.Controls.wrapping;

import atlantafx.base.theme.Styles;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Control;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jadoube.game.Result;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;

/** The dialog with a game's details. */
final class TagsView extends Dialog<ButtonType> {
    private static final Words WORDS = Words.of("games");
    private static final int LONGEST_VALUE = 1_000;

    private final GridPane form = styled(new GridPane(), "form", "tags-form");

    TagsView(TagsModel model, TagsController controller) {
        setTitle(WORDS.say("tags.title"));
        setResizable(true);
        model.fields.forEach(this::addRow);
        model.fields.subscribe(() -> addRow(model.fields.get(model.fields.size() - 1)));
        ScrollPane scroll = grown(styled(scrolling(form), "tags-scroll"));
        Action add = controller.add(row -> {
            form.getChildren().get(2 * row + 1).requestFocus();
            scroll.layout();
            scroll.setVvalue(row / (model.fields.size() - 1.0));
        });
        TextField name = field("tag-name", WORDS.say("tags.new"), model.newName);
        name.setPrefColumnCount(18);
        name.setPromptText(WORDS.say("tags.new"));
        name.setTextFormatter(new TextFormatter<String>(
                change -> change.getControlNewText().matches("([A-Za-z]\\w{0,39})?") ? change : null));
        name.setOnAction(event -> add.run());
        VBox content = styled(
                new VBox(
                        10,
                        scroll,
                        flow(name, button(add)),
                        wrapping(WORDS.say("tags.hint"), Styles.TEXT_MUTED, Styles.TEXT_SMALL)),
                "tags");
        content.getStylesheets().add(resource("games/games.css"));
        // A field with a formatter would keep Esc to itself.
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && event.getTarget() instanceof TextField) {
                close();
            }
        });
        getDialogPane().setContent(content);
        getDialogPane().getButtonTypes().addAll(ButtonType.CANCEL, ButtonType.OK);
        setOnShown(event -> form.getChildren().get(1).requestFocus());
        setOnHidden(event -> controller.closed(getResult()));
    }

    private void addRow(TagsModel.TagField tag) {
        Label label = new Label(WORDS.has("tag." + tag.name()) ? WORDS.say("tag." + tag.name()) : tag.name());
        Control control = tag.choices().isEmpty()
                ? limited(LONGEST_VALUE, field("tag-" + tag.name(), label.getText(), tag.value()))
                : choice(
                        "tag-" + tag.name(),
                        tag.choices(),
                        mark -> Result.ofMark(mark)
                                .map(known -> WORDS.name("result", known))
                                .orElse(mark),
                        tag.value());
        if (control instanceof TextField field && WORDS.has("tag.prompt." + tag.name())) {
            field.setPromptText(WORDS.say("tag.prompt." + tag.name()));
        }
        label.setLabelFor(control);
        GridPane.setHgrow(control, Priority.ALWAYS);
        form.addRow(form.getRowCount(), whole(label), control);
    }
}
