package org.jadoube.ui.learn;

import static org.jadoube.ui.common.Controls.showIf;
import static org.jadoube.ui.common.Controls.wrapping;
import static org.jadoube.ui.learn.Parts.WORDS;
import static org.jadoube.ui.learn.Parts.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jadoube.learn.Answer;
import org.jadoube.learn.AnswerKind;
import org.jadoube.learn.AttemptSnapshot;
import org.jadoube.learn.AttemptSnapshot.AttemptState;
import org.jadoube.learn.Course;
import org.jadoube.learn.Lesson;
import org.jadoube.learn.Remark;
import org.jadoube.ui.common.Controls;
import org.jadoube.ui.learn.RoundModel.ExerciseState;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The panel beside the board: the lesson's words, the task, the ways to answer, and what the teacher says. */
final class ExerciseView {
    interface Actions {
        void answer(Answer answer);

        void hint();

        void retry();

        void next();

        void jumpTo(int index);

        void leave();
    }

    final VBox root;

    private final RoundModel model;
    private final Course course;
    private final Node board;
    private final Actions actions;
    private final Label title = wrapping("", Styles.TITLE_3);
    private final FlowPane steps = styled(new FlowPane(), "steps");
    private final VBox about = styled(new VBox(), "about");
    private final Label task = wrapping("", "task");
    private final Label prompt = wrapping("", "prompt");
    private final Label tally = wrapping("", "tally", Styles.TEXT_MUTED);
    private final FlowPane options = styled(new FlowPane(), "options");
    private final TextField written = new TextField();
    private final HBox writing;
    private final ScrollPane body;
    private final VBox remark = styled(new VBox(), "remark");
    private final Button hint;
    private final Button retry;
    private final Button next;
    private boolean usingKeys;

    ExerciseView(RoundModel model, Course course, Node board, Actions actions) {
        this.board = board;
        this.model = model;
        this.course = course;
        this.actions = actions;
        hint = Parts.button("hint", Feather.HELP_CIRCLE, actions::hint);
        retry = Parts.button("retry", Feather.ROTATE_CCW, actions::retry);
        next = styled(Parts.button("next", Feather.ARROW_RIGHT, actions::next), Styles.ACCENT);
        Runnable submit = () -> actions.answer(new Answer.Wrote(written.getText()));
        written.setId("learn-written");
        written.setPromptText(WORDS.say("written"));
        written.setAccessibleText(WORDS.say("written"));
        written.setOnAction(event -> submit.run());
        HBox.setHgrow(written, Priority.ALWAYS);
        writing = styled(new HBox(written, Parts.button("submit", Feather.CHECK, submit)), "line");

        // When room is short, the lesson's words scroll first, so that the task and remark stay in sight.
        ScrollPane words = styled(Controls.scrolling(about), "about-scroll");
        words.prefHeightProperty().bind(about.heightProperty().add(2));

        VBox question = styled(new VBox(task, prompt, options, writing, tally), "box");
        body = Controls.scrolling(styled(new VBox(words, question, remark), "teacher"));
        body.setFitToHeight(true);
        VBox.setVgrow(body, Priority.ALWAYS);
        HBox heading = styled(new HBox(Parts.back(actions::leave), title), "line");
        root = styled(
                new VBox(heading, steps, body, styled(new HBox(hint, retry, Controls.spacer(), next), "line")),
                "teacher");
        List.<Region>of(heading, steps, question, remark).forEach(part -> part.setMinHeight(Region.USE_PREF_SIZE));
        for (Node part : List.of(root, board)) {
            part.addEventFilter(KeyEvent.KEY_PRESSED, event -> usingKeys = true);
            part.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> usingKeys = false);
        }
        model.step.addListener((property, before, now) -> draw(before, now));
    }

    private void draw(@Nullable ExerciseState before, @Nullable ExerciseState now) {
        root.setVisible(now != null);
        if (now == null) {
            return;
        }
        AttemptSnapshot picture = now.picture();
        AttemptSnapshot old = before != null && before.go() == now.go() ? before.picture() : null;
        if (old == null) {
            drawExercise(now);
        }
        setOrHide(prompt, picture.prompt());
        setOrHide(tally, picture.tally());
        if (old == null || !old.options().equals(picture.options())) {
            drawOptions(picture);
        }
        if (old == null || old.state() != picture.state()) {
            drawState(now);
        }
        if (old == null || !Objects.equals(old.remark(), picture.remark())) {
            drawRemark(now);
            written.selectAll();
        }
    }

    private void drawExercise(ExerciseState step) {
        Lesson lesson = step.drill().lesson();
        List<String> paragraphs = lesson == null
                ? List.of(WORDS.say(step.round() instanceof Round.Free ? "free.about" : "practice.mistake"))
                : lesson.about();
        about.getChildren().clear();
        if (step.round() instanceof Round.Free free) {
            title.setText(WORDS.say("free.title." + free.role().letter()));
        } else if (step.round() instanceof Round.OfLesson taught) {
            title.setText(taught.lesson().title());
        } else {
            title.setText(WORDS.say("practice.title"));
            about.getChildren()
                    .add(wrapping(lesson == null ? WORDS.say("practice.own") : lesson.title(), Styles.TEXT_BOLD));
        }
        paragraphs.forEach(paragraph -> about.getChildren().add(wrapping(paragraph)));
        task.setText(step.drill().exercise().task());
        written.clear();
    }

    private void drawOptions(AttemptSnapshot picture) {
        boolean hadFocus = options.isFocusWithin();
        options.getChildren().clear();
        for (String option : picture.options()) {
            Button button = styled(new Button(option), "option");
            button.setWrapText(true);
            button.maxWidthProperty().bind(options.widthProperty());
            button.setOnAction(event -> actions.answer(new Answer.Chose(option)));
            options.getChildren().add(button);
        }
        showIf(!picture.options().isEmpty(), options);
        if (hadFocus && usingKeys && options.isVisible()) {
            options.getChildren().get(0).requestFocus();
        }
    }

    private void drawState(ExerciseState step) {
        AttemptState state = step.picture().state();
        drawSteps(step);
        showIf(step.picture().input() == AnswerKind.TEXT, writing);
        writing.setDisable(step.isSolved());
        showIf(!step.isSolved(), hint);
        showIf(step.isSolved(), next);
        retry.getStyleClass().remove(Styles.ACCENT);
        if (step.isSolved()) {
            next.setText(WORDS.say(
                    model.following(step) >= 0 ? "next" : lessonAfter(step) == null ? "finish" : "next-lesson"));
        } else if (state == AttemptState.MISSED) {
            styled(retry, Styles.ACCENT);
        }
        focus();
    }

    /** The board takes the focus only from the keyboard, as its cursor would puzzle someone using the mouse. */
    void focus() {
        ExerciseState step = model.step.get();
        if (step == null || root.getScene() == null) {
            return;
        }
        if (step.isSolved()) {
            next.requestFocus();
        } else if (step.picture().state() == AttemptState.MISSED) {
            retry.requestFocus();
        } else if (writing.isVisible()) {
            written.requestFocus();
        } else if (options.isVisible()) {
            (usingKeys ? options.getChildren().get(0) : task).requestFocus();
        } else {
            (usingKeys ? board : task).requestFocus();
        }
    }

    private void drawSteps(ExerciseState step) {
        steps.getChildren().clear();
        if (!(step.round() instanceof Round.OfLesson)) {
            int count = step.round().drills().size();
            steps.getChildren()
                    .add(wrapping(
                            WORDS.say(count == 0 ? "step.endless" : "step.of", step.index() + 1, count),
                            Styles.TEXT_MUTED));
            return;
        }
        for (int i = 0; step.round().has(i); i++) {
            int index = i;
            Button button = styled(new Button(String.valueOf(index + 1), Parts.stars(model.stars(index))), "step");
            if (index == step.index()) {
                styled(button, "current");
            }
            button.setAccessibleText(WORDS.say("step.stars", index + 1, model.stars(index)));
            button.setOnAction(event -> actions.jumpTo(index));
            steps.getChildren().add(button);
        }
    }

    private void drawRemark(ExerciseState step) {
        Remark said = step.picture().remark();
        remark.getChildren().clear();
        showIf(said != null, remark);
        body.setVvalue(body.getVmax());
        if (said == null) {
            return;
        }
        remark.getStyleClass().setAll("remark", said.tone().name().toLowerCase(Locale.ROOT));
        Label words = wrapping(said.text(), "words");
        words.setGraphic(new FontIcon(
                switch (said.tone()) {
                    case RIGHT -> Feather.CHECK_CIRCLE;
                    case WRONG -> Feather.X_CIRCLE;
                    case HINT -> Feather.HELP_CIRCLE;
                }));
        if (step.isSolved()) {
            remark.getChildren().add(Parts.stars(step.picture().stars()));
        }
        remark.getChildren().add(words);
        if (step.isSolved() && model.following(step) < 0) {
            remark.getChildren().add(closingWords(step));
        }
        // The focus moves to one of these, so a screen reader speaks the verdict with it.
        List.of(next, retry, hint).forEach(button -> button.setAccessibleHelp(said.text()));
        words.notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
    }

    private Node closingWords(ExerciseState step) {
        Lesson after = lessonAfter(step);
        String key =
                step.round() instanceof Round.OfPractice ? "end.practice" : after == null ? "end.course" : "end.lesson";
        return wrapping(WORDS.say(key, after == null ? "" : after.title()), Styles.TEXT_BOLD);
    }

    private @Nullable Lesson lessonAfter(ExerciseState step) {
        return step.round() instanceof Round.OfLesson taught
                ? course.after(taught.lesson()).orElse(null)
                : null;
    }

    private static void setOrHide(Label label, String words) {
        label.setText(words);
        showIf(!words.isEmpty(), label);
    }
}
