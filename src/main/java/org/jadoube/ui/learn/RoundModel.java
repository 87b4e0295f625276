package org.jadoube.ui.learn;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.learn.Attempt;
import org.jadoube.learn.AttemptSnapshot;
import org.jadoube.learn.AttemptSnapshot.AttemptState;
import org.jadoube.learn.Drill;
import org.jadoube.learn.LearnerRecord;
import org.jadoube.learn.Learners;
import org.jspecify.annotations.Nullable;

/** The round in progress. Its attempt lives on the worker, which sends back a {@link ExerciseState} after each change. */
final class RoundModel {
    /** The exercise in hand and how it stands. Each go at an exercise has its own number. */
    record ExerciseState(Round round, int index, int go, Drill drill, AttemptSnapshot picture) {
        boolean isSolved() {
            return picture.state() == AttemptState.SOLVED;
        }
    }

    final ObjectProperty<@Nullable ExerciseState> step = new SimpleObjectProperty<>();

    private final LearnModel learn;
    private final Executor worker;
    private final Map<Integer, Integer> stars = new HashMap<>();
    private int go;

    /** Touched on the worker alone. */
    private @Nullable Attempt attempt;

    RoundModel(LearnModel learn, Executor worker) {
        this.learn = learn;
        this.worker = worker;
    }

    void begin(Round round, int index) {
        stars.clear();
        step.set(null);
        if (round instanceof Round.OfLesson taught) {
            LearnerRecord progress = learn.progress();
            round.drills().forEach(drill -> stars.put(drill.index(), progress.stars(taught.lesson(), drill.index())));
        }
        open(round, index);
    }

    void open(Round round, int index) {
        int thisGo = ++go;
        worker.execute(() -> {
            Drill drill = round.drill(index);
            Attempt fresh = Attempt.at(drill.exercise(), new Random(), System::nanoTime);
            attempt = fresh;
            publish(new ExerciseState(round, index, thisGo, drill, fresh.picture()));
        });
    }

    /** Does something to the attempt on show, unless another is already on its way. */
    void act(Consumer<Attempt> action) {
        ExerciseState now = step.get();
        if (now == null || now.go() != go) {
            return;
        }
        worker.execute(() -> {
            if (attempt != null) {
                action.accept(attempt);
                publish(new ExerciseState(now.round(), now.index(), now.go(), now.drill(), attempt.picture()));
            }
        });
    }

    /** The best stars so far for an exercise of this round, or 0. */
    int stars(int index) {
        return stars.getOrDefault(index, 0);
    }

    /** The exercise to do after this one, or -1 if the round is complete. Any that were skipped come last. */
    int following(ExerciseState now) {
        if (now.round().has(now.index() + 1)) {
            return now.index() + 1;
        }
        for (int index = 0; index < now.index(); index++) {
            if (stars(index) == 0) {
                return index;
            }
        }
        return -1;
    }

    private void publish(ExerciseState next) {
        Platform.runLater(() -> {
            ExerciseState before = step.get();
            if (next.go() != go || next.equals(before)) {
                return;
            }
            if (next.isSolved() && before != null && !before.isSolved()) {
                credit(next);
            }
            step.set(next);
        });
    }

    private void credit(ExerciseState solved) {
        int earned = solved.picture().stars();
        boolean firstTime = stars(solved.index()) == 0;
        stars.merge(solved.index(), earned, Math::max);
        // Doing a mistake again with the answer fresh in mind is no evidence that it is learnt.
        if (solved.round() instanceof Round.Free
                || (!firstTime && solved.drill().lesson() == null)) {
            return;
        }
        boolean practised = solved.round() instanceof Round.OfPractice && following(solved) < 0;
        learn.learners.update(Learners.CHOSEN, progress -> {
            LearnerRecord credited = solved.drill().credit(progress, earned, learn.today());
            return practised ? credited.withPracticeFinished(learn.today()) : credited;
        });
    }
}
