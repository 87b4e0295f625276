package org.jadoube.ui.learn;

import static org.jadoube.ui.common.ActionControls.button;
import static org.jadoube.ui.common.Controls.fitted;
import static org.jadoube.ui.common.Controls.flow;
import static org.jadoube.ui.common.Controls.named;
import static org.jadoube.ui.common.Controls.revealSoon;
import static org.jadoube.ui.common.Controls.scrolling;
import static org.jadoube.ui.common.Controls.setOrHide;
import static org.jadoube.ui.common.Controls.showIf;
import static org.jadoube.ui.common.Controls.spacer;
import static org.jadoube.ui.common.Controls.styled;
import static org.jadoube.ui.common.Controls.wrapping;
import static org.jadoube.ui.learn.LearnControls.lessonButton;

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
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.learn.Answer;
import org.jadoube.learn.AnswerKind;
import org.jadoube.learn.AttemptSnapshot;
import org.jadoube.learn.AttemptSnapshot.AttemptState;
import org.jadoube.learn.Lesson;
import org.jadoube.learn.Remark;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardController;
import org.jadoube.ui.board.BoardLayout;
import org.jadoube.ui.board.BoardView;
import org.jadoube.ui.common.Action;
import org.jadoube.ui.common.NoticeSlot;
import org.jadoube.ui.common.PageView;
import org.jadoube.ui.learn.ExerciseModel.ExerciseState;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The board, and beside it the lesson's words, the task, the ways to answer, and what the teacher says. */
final class ExerciseView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("learn");

    private static final double LEAST_WORDS_HEIGHT = 56;

    private final LearnModel learn;
    private final ExerciseModel model;
    private final BoardView board;
    private final LearnController actions;
    private final Label title = wrapping("", Styles.TITLE_3);
    private final FlowPane steps = styled(new FlowPane(), "steps");
    private final VBox about = styled(new VBox(), "about");
    private final Label task = wrapping("", "task");
    private final Label prompt = wrapping("", "prompt");
    private final Label tally = wrapping("", "tally", Styles.TEXT_MUTED);
    private final FlowPane options = styled(new FlowPane(), "options");
    private final TextField written = new TextField();
    private final FlowPane writing;
    private final FlowPane buttons;
    private final VBox remark = styled(new VBox(), "remark");
    private final Button hint;
    private final Button retry;
    private final Button next;
    private boolean usingKeys;

    ExerciseView(LearnModel learn, LearnController actions) {
        this.learn = learn;
        this.actions = actions;
        model = learn.exercise;
        board = new BoardView(model.board, new BoardController(model.board));
        hint = lessonButton(actions.hint);
        retry = lessonButton(actions.retry);
        next = lessonButton(actions.next, Styles.ACCENT);
        Action submit = new Action(WORDS, "submit", () -> actions.answer(new Answer.Wrote(written.getText())))
                .icon(Feather.CHECK);
        written.setId("learn-written");
        written.setPromptText(WORDS.say("written"));
        written.setAccessibleText(WORDS.say("written"));
        written.setOnAction(event -> submit.run());
        written.setPrefColumnCount(7);
        writing = flow(written, lessonButton(submit));

        // When room is short, the lesson's words scroll first, so that the task and remark stay in sight. Large text
        // would leave them a slit, so then the whole column scrolls.
        ScrollPane words = styled(scrolling(about), "about-scroll");
        words.prefHeightProperty().bind(about.heightProperty().add(2));
        words.minHeightProperty()
                .bind(model.board.settings.largeText().map(large -> large ? USE_PREF_SIZE : LEAST_WORDS_HEIGHT));

        VBox question = styled(new VBox(task, prompt, options, writing, tally), "inset");
        buttons = flow(hint, retry, next);
        Button back = named("learn-back", button(actions.back, Styles.FLAT));
        VBox column = styled(
                new VBox(back, title, steps, new NoticeSlot(), words, question, remark, spacer(), buttons), "teacher");
        List.<Region>of(steps, question, remark).forEach(part -> part.setMinHeight(Region.USE_PREF_SIZE));
        getChildren().add(new BoardLayout(board, column));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> usingKeys = true);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> usingKeys = false);
        model.state.subscribe(this::draw);
        draw(null, model.state.get());
    }

    private void draw(@Nullable ExerciseState before, @Nullable ExerciseState now) {
        setVisible(now != null);
        if (now == null) {
            return;
        }
        AttemptSnapshot picture = now.picture();
        AttemptSnapshot old = before != null && now.continues(before) ? before.picture() : null;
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
            Button button = fitted(styled(new Button(option), "option"), options);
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
        if (state == AttemptState.MISSED) {
            styled(retry, Styles.ACCENT);
        }
        focus();
    }

    /** The board takes the focus only from the keyboard, as its cursor would puzzle someone using the mouse. */
    @Override
    public void focus() {
        ExerciseState step = model.state.get();
        if (step == null || getScene() == null) {
            return;
        }
        applyCss();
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
            Button button =
                    styled(new Button(String.valueOf(index + 1), LearnControls.stars(model.stars(index))), "step");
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
        if (said == null) {
            revealSoon(task);
            return;
        }
        revealSoon(buttons);
        revealSoon(remark);
        remark.getStyleClass().setAll("remark", said.tone().name().toLowerCase(Locale.ROOT));
        Label words = wrapping(said.text(), "words");
        words.setGraphic(new FontIcon(
                switch (said.tone()) {
                    case RIGHT -> Feather.CHECK_CIRCLE;
                    case WRONG -> Feather.X_CIRCLE;
                    case HINT -> Feather.HELP_CIRCLE;
                }));
        if (step.isSolved()) {
            remark.getChildren().add(LearnControls.stars(step.picture().stars()));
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
        Lesson after = learn.lessonAfter(step).orElse(null);
        String key =
                step.round() instanceof Round.OfPractice ? "end.practice" : after == null ? "end.course" : "end.lesson";
        return wrapping(WORDS.say(key, after == null ? "" : after.title()), Styles.TEXT_BOLD);
    }
}
