package org.jadoube.ui.games.replay;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.Controls.choice;
import static org.jadoube.ui.controls.Controls.field;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.limited;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import org.jadoube.game.Result;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.Dialogs;
import org.jadoube.ui.games.list.CompletingField;
import org.jadoube.ui.games.list.FieldsView;

/** The dialog with a game's details. */
public final class TagsView extends FieldsView {
    private static final Words WORDS = Words.of("games");
    private static final int LONGEST_VALUE = 1_000;

    public TagsView(TagsModel model, TagsController controller) {
        super(WORDS.say("tags.title"), Dialogs.ok(), controller::closed);
        model.fields.forEach(tag -> addTag(model, tag));
        model.fields.subscribe(() -> addTag(model, model.fields.get(model.fields.size() - 1)));
        Action add = controller.add(row -> {
            controls.get(row).requestFocus();
            scroll.layout();
            scroll.setVvalue(row / (model.fields.size() - 1.0));
        });
        TextField name = field("tag-name", WORDS.say("tags.new"), model.newName);
        name.setPrefColumnCount(18);
        name.setPromptText(WORDS.say("tags.new"));
        name.setTextFormatter(new TextFormatter<String>(
                change -> change.getControlNewText().matches("([A-Za-z]\\w{0,39})?") ? change : null));
        name.setOnAction(event -> add.run());
        addBelow(flow(name, button(add)), wrapping(WORDS.say("tags.hint"), Styles.TEXT_MUTED, Styles.TEXT_SMALL));
    }

    private void addTag(TagsModel model, TagsModel.TagField tag) {
        String id = "tag-" + tag.field().name();
        String name = WORDS.has("tag." + tag.field().name())
                ? WORDS.say("tag." + tag.field().name())
                : tag.field().name();
        if (!tag.field().choices().isEmpty()) {
            addRow(
                    name,
                    choice(
                            id,
                            tag.field().choices(),
                            mark -> Result.ofMark(mark)
                                    .map(known -> WORDS.name("result", known))
                                    .orElse(mark),
                            tag.value()));
            return;
        }
        TextField field = model.names(tag)
                .<TextField>map(names -> new CompletingField(id, name, tag.value(), names))
                .orElseGet(() -> field(id, name, tag.value()));
        if (WORDS.has("tag.prompt." + tag.field().name())) {
            field.setPromptText(WORDS.say("tag.prompt." + tag.field().name()));
        }
        addRow(name, checked(limited(LONGEST_VALUE, field), tag.problem()));
    }
}
