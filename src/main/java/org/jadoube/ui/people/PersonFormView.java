package org.jadoube.ui.people;

import static org.jadoube.ui.controls.Controls.field;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.problem;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.people.Face;
import org.jadoube.text.Words;
import org.jadoube.ui.controls.ActionControls;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.FormView;

/** A field for a name, and the faces to choose from. */
public final class PersonFormView extends VBox implements FormView {
    private static final Words WORDS = Words.of("people");

    private final PersonFormController controller;
    private final TextField name;

    public PersonFormView(PersonFormModel model, PersonFormController controller) {
        this.controller = controller;
        getStyleClass().addAll("dialog-page", "person-form");
        name = field("person-form-name", WORDS.say("form.name"), model.name);
        ColumnsPane faces = new ColumnsPane(4);
        Stream.of(Face.values())
                .forEach(
                        face -> faces.getChildren().add(ActionControls.toggle(controller.choose(face), "face-choice")));
        getChildren()
                .addAll(
                        row(whole(label(WORDS.say("form.name"), Styles.TEXT_BOLD)), grown(name)),
                        styled(
                                new StackPane(
                                        showWhile(
                                                model.problem.isEmpty(),
                                                wrapping(WORDS.say("form.hint"), Styles.TEXT_MUTED)),
                                        named("person-form-problem", problem(model.problem))),
                                "form-problem"),
                        faces);
    }

    @Override
    public boolean save() {
        boolean saved = controller.save();
        focus();
        return saved;
    }

    @Override
    public void focus() {
        name.requestFocus();
    }
}
