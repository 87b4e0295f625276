package org.jadoube.ui.learn;

import static org.jadoube.ui.controls.ActionControls.chips;
import static org.jadoube.ui.controls.Controls.emptyPage;
import static org.jadoube.ui.controls.Controls.fitted;
import static org.jadoube.ui.controls.Controls.flow;
import static org.jadoube.ui.controls.Controls.named;
import static org.jadoube.ui.controls.Controls.revealSoon;
import static org.jadoube.ui.controls.Controls.setOrHide;
import static org.jadoube.ui.controls.Controls.showIf;
import static org.jadoube.ui.controls.Controls.showWhile;
import static org.jadoube.ui.controls.Controls.styled;
import static org.jadoube.ui.controls.Controls.wrapping;
import static org.jadoube.ui.learn.LearnControls.lessonButton;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jadoube.learn.exercise.Answer;
import org.jadoube.learn.exercise.AnswerKind;
import org.jadoube.learn.exercise.AttemptSnapshot;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.text.Remark;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardController;
import org.jadoube.ui.board.BoardLayout;
import org.jadoube.ui.board.BoardView;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.MessageView;
import org.jadoube.ui.common.Observables;
import org.jadoube.ui.controls.Action;
import org.jadoube.ui.controls.ColumnsPane;
import org.jadoube.ui.controls.PageView;
import org.jadoube.ui.learn.ExerciseModel.ExerciseState;
import org.jadoube.ui.learn.LearnModel.LearnPage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The board, and beside it the task, the ways to answer, and what the teacher says. */
final class ExerciseView extends StackPane implements PageView {
    private static final Words WORDS = Words.of("learn");

    private final ExerciseModel model;
    private final BoardView board;
    private final LearnController actions;
    private final Label task = wrapping("", "task");
    private final Label prompt = wrapping("", "prompt");
    private final Label tally = wrapping("", "tally", Styles.TEXT_MUTED);
    private final FlowPane options = styled(new FlowPane(), "options");
    private final TextField written = new TextField();
    private final FlowPane writing;
    private final VBox question;
    private final VBox earned = styled(new VBox(), "earned");
    private final VBox feedback;
    private final Button hint;
    private final Button retry;
    private final Button next;
    private boolean usingKeys;

    ExerciseView(LearnModel learn, LearnController actions) {
        this.actions = actions;
        model = learn.exercise;
        board = new BoardView(model.board, new BoardController(model.board));
        hint = showWhile(actions.hint.enabled(), lessonButton(actions.hint));
        retry = showWhile(actions.retry.enabled(), lessonButton(actions.retry));
        next = showWhile(actions.next.enabled(), lessonButton(actions.next));
        Action submit = new Action(WORDS, "submit", () -> actions.answer(new Answer.Wrote(written.getText())))
                .icon(Feather.CHECK);
        written.setId("learn-written");
        written.setPromptText(WORDS.say("written"));
        written.setAccessibleText(WORDS.say("written"));
        written.setOnAction(event -> submit.run());
        written.setPrefColumnCount(6);
        // Or the widest option would widen the column, instead of wrapping.
        options.setMinWidth(0);
        writing = flow(written, lessonButton(submit));
        question = styled(new VBox(task, prompt, options, writing, tally), "inset");
        feedback = styled(
                new VBox(
                        earned,
                        said("learn-remark", model.remark),
                        said("learn-help", model.help),
                        said("learn-closing", model.closing)),
                "lesson-words");
        ObservableValue<List<Action>> choices = learn.round.step.map(actions::choices);
        VBox middle = styled(
                new VBox(
                        new SmallGameView(model.small, learn.settings),
                        question,
                        feedback,
                        showWhile(choices.map(all -> !all.isEmpty()), chips(choices))),
                "lesson-words");
        ObservableValue<Guide> pose = model.state.map(now -> now.isGame() ? null : Guide.reactingTo(now.snapshot()));
        Node buttons = new ColumnsPane(
                6, hint, retry, showWhile(actions.analyse.enabled(), lessonButton(actions.analyse)), next);
        BoardLayout layout =
                new BoardLayout(board, new LessonColumnView(learn, actions, LearnPage.EXERCISE, middle, pose, buttons));
        layout.setCover(new CelebrationView(learn, actions));
        layout.visibleProperty().bind(model.state.isNotNull());
        getChildren().addAll(layout, preparing());
        learn.round.celebration.subscribe((old, now) -> {
            if (now != null && learn.round.isScored()) {
                styled(next, Styles.ACCENT).requestFocus();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> usingKeys = true);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> usingKeys = false);
        model.state.subscribe((before, now) -> draw(now, now == null ? null : now.before()));
        draw(model.state.get(), null);
    }

    private Node preparing() {
        Words endings = Words.of("endings");
        var bar = named("learn-preparing", new ProgressBar());
        bar.setPrefWidth(320);
        bar.progressProperty().bind(model.preparing);
        VBox page = emptyPage(Guide.THINKING.picture(), wrapping(endings.say("preparing")));
        page.getChildren().addAll(bar, lessonButton(new Action(endings, "preparing.stop", actions.back::run)));
        return showWhile(
                Observables.derive(
                        () -> model.state.get() == null && model.preparing.get() > 0, model.state, model.preparing),
                page);
    }

    private static Node said(String id, ObservableValue<Message> message) {
        return showWhile(message.map(shown -> true), named(id, new MessageView(message)));
    }

    private void draw(@Nullable ExerciseState now, @Nullable AttemptSnapshot old) {

        if (now == null) {
            return;
        }
        AttemptSnapshot snapshot = now.snapshot();
        if (old == null) {
            task.setText(now.drill().exercise().task());
            written.clear();
        }
        setOrHide(prompt, snapshot.prompt());
        setOrHide(tally, snapshot.tally());
        if (old == null
                || !old.options().equals(snapshot.options())
                || !Objects.equals(old.revealed(), snapshot.revealed())) {
            drawOptions(snapshot);
        }
        if (old == null || old.state() != snapshot.state()) {
            drawState(now);
        }
        if (old == null
                || !Objects.equals(old.remark(), snapshot.remark())
                || !Objects.equals(old.help(), snapshot.help())) {
            drawFeedback(now);
            written.selectAll();
        }
    }

    private void drawOptions(AttemptSnapshot snapshot) {
        boolean hadFocus = options.isFocusWithin();
        options.getChildren().clear();
        for (String option : snapshot.options()) {
            Button button = fitted(styled(new Button(option), "option"), options);
            button.setOnAction(event -> actions.answer(new Answer.Chose(option)));
            options.getChildren()
                    .add(new Answer.Chose(option).equals(snapshot.revealed()) ? styled(button, Styles.ACCENT) : button);
        }
        showIf(!snapshot.options().isEmpty(), options);
        if (hadFocus && usingKeys && options.isVisible()) {
            options.getChildren().get(0).requestFocus();
        }
    }

    private void drawState(ExerciseState now) {
        showIf(now.snapshot().input() == AnswerKind.TEXT, writing);
        writing.setDisable(now.isSolved());
        // At the end of a round, the closing words take the question's room.
        showIf(model.closing.get() == null, question);
        List.of(retry, next).forEach(button -> button.getStyleClass().removeAll(Styles.ACCENT));
        suggested(now).ifPresent(button -> styled(button, Styles.ACCENT));
        focus();
    }

    private Optional<Button> suggested(ExerciseState now) {
        return now.isSolved()
                ? Optional.of(next)
                : now.snapshot().state() == AttemptState.MISSED
                        ? Optional.of(now.isOneTry() ? next : retry)
                        : Optional.empty();
    }

    /** The board takes the focus only from the keyboard, as its cursor would puzzle someone using the mouse. */
    @Override
    public void focus() {
        ExerciseState now = model.state.get();
        if (now == null || getScene() == null) {
            return;
        }
        applyCss();
        Node answering = writing.isVisible()
                ? written
                : !usingKeys
                        ? task
                        : options.isVisible() ? options.getChildren().get(0) : board;
        suggested(now).map(Node.class::cast).orElse(answering).requestFocus();
    }

    private void drawFeedback(ExerciseState now) {
        Remark said = now.snapshot().remark();
        Remark helping = now.snapshot().help();
        boolean starred = now.isSolved() && !now.isOneTry() && !now.isShownMove();
        earned.getChildren()
                .setAll(starred ? List.of(LearnControls.stars(now.snapshot().stars())) : List.of());
        showIf(starred, earned);
        // The focus moves to one of these, so a screen reader speaks the verdict with it.
        String verdict = Stream.of(said, helping)
                .filter(Objects::nonNull)
                .map(Remark::sentence)
                .collect(Collectors.joining(" "));
        List.of(next, retry, hint).forEach(button -> button.setAccessibleHelp(verdict));
        revealSoon(verdict.isEmpty() ? question : feedback);
    }
}
