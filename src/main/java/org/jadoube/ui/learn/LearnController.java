package org.jadoube.ui.learn;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.jadoube.learn.Answer;
import org.jadoube.learn.Attempt;
import org.jadoube.learn.Drill;
import org.jadoube.learn.Lesson;
import org.jadoube.learn.Practice;
import org.jadoube.rules.History;
import org.jadoube.rules.Position;
import org.jadoube.rules.Role;
import org.jadoube.ui.board.BoardLayout;
import org.jadoube.ui.board.BoardView;
import org.jadoube.ui.common.Desk;
import org.jadoube.ui.common.Navigator;
import org.jadoube.ui.learn.LearnModel.Page;
import org.jadoube.ui.learn.RoundModel.ExerciseState;
import org.jspecify.annotations.Nullable;

/** Turns what the learner does into changes of page and of the attempt in hand. */
final class LearnController implements CourseView.Actions, ExerciseView.Actions {
    /** Long enough to see one's own move land before the reply, and short enough for a race's clock. */
    private static final Duration BEAT = Duration.millis(400);

    private final LearnModel learn;
    private final StackPane host;
    private final Navigator navigator;
    private final RoundModel round;
    private final PauseTransition beat = new PauseTransition(BEAT);
    private final ExerciseView exercise;
    private final CourseView course;
    private final ParentView parent;

    LearnController(Desk desk, LearnModel learn, RoundModel round, StackPane host) {
        this.learn = learn;
        this.host = host;
        navigator = desk.navigator();
        this.round = round;
        beat.setOnFinished(event -> {
            round.act(Attempt::proceed);
            keepTime(round.step.get());
        });
        round.step.subscribe(this::keepTime);
        BoardView board = new ExerciseBoardController(desk, round, this).view();
        exercise = new ExerciseView(round, learn.course, board, this);
        course = new CourseView(learn, desk.preferences(), this);
        parent = new ParentView(learn, this::openLesson);
        Node exercisePage = new BoardLayout(board, exercise.root);
        learn.page.subscribe(page -> {
            host.getChildren()
                    .setAll(
                            switch (page) {
                                case COURSE -> course.root;
                                case EXERCISE -> exercisePage;
                                case PARENT -> parent.root;
                            });
            focus();
        });
    }

    void focus() {
        // A scroll pane's content joins the scene, and can take the focus, only once it has a skin.
        host.applyCss();
        switch (learn.page.get()) {
            case COURSE -> course.focus();
            case EXERCISE -> exercise.focus();
            case PARENT -> parent.focus();
        }
    }

    void openLesson(String id) {
        learn.course.lesson(id).ifPresentOrElse(this::openLesson, this::leave);
    }

    @Override
    public void openLesson(Lesson lesson) {
        begin(new Round.OfLesson(lesson), learn.progress().nextExercise(lesson));
    }

    @Override
    public void practise() {
        List<Drill> plan = Practice.plan(learn.progress(), learn.course, learn.today());
        if (!plan.isEmpty()) {
            begin(new Round.OfPractice(plan), 0);
        }
    }

    @Override
    public void openFreeBoard(Role role) {
        begin(new Round.Free(role, new Random().nextLong()), 0);
    }

    @Override
    public void showProgress() {
        learn.page.set(Page.PARENT);
    }

    @Override
    public void play() {
        navigator.playFrom(History.from(Position.standard()));
    }

    @Override
    public void answer(Answer answer) {
        round.act(attempt -> attempt.answer(answer));
    }

    @Override
    public void hint() {
        round.act(Attempt::hint);
    }

    @Override
    public void retry() {
        current()
                .filter(ExerciseState::isSolved)
                .ifPresentOrElse(step -> jumpTo(step.index()), () -> round.act(Attempt::retry));
    }

    @Override
    public void next() {
        current().ifPresent(step -> {
            if (round.following(step) >= 0) {
                jumpTo(round.following(step));
            } else if (step.round() instanceof Round.OfLesson taught) {
                learn.course.after(taught.lesson()).ifPresentOrElse(this::openLesson, this::leave);
            } else {
                leave();
            }
        });
    }

    @Override
    public void jumpTo(int index) {
        current().ifPresent(step -> round.open(step.round(), index));
    }

    @Override
    public void leave() {
        beat.stop();
        learn.page.set(Page.COURSE);
    }

    private void begin(Round chosen, int index) {
        round.begin(chosen, index);
        learn.page.set(Page.EXERCISE);
    }

    private Optional<ExerciseState> current() {
        return Optional.ofNullable(round.step.get());
    }

    /** The beat runs only while a reply is owed or a race's clock is going, so an idle lesson uses no CPU. */
    private void keepTime(@Nullable ExerciseState step) {
        if (step != null && step.picture().waitsOnTime() && learn.page.get() == Page.EXERCISE) {
            beat.play();
        }
    }
}
