package org.jadoube.ui.club;

import static org.jadoube.ui.controls.ActionControls.button;
import static org.jadoube.ui.controls.ActionControls.chips;
import static org.jadoube.ui.controls.Controls.bound;
import static org.jadoube.ui.controls.Controls.choice;
import static org.jadoube.ui.controls.Controls.field;
import static org.jadoube.ui.controls.Controls.formRow;
import static org.jadoube.ui.controls.Controls.grown;
import static org.jadoube.ui.controls.Controls.label;
import static org.jadoube.ui.controls.Controls.limited;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.row;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.whole;
import static org.jadoube.ui.controls.Controls.wrapping;

import atlantafx.base.theme.Styles;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jadoube.club.Homework;
import org.jadoube.coach.tactics.MotifKind;
import org.jadoube.learn.course.Lesson;
import org.jadoube.text.GameText;
import org.jadoube.text.MotifText;
import org.jadoube.text.Words;
import org.jadoube.ui.club.SetHomeworkModel.Source;
import org.jadoube.ui.controls.Controls;
import org.jadoube.ui.controls.FillingScrollPane;
import org.jadoube.ui.controls.PageView;
import org.jspecify.annotations.Nullable;

/** The form on which homework is set. */
final class SetHomeworkView extends StackPane implements PageView {
    private static final Words WORDS = ClubModel.WORDS;
    private static final int MOST_PUZZLES = 20;

    private final SetHomeworkModel model;
    private final ClubController controller;

    SetHomeworkView(SetHomeworkModel model, ClubController controller) {
        this.model = model;
        this.controller = controller;
        TextField title = limited(Homework.LONGEST_TITLE, field("homework-title", WORDS.say("set.name"), model.title));
        title.promptTextProperty().bind(model.usualTitle);
        ChoiceBox<String> group = choice(
                "homework-group",
                model.groups.getValue(),
                name -> name.isEmpty() ? Words.of("club").say("everyone") : name,
                model.group);
        Controls.offer(model.groups, group);
        VBox form = styled(
                new VBox(
                        wrapping(WORDS.say("set.title"), "page-title"),
                        formRow(WORDS.say("set.what"), grown(chips(new SimpleObjectProperty<>(controller.sources)))),
                        showWhile(model.source.map(Source.LESSONS::equals), lessons()),
                        showWhile(model.source.map(Source.PUZZLES::equals), puzzles()),
                        showWhile(model.source.map(Source.FILE::equals), file()),
                        formRow(WORDS.say("set.group"), group),
                        formRow(WORDS.say("set.due"), due()),
                        formRow(WORDS.say("set.name"), grown(title)),
                        formRow(
                                "",
                                grown(row(
                                        whole(button(controller.saveHomework, Styles.ACCENT)),
                                        whole(button(controller.cancelHomework)),
                                        named(
                                                "homework-summary",
                                                bound(model.summary, wrapping("", Styles.TEXT_MUTED))))))),
                "club-page",
                "club-form");
        getChildren().add(new FillingScrollPane(form));
    }

    @Override
    public void focus() {
        requestFocus();
    }

    private Node lessons() {
        ListView<Lesson> list = named("homework-lessons", grown(new ListView<>()));
        list.setCellFactory(unused -> new LessonCell());
        list.setOnKeyPressed(event -> {
            Lesson chosen = list.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.SPACE && chosen != null) {
                controller.tick(chosen, !model.ticked.get().contains(chosen));
            }
        });
        model.lessons.subscribe(all -> list.getItems().setAll(all));
        model.ticked.subscribe(ticked -> list.refresh());
        list.setMaxHeight(Double.MAX_VALUE);
        return grown(formRow(WORDS.say("set.lessons"), list));
    }

    private Node puzzles() {
        List<Optional<MotifKind>> motifs = Stream.concat(
                        Stream.of(Optional.<MotifKind>empty()),
                        Stream.of(MotifKind.values())
                                .sorted(Comparator.comparing(MotifText::name))
                                .map(Optional::of))
                .toList();
        return styled(
                new VBox(
                        formRow(
                                WORDS.say("set.motif"),
                                choice(
                                        "homework-motif",
                                        motifs,
                                        motif -> motif.map(MotifText::name)
                                                .orElse(Words.of("learn").say("puzzles.mixed")),
                                        model.motif)),
                        formRow(
                                WORDS.say("set.level"),
                                choice(
                                        "homework-level",
                                        List.of(SetHomeworkModel.Difficulty.values()),
                                        level -> WORDS.name("level", level),
                                        model.level)),
                        formRow(
                                WORDS.say("set.how-many"),
                                Controls.number("homework-puzzles", 1, MOST_PUZZLES, model.puzzles))),
                "club-form");
    }

    private Node file() {
        TextField first = limited(7, field("homework-first", WORDS.say("set.first"), model.first));
        first.setPrefColumnCount(4);
        Label name = bound(model.file.map(file -> String.valueOf(file.getFileName())), label(""));
        return styled(
                new VBox(
                        formRow(WORDS.say("set.from"), row(whole(button(controller.chooseWorksheet)), name)),
                        formRow(WORDS.say("set.first"), first),
                        formRow(
                                WORDS.say("set.at-most"),
                                Controls.number("homework-positions", 1, Homework.MAX_TASKS, model.positions))),
                "club-form");
    }

    /** The day is picked and never typed, so that 03/04 cannot mean two things. */
    private Node due() {
        DatePicker picker = named("homework-due", new DatePicker());
        picker.setEditable(false);
        picker.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable LocalDate day) {
                return day == null ? "" : GameText.date(day);
            }

            @Override
            public LocalDate fromString(String text) {
                return picker.getValue();
            }
        });
        picker.valueProperty().bindBidirectional(model.due);
        return picker;
    }

    private final class LessonCell extends ListCell<Lesson> {
        private final CheckBox box = new CheckBox();
        private final Label chapter = label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        private final Node line = row(grown(box), chapter);

        LessonCell() {
            setPrefWidth(0);
            box.setMaxWidth(Double.MAX_VALUE);
            box.setFocusTraversable(false);
            box.setOnAction(event -> controller.tick(getItem(), box.isSelected()));
        }

        @Override
        protected void updateItem(@Nullable Lesson lesson, boolean empty) {
            super.updateItem(lesson, empty);
            setGraphic(lesson == null ? null : line);
            if (lesson != null) {
                box.setId("tick-" + lesson.id());
                box.setText(lesson.title());
                box.setSelected(model.ticked.get().contains(lesson));
                chapter.setText(model.chapterOf(lesson));
                setAccessibleText(lesson.title());
            }
        }
    }
}
