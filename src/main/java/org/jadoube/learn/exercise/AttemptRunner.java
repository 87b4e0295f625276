package org.jadoube.learn.exercise;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jadoube.coach.Audience;
import org.jadoube.ending.Ending;
import org.jadoube.ending.Tablebase;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.rules.Position;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Job;
import org.jspecify.annotations.Nullable;

/**
 * The one exercise loop. It keeps an attempt on a worker, as judging may search, and tells its owner's thread how it stands.
 *
 * @param <T> what the owner knows of the exercise in hand
 */
public final class AttemptRunner<T> {
    /** Long enough to see one's own move land before the reply, and short enough for a race's clock. */
    private static final Duration BEAT = Duration.ofMillis(400);

    /**
     * How an attempt stands.
     *
     * @param before how it stood last, or null if it has just begun
     */
    public record Step<T>(
            T task, AttemptSnapshot now, @Nullable AttemptSnapshot before) {
        /** Whether this step brought the first wrong try or hint. */
        public boolean isFirstSlip() {
            return before != null && before.faultless() && !now.faultless();
        }

        /** The wrong moves that this step brought. */
        public List<String> newWrongMoves() {
            return now.wrongMoves().stream()
                    .skip(before == null ? 0 : before.wrongMoves().size())
                    .toList();
        }

        public boolean isJustSolved() {
            return before != null && before.state() != AttemptState.SOLVED && now.state() == AttemptState.SOLVED;
        }
    }

    /** Only the worker touches the attempt. A cancelled request leaves what it has not judged for the next. */
    private record Run<T>(T task, Attempt attempt, Queue<Consumer<Attempt>> unjudged) {}

    private record Begun<T>(Run<T> run, AttemptSnapshot snapshot) {}

    private final Function<T, Exercise> exerciseOf;
    private final Consumer<Step<T>> listener;
    private final RandomGenerator random;
    private final Tablebase tables;
    private final BackgroundTask opening;
    private final BackgroundTask judging;
    private final BackgroundTask beat;
    private final List<Runnable> watchers = new ArrayList<>();
    private @Nullable Run<T> run;
    private @Nullable AttemptSnapshot last;

    public AttemptRunner(
            Function<T, Exercise> exerciseOf,
            Consumer<Step<T>> listener,
            RandomGenerator random,
            Tablebase tables,
            Background background) {
        this.tables = tables;
        this.exerciseOf = exerciseOf;
        this.listener = listener;
        this.random = random;
        opening = background.task(() -> watchers.forEach(Runnable::run));
        judging = background.task();
        beat = background.task();
    }

    /** Begins the exercise that a job chooses or reads, in place of the one in hand. */
    public void open(Job<T> choose, Audience audience, @Nullable Consumer<Throwable> failed) {
        long seed = random.nextLong();
        close();
        opening.run(
                progress -> {
                    T task = choose.run(progress);
                    Exercise exercise = exerciseOf.apply(task);
                    Position start = exercise.start().position();
                    if (exercise.challenge() instanceof Challenge.PlayOut && tables.covers(start)) {
                        tables.prepare(Ending.of(start), progress);
                    }
                    Attempt attempt = Attempt.at(exercise, audience, new Random(seed), System::nanoTime, tables);
                    return new Begun<>(new Run<>(task, attempt, new ConcurrentLinkedQueue<>()), attempt.snapshot());
                },
                begun -> {
                    run = begun.run;
                    publish(begun.run, begun.snapshot);
                },
                failed);
    }

    /** Tells a listener, every so often, how much of a table that the next exercise needs has been built; 0 if none is being built. */
    public void watchPreparing(DoubleConsumer listener) {
        watchers.add(() -> listener.accept(opening.isRunning() ? opening.share() : 0));
    }

    /** False while an exercise is on its way. */
    public boolean isReady() {
        return run != null;
    }

    /** Does something to the attempt in hand, unless another is on its way. */
    public void act(Consumer<Attempt> action) {
        Run<T> now = run;
        if (now == null) {
            return;
        }
        now.unjudged.add(action);
        judging.run(
                progress -> {
                    Stream.generate(now.unjudged::poll)
                            .takeWhile(Objects::nonNull)
                            .forEach(each -> each.accept(now.attempt));
                    return now.attempt.snapshot();
                },
                snapshot -> publish(now, snapshot));
    }

    public void close() {
        Stream.of(opening, judging, beat).forEach(BackgroundTask::cancel);
        run = null;
        last = null;
    }

    private void publish(Run<T> now, AttemptSnapshot snapshot) {
        // The beat runs only while a reply is owed or a race's clock is going, so an idle lesson uses no CPU.
        if (snapshot.waitsOnTime() && !beat.isRunning()) {
            beat.after(BEAT, () -> act(Attempt::proceed));
        }
        AttemptSnapshot before = last;
        last = snapshot;
        if (!snapshot.equals(before)) {
            listener.accept(new Step<>(now.task, snapshot, before));
        }
    }
}
