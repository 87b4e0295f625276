package org.jadoube.ui.learn;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jadoube.ending.Tablebase;
import org.jadoube.learn.exercise.Answer;
import org.jadoube.learn.exercise.AnswerKind;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.AttemptRunner;
import org.jadoube.learn.exercise.AttemptSnapshot;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.practice.Drill;
import org.jadoube.learn.practice.Round;
import org.jadoube.people.LearnerRecord;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;
import org.jadoube.sound.Sounds;
import org.jadoube.task.Background;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.board.BoardOwner;
import org.jadoube.ui.board.LinePlayerModel;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.learn.RoundModel.RoundStep;
import org.jspecify.annotations.Nullable;

/** The exercise in hand, and its board. */
public final class ExerciseModel implements BoardOwner {
    /** Which exercise it is. Each go at it has one of its own. */
    private record Task(RoundStep step, Drill drill) {}

    /**
     * One go at an exercise, and how it stands.
     *
     * @param before how it stood last, or null if it has just begun
     */
    record ExerciseState(
            RoundStep step,
            Drill drill,
            AttemptSnapshot snapshot,
            @Nullable AttemptSnapshot before) {
        boolean isSolved() {
            return snapshot.state() == AttemptState.SOLVED;
        }

        /** Whether it is a position from a game, with nothing left to give away. */
        boolean isSolvedPuzzle() {
            Challenge challenge = drill.exercise().challenge();
            return isSolved()
                    && drill.lesson() == null
                    && (challenge instanceof Challenge.FindLine || challenge instanceof Challenge.Improve)
                    && !isOneTry();
        }

        boolean isOneTry() {
            return step.round().isOneTry();
        }

        /** Whether it only shows a new move of an opening. */
        boolean isShownMove() {
            return drill.exercise().challenge() instanceof Challenge.Recall recall && recall.shown();
        }

        boolean isGame() {
            return drill.exercise().challenge() instanceof Challenge.PlaySmall;
        }
    }

    final ObjectProperty<@Nullable ExerciseState> state = new SimpleObjectProperty<>();

    /** What the teacher says of the last answer, and the help that is on show. Each is null while there is none. */
    final ObservableValue<Message> remark;

    final ObservableValue<Message> help;

    /** Present once the last of some positions from games has been solved. */
    final ObjectProperty<@Nullable Message> closing = new SimpleObjectProperty<>();

    /** How much has been built of the tables that the next exercise needs; 0 unless some are being built. */
    final DoubleProperty preparing = new SimpleDoubleProperty();

    final BoardModel board;
    final SmallGameModel small;
    final RoundModel round;
    private final ExerciseNarrator narrator;
    private final AttemptRunner<Task> runner;
    private boolean inSight;

    public ExerciseModel(
            RoundModel round,
            SettingsModel settings,
            Sounds sounds,
            SpeechModel speech,
            Tablebase tables,
            RandomGenerator random,
            Background background) {
        this.round = round;
        narrator = new ExerciseNarrator(sounds, speech);
        board = new BoardModel(this, settings);
        runner = new AttemptRunner<>(task -> task.drill.exercise(), this::follow, random, tables, background);
        runner.watchPreparing(preparing::set);
        small = new SmallGameModel(state, round.people);
        round.celebration.subscribe((old, now) -> {
            if (now != null && inSight && round.isScored()) {
                narrator.celebrate(now);
            }
        });
        var lines = new LinePlayerModel(board, sounds, speech, background);
        ObservableValue<AttemptSnapshot> snapshot = state.map(ExerciseState::snapshot);
        remark = snapshot.map(AttemptSnapshot::remark).map(said -> Message.of(said, lines.actionsFor(said)));
        help = snapshot.map(AttemptSnapshot::help).map(Message::of);
    }

    @Override
    public void attempted(Move attempt) {
        answer(new Answer.Played(attempt));
    }

    @Override
    public void pointed(Square square) {
        ExerciseState now = state.get();
        // A child who has gone wrong reaches for the piece, not for a button.
        if (now != null
                && now.snapshot.state() == AttemptState.MISSED
                && now.snapshot.input() == AnswerKind.MOVE
                && !now.isOneTry()) {
            retry();
        } else {
            answer(new Answer.Pointed(square));
        }
    }

    @Override
    public void choseEmpty(Square square) {
        ExerciseState now = state.get();
        if (now != null && now.drill.exercise().challenge() instanceof Challenge.Collect) {
            answer(new Answer.Pointed(square));
        }
    }

    /** Begins the exercise at which the round stands. */
    void open() {
        RoundStep step = round.step.get();
        LearnerRecord learner = round.people.learning.get();
        runner.open(
                progress -> new Task(step, step.round().drill(step.index(), learner, progress)),
                round.people.audience(),
                null);
    }

    /** Whether the round's exercise has been begun and is still to be solved. */
    boolean isUnderWay() {
        ExerciseState now = state.get();
        return now != null && !now.isSolved() && now.step.equals(round.step.get());
    }

    /** False while the next exercise is on its way. */
    boolean isCurrent() {
        return runner.isReady();
    }

    void answer(Answer answer) {
        if (!round.hasResult()) {
            runner.act(attempt -> attempt.answer(answer));
        }
    }

    void hint() {
        runner.act(Attempt::hint);
    }

    void retry() {
        if (state.get().isSolved()) {
            round.celebration.set(null);
            open();
        } else {
            runner.act(Attempt::retry);
        }
    }

    void close() {
        runner.close();
        preparing.set(0);
        board.endPreview();
        state.set(null);
    }

    /** In sight, the task is read out. Out of it, nothing is heard. */
    void setInSight(boolean seen) {
        inSight = seen;
        board.endPreview();
        if (seen && isCurrent()) {
            narrator.introduce(state.get().drill.exercise(), state.get().snapshot);
        }
    }

    private void follow(AttemptRunner.Step<Task> step) {
        AttemptSnapshot before = step.before();
        var next = new ExerciseState(step.task().step, step.task().drill, step.now(), before);
        round.note(step);
        if (before == null) {
            closing.set(null);
            board.drawings.set(List.of());
        } else if (step.isJustSolved()) {
            round.credit(next.drill, next.snapshot);
            closing.set(
                    round.following() < 0
                            ? next.step
                                    .round()
                                    .closingWords()
                                    .map(words -> Message.of(Tone.SUCCESS, words))
                                    .orElse(null)
                            : null);
        }
        if (step.isFirstSlip()) {
            round.missed(next.drill);
        }
        draw(next);
        state.set(next);
        if (inSight && before != null) {
            narrator.follow(before, next.snapshot, closing.get());
        } else {
            setInSight(inSight);
        }
        if (inSight && step.isJustSolved()) {
            Optional.ofNullable(round.celebration.get()).ifPresent(narrator::celebrate);
        }
    }

    private void draw(ExerciseState now) {
        AttemptSnapshot snapshot = now.snapshot;
        board.endPreview();
        board.bottom.set(now.drill.exercise().view());
        board.setAids(!(now.step.round() instanceof Round.OfPlacement), now.isGame());
        board.setMode(
                snapshot.state() == AttemptState.OPEN && snapshot.input() == AnswerKind.MOVE
                        ? BoardModel.Mode.PLAY
                        : BoardModel.Mode.POINT);
        board.show(snapshot.game().position(), snapshot.moved());
        board.stars.set(Set.copyOf(snapshot.targets()));
        board.hints.set(snapshot.shapes());
        board.explanation.set(Optional.ofNullable(snapshot.remark())
                .filter(said -> said.tone() != Tone.HINT)
                .orElse(Remark.NONE));
    }
}
