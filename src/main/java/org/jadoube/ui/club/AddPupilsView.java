package org.jadoube.ui.club;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.chips;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.field;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.limited;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.spacer;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jadoube.club.ClassList;
import org.jadoube.club.Pupils;
import org.jadoube.text.Words;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Controls;
import org.jadoube.ui.controls.GridView;
import org.jadoube.ui.controls.PageView;

/** The list as it is typed or pasted, beside what is understood of it. */
final class AddPupilsView extends VBox implements PageView {
    private static final Words WORDS = ClubModel.WORDS;

    private final TextArea text = named("pupil-list", grown(new TextArea()));

    AddPupilsView(AddPupilsModel model, ClubController controller) {
        getStyleClass().add("club-page");
        text.textProperty().bindBidirectional(model.text);
        Controls.leaveOnTab(text);
        text.setPromptText(WORDS.say("add.prompt"));
        text.setAccessibleText(WORDS.say("add.prompt"));
        text.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.isShortcutDown()) {
                controller.add.run();
                event.consume();
            }
        });
        GridView preview = named("pupil-preview", grown(new GridView(model.preview)));
        TextField group = limited(Pupils.LONGEST_GROUP, field("pupil-group", WORDS.say("add.group"), model.group));
        group.setPrefColumnCount(7);
        ObservableValue<String> firstFault = model.understood.map(list -> list.faults().stream()
                .findFirst()
                .map(line -> WORDS.sentence("add.faults")
                        .with("count", list.faults().size())
                        .with("line", Integer.toString(line.number()))
                        .with("verdict", line.verdict())
                        .text())
                .orElse(""));
        ObservableValue<String> said = Observables.derive(
                () -> preview.detail.getValue().isEmpty() ? firstFault.getValue() : preview.detail.getValue(),
                preview.detail,
                firstFault);
        ObservableValue<Boolean> ambiguous = Observables.derive(
                () -> model.layout.get() != null
                        || !model.understood
                                .get()
                                .with(ClassList.Status.AMBIGUOUS)
                                .isEmpty(),
                model.layout,
                model.understood);
        getChildren()
                .addAll(
                        row(
                                grown(new VBox(
                                        wrapping(WORDS.say("add.title"), "page-title"),
                                        wrapping(WORDS.say("add.about"), Styles.TEXT_MUTED))),
                                whole(button(controller.openList))),
                        grown(new HBox(10, text, preview)),
                        showWhile(
                                said.map(words -> !words.isEmpty()),
                                named("pupil-verdict", bound(said, wrapping("", "club-detail")))),
                        showWhile(
                                ambiguous,
                                row(
                                        whole(label(WORDS.say("add.layout"))),
                                        grown(styled(
                                                chips(new SimpleObjectProperty<>(controller.layouts)),
                                                "small-chips")))),
                        showWhile(
                                controller.encodings.map(all -> all.size() > 1),
                                row(
                                        whole(label(WORDS.say("add.encoding"))),
                                        grown(styled(chips(controller.encodings), "small-chips")))),
                        row(
                                wrapping(WORDS.say("add.group")),
                                whole(group),
                                spacer(),
                                whole(button(controller.cancelAdding)),
                                whole(button(controller.add, Styles.ACCENT))));
    }

    @Override
    public void focus() {
        text.requestFocus();
    }
}
