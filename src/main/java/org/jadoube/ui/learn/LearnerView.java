package org.jadoube.ui.learn;

import static org.jadoube.ui.common.Controls.limited;
import static org.jadoube.ui.common.Controls.named;
import static org.jadoube.ui.common.Controls.problem;
import static org.jadoube.ui.common.Controls.showIf;
import static org.jadoube.ui.common.Controls.wrapping;
import static org.jadoube.ui.learn.LearnControls.lessonButton;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.jadoube.people.Learners;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.learn.LearnModel.LearnerForm;
import org.kordamp.ikonli.feather.Feather;

/** The strip below the course's heading, in which a learner's name is asked for, or their removal confirmed. */
final class LearnerView extends HBox {
    private static final Words WORDS = Words.of("learn");

    LearnerView(LearnModel model, LearnController controller) {
        getStyleClass().add("learner-form");
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                controller.cancel.run();
            }
        });
        TextField field = named("learn-name", limited(Learners.LONGEST_NAME, new TextField()));
        Label label = new Label(WORDS.say("learner.name"));
        label.setLabelFor(field);
        Action save = new Action(WORDS, "save", () -> controller.name(field.getText())).icon(Feather.CHECK);
        field.setOnAction(event -> save.run());
        Button cancel = lessonButton(controller.cancel);
        model.form.subscribe(form -> {
            showIf(form != LearnerForm.NONE, this);
            field.setText(form == LearnerForm.RENAME ? model.learner().name() : "");
            getChildren()
                    .setAll(
                            form == LearnerForm.REMOVE
                                    ? List.of(
                                            wrapping(WORDS.say(
                                                    "learner.sure",
                                                    model.learner().name())),
                                            lessonButton(controller.remove, Styles.DANGER),
                                            cancel)
                                    : List.of(
                                            label,
                                            field,
                                            lessonButton(save, Styles.ACCENT),
                                            cancel,
                                            problem(model.nameFault)));
            (form == LearnerForm.REMOVE ? cancel : field).requestFocus();
        });
    }
}
