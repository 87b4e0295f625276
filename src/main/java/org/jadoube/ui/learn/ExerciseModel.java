package org.jadoube.ui.learn;

import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.game.Shape;
import org.jadoube.learn.Answer;
import org.jadoube.learn.AnswerKind;
import org.jadoube.learn.Attempt;
import org.jadoube.learn.AttemptSnapshot;
import org.jadoube.learn.AttemptSnapshot.AttemptState;
import org.jadoube.learn.Drill;
import org.jadoube.learn.PracticeLog;
import org.jadoube.learn.Remark;
import org.jadoube.people.LearnerRecord;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Square;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.Explanation;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.board.BoardOwner;
import org.jadoube.ui.common.RosterModel;
import org.jadoube.ui.common.SettingsModel;
import org.jadoube.ui.common.Sound;
import org.jadoube.ui.common.Sounds;
import org.jspecify.annotations.Nullable;

/** The round in progress, and its board. Each attempt is worked on in the background, as judging may search. */
public final class ExerciseModel implements BoardOwner {
    /** Long enough to see one's own move land before the reply, and short enough for a race's clock. */
    private static final Duration BEAT = Duration.ofMillis(400);

    /** One go at an exercise, and how it stands. Only the worker touches the attempt. */
    record ExerciseState(Round round, int index, Drill drill, Attempt attempt, AttemptSnapshot picture) {
        boolean isSolved() {
            return picture.state() == AttemptState.SOLVED;
        }

        boolean continues(@Nullable ExerciseState before) {
            return before != null && before.attempt.equals(attempt);
        }
    }

    final ObjectProperty<@Nullable ExerciseState> state = new SimpleObjectProperty<>();
    final BoardModel board;
    private final PracticeLog log;
    private final RosterModel people;
    private final Sounds sounds;
    private final RandomGenerator random;
    private final BackgroundTask opening;
    private final BackgroundTask judging;
    private final BackgroundTask beat;

    /** What the learner has done and the worker has yet to judge. A cancelled request leaves it for the next. */
    private Queue<Consumer<Attempt>> unjudged = new ConcurrentLinkedQueue<>();

    private final Map<Integer, Integer> stars = new HashMap<>();

    public ExerciseModel(
            PracticeLog log,
            RosterModel people,
            SettingsModel settings,
            Sounds sounds,
            RandomGenerator random,
            Background background) {
        this.log = log;
        this.people = people;
        this.sounds = sounds;
        this.random = random;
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
        if (now != null && now.picture.state() == AttemptState.MISSED && now.picture.input() == AnswerKind.MOVE) {
            retry();
        } else {
            answer(new Answer.Pointed(square));
        }
    }

    void begin(Round round, int index) {
        stars.clear();
        state.set(null);
        if (round instanceof Round.OfLesson taught) {
            LearnerRecord learner = people.learning();
            round.drills()
                    .forEach(drill -> stars.put(
                            drill.index(), learner.stars(taught.lesson().id(), drill.index())));
        }
        open(round, index);
    }

    void jumpTo(int index) {
        open(state.get().round, index);
    }

    void answer(Answer answer) {
        act(attempt -> attempt.answer(answer));
    }

    void hint() {
        act(Attempt::hint);
    }

    void retry() {
        if (state.get().isSolved()) {
            jumpTo(state.get().index);
        } else {
            act(Attempt::retry);
        }
    }

    void stop() {
        Stream.of(opening, judging, beat).forEach(BackgroundTask::cancel);
    }

    /** The best stars so far for an exercise of this round, or 0. */
    int stars(int index) {
        return stars.getOrDefault(index, 0);
    }

    /** The exercise to do after this one, or -1 if the round is complete. Any that were skipped come last. */
    int following(ExerciseState now) {
        return now.round.has(now.index + 1)
                ? now.index + 1
                : IntStream.range(0, now.index)
                        .filter(index -> stars(index) == 0)
                        .findFirst()
                        .orElse(-1);
    }

    private void open(Round round, int index) {
        long seed = random.nextLong();
        stop();
        unjudged = new ConcurrentLinkedQueue<>();
        opening.run(
                progress -> {
                    Drill drill = round.drill(index);
                    Attempt attempt = Attempt.at(drill.exercise(), new Random(seed), System::nanoTime);
                    return new ExerciseState(round, index, drill, attempt, attempt.picture());
                },
                this::publish);
    }

    /** Does something to the attempt on show, unless another is already on its way. */
    private void act(Consumer<Attempt> action) {
        ExerciseState now = state.get();
        Queue<Consumer<Attempt>> actions = unjudged;
        if (now != null && !opening.isRunning()) {
            actions.add(action);
            judging.run(
                    progress -> {
                        Stream.generate(actions::poll)
                                .takeWhile(Objects::nonNull)
                                .forEach(each -> each.accept(now.attempt));
                        return new ExerciseState(now.round, now.index, now.drill, now.attempt, now.attempt.picture());
                    },
                    this::publish);
        }
    }

    private void publish(ExerciseState next) {
        ExerciseState before = state.get();
        // The beat runs only while a reply is owed or a race's clock is going, so an idle lesson uses no CPU.
        if (next.picture.waitsOnTime() && !beat.isRunning()) {
            beat.after(BEAT, () -> act(Attempt::proceed));
        }
        if (next.equals(before)) {
            return;
        }
        if (before != null && next.continues(before)) {
            sound(before.picture, next.picture);
            if (next.isSolved() && !before.isSolved()) {
                credit(next);
            }
        } else {
            board.drawings.set(List.of());
        }
        draw(next);
        state.set(next);
    }

    private void credit(ExerciseState solved) {
        int earned = solved.picture.stars();
        boolean firstTime = stars(solved.index) == 0;
        stars.merge(solved.index, earned, Math::max);
        // Doing a mistake again with the answer fresh in mind is no evidence that it is learnt.
        if (solved.round instanceof Round.Free || (!firstTime && solved.drill.lesson() == null)) {
            return;
        }
        boolean practised = solved.round instanceof Round.OfPractice && following(solved) < 0;
        LocalDate today = log.today().get();
        log.people().update(people.user.get().id(), learner -> {
            LearnerRecord credited = solved.drill.credit(learner, earned, today);
            return practised ? credited.withPracticeFinished(today) : credited;
        });
    }

    private void draw(ExerciseState now) {
        AttemptSnapshot picture = now.picture;
        Remark remark = picture.remark();
        boolean hint = remark != null && remark.tone() == Remark.RemarkKind.HINT && remark.refusal() == null;
        board.bottom.set(now.drill.exercise().view());
        board.setMode(
                picture.state() == AttemptState.OPEN && picture.input() == AnswerKind.MOVE
                        ? BoardModel.Mode.PLAY
                        : BoardModel.Mode.POINT);
        board.show(picture.game().position(), beforePassing(picture.game()));
        board.stars.set(Set.copyOf(picture.targets()));
        List<Shape> shapes = new ArrayList<>(picture.arrows());
        picture.marks().forEach(square -> shapes.add(new Shape(Shape.Colour.GREEN, square, square)));
        if (remark != null && hint) {
            remark.squares().forEach(square -> shapes.add(new Shape(Shape.Colour.BLUE, square, square)));
            shapes.addAll(remark.arrows());
        }
        board.hints.set(shapes);
        board.explanation.set(
                remark == null || hint
                        ? Explanation.of("")
                        : new Explanation(remark.text(), remark.squares(), remark.arrows()));
    }

    private void sound(AttemptSnapshot before, AttemptSnapshot now) {
        Remark remark = now.remark();
        History moved = beforePassing(now.game());
        if (now.state() == AttemptState.SOLVED) {
            sounds.play(Sound.END);
        } else if (remark != null
                && remark.tone() == Remark.RemarkKind.WRONG
                && !Objects.equals(remark, before.remark())) {
            sounds.play(Sound.REFUSAL);
        } else if (now.game().plies() > before.game().plies()) {
            sounds.play(Sound.of(
                    moved.previous().orElseThrow().position(), moved.lastMove().orElseThrow()));
        }
    }

    /** Where the other side stands still, the move to show is the one before its pass. */
    private static History beforePassing(History game) {
        return game.lastMove()
                .filter(Move::isPass)
                .flatMap(pass -> game.previous())
                .orElse(game);
    }
}
