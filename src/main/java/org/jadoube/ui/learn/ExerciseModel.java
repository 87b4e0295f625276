package org.jadoube.ui.learn;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.game.Shape;
import org.jadoube.learn.exercise.Answer;
import org.jadoube.learn.exercise.AnswerKind;
import org.jadoube.learn.exercise.Attempt;
import org.jadoube.learn.exercise.AttemptSnapshot;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.Remark;
import org.jadoube.learn.practice.Drill;
import org.jadoube.learn.practice.Round;
import org.jadoube.people.LearnerRecord;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;
import org.jadoube.sound.Sounds;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.Explanation;
import org.jadoube.text.MoveStyle;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.board.BoardOwner;
import org.jadoube.ui.common.Message;
import org.jadoube.ui.common.Message.Tone;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.learn.RoundModel.RoundStep;
import org.jspecify.annotations.Nullable;

/** The exercise in hand, and its board. Each attempt is worked on in the background, as judging may search. */
public final class ExerciseModel implements BoardOwner {
    /** Long enough to see one's own move land before the reply, and short enough for a race's clock. */
    private static final Duration BEAT = Duration.ofMillis(400);

    /** One go at an exercise, and how it stands. Only the worker touches the attempt. */
    record ExerciseState(RoundStep step, Drill drill, Attempt attempt, AttemptSnapshot snapshot) {
        boolean isSolved() {
            return snapshot.state() == AttemptState.SOLVED;
        }

        boolean isPlacement() {
            return step.round() instanceof Round.OfPlacement;
        }

        boolean isGame() {
            return drill.exercise().challenge() instanceof Challenge.PlaySmall;
        }

        boolean continues(@Nullable ExerciseState before) {
            return before != null && before.attempt.equals(attempt);
        }
    }

    final ObjectProperty<@Nullable ExerciseState> state = new SimpleObjectProperty<>();

    /** Present once solving this exercise has completed a round or a chapter. */
    final ObjectProperty<@Nullable Message> closing = new SimpleObjectProperty<>();

    final BoardModel board;
    final RoundModel round;
    private final ExerciseNarrator narrator;
    private final RandomGenerator random;
    private final BackgroundTask opening;
    private final BackgroundTask judging;
    private final BackgroundTask beat;

    /** What the learner has done and the worker has yet to judge. A cancelled request leaves it for the next. */
    private Queue<Consumer<Attempt>> unjudged = new ConcurrentLinkedQueue<>();

    private boolean inSight;

    public ExerciseModel(
            RoundModel round,
            SettingsModel settings,
            Sounds sounds,
            SpeechModel speech,
            RandomGenerator random,
            Background background) {
        this.round = round;
        this.random = random;
        narrator = new ExerciseNarrator(sounds, speech);
        board = new BoardModel(this, settings);
        opening = background.task();
        judging = background.task();
        beat = background.task();
    }

    @Override
    public void attempted(Move attempt) {
        answer(new Answer.Played(attempt));
    }

    @Override
    public void pointed(Square square) {
        ExerciseState now = state.get();
        // A child who has gone wrong reaches for the piece, not for a button.
        if (now != null && now.snapshot.state() == AttemptState.MISSED && now.snapshot.input() == AnswerKind.MOVE) {
            retry();
        } else {
            answer(new Answer.Pointed(square));
        }
    }

    /** Begins the exercise at which the round stands. */
    void open() {
        RoundStep step = round.step.get();
        MoveStyle style = round.people.moveStyle();
        long seed = random.nextLong();
        LearnerRecord learner = round.people.learning.get();
        Stream.of(judging, beat).forEach(BackgroundTask::cancel);
        unjudged = new ConcurrentLinkedQueue<>();
        opening.run(
                progress -> {
                    Drill drill = step.round().drill(step.index(), learner);
                    Attempt attempt = Attempt.at(drill.exercise(), style, new Random(seed), System::nanoTime);
                    return new ExerciseState(step, drill, attempt, attempt.snapshot());
                },
                this::publish);
    }

    /** Whether the round's exercise has been begun and is still to be solved. */
    boolean isUnderWay() {
        ExerciseState now = state.get();
        return now != null && !now.isSolved() && now.step.equals(round.step.get());
    }

    /** False while the next exercise is on its way. */
    boolean isCurrent() {
        return state.get() != null && !opening.isRunning();
    }

    void answer(Answer answer) {
        act(attempt -> attempt.answer(answer));
    }

    void hint() {
        act(Attempt::hint);
    }

    void retry() {
        if (state.get().isSolved()) {
            open();
        } else {
            act(Attempt::retry);
        }
    }

    void close() {
        Stream.of(opening, judging, beat).forEach(BackgroundTask::cancel);
        state.set(null);
    }

    /** In sight, the task is read out. Out of it, nothing is heard. */
    void setInSight(boolean seen) {
        inSight = seen;
        if (seen && isCurrent()) {
            narrator.introduce(state.get().drill.exercise(), state.get().snapshot);
        }
    }

    /** Does something to the attempt on show, unless another is already on its way. */
    private void act(Consumer<Attempt> action) {
        ExerciseState now = state.get();
        Queue<Consumer<Attempt>> actions = unjudged;
        if (isCurrent()) {
            actions.add(action);
            judging.run(
                    progress -> {
                        Stream.generate(actions::poll)
                                .takeWhile(Objects::nonNull)
                                .forEach(each -> each.accept(now.attempt));
                        return new ExerciseState(now.step, now.drill, now.attempt, now.attempt.snapshot());
                    },
                    this::publish);
        }
    }

    private void publish(ExerciseState next) {
        ExerciseState before = state.get();
        // The beat runs only while a reply is owed or a race's clock is going, so an idle lesson uses no CPU.
        if (next.snapshot.waitsOnTime() && !beat.isRunning()) {
            beat.after(BEAT, () -> act(Attempt::proceed));
        }
        if (next.equals(before)) {
            return;
        }
        boolean continues = before != null && next.continues(before);
        if (!continues) {
            closing.set(null);
            board.drawings.set(List.of());
        } else if (next.isSolved() && !before.isSolved()) {
            closing.set(round.credit(next.drill, next.snapshot).orElse(null));
        }
        if (continues && before.snapshot.faultless() && !next.snapshot.faultless()) {
            round.missed(next.drill);
        }
        draw(next);
        state.set(next);
        if (inSight && continues) {
            narrator.follow(before.snapshot, next.snapshot, closing.get());
        } else {
            setInSight(inSight);
        }
        if (closing.get() != null && closing.get().tone() == Tone.VICTORY) {
            board.celebrate();
        }
    }

    private void draw(ExerciseState now) {
        AttemptSnapshot snapshot = now.snapshot;
        Remark remark = snapshot.remark();
        Remark fault =
                remark != null && (remark.tone() != Remark.Kind.HINT || remark.refusal() != null) ? remark : null;
        board.bottom.set(now.drill.exercise().view());
        board.setAids(!now.isPlacement(), now.isGame());
        board.setMode(
                snapshot.state() == AttemptState.OPEN && snapshot.input() == AnswerKind.MOVE
                        ? BoardModel.Mode.PLAY
                        : BoardModel.Mode.POINT);
        board.show(snapshot.game().position(), snapshot.moved());
        board.stars.set(Set.copyOf(snapshot.targets()));
        List<Shape> shapes = new ArrayList<>(snapshot.arrows());
        snapshot.marks().forEach(square -> shapes.add(new Shape(Shape.Colour.GREEN, square, square)));
        Stream.concat(Stream.ofNullable(fault == null ? remark : null), Stream.ofNullable(snapshot.help()))
                .forEach(help -> {
                    help.squares().forEach(square -> shapes.add(new Shape(Shape.Colour.BLUE, square, square)));
                    shapes.addAll(help.arrows());
                });
        board.hints.set(shapes);
        board.explanation.set(
                fault == null ? Explanation.of("") : new Explanation(fault.text(), fault.squares(), fault.arrows()));
    }
}
