package org.jadoube.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/** Makes the test's own thread the owner of background work, and gives it a timer that moves only when told. */
public final class TestLoop {
    private record Timed(Duration due, Runnable work) {}

    public final List<Throwable> errors = new CopyOnWriteArrayList<>();
    private final BlockingQueue<Runnable> posted = new LinkedBlockingQueue<>();
    private final List<Timed> timed = new CopyOnWriteArrayList<>();
    private final AtomicInteger running = new AtomicInteger();
    private volatile Duration now = Duration.ZERO;

    public final Executor threads = work -> {
        running.incrementAndGet();
        Worker.THREADS.execute(() -> {
            try {
                work.run();
            } finally {
                posted.add(running::decrementAndGet);
            }
        });
    };
    public final BiConsumer<Duration, Runnable> timer = (delay, work) -> timed.add(new Timed(now.plus(delay), work));
    public final Background background = new Background(threads, posted::add, timer, errors::add);

    /** Hears answers until the condition holds. */
    public void until(BooleanSupplier condition) {
        try {
            while (!condition.getAsBoolean()) {
                Runnable next = posted.poll(30, TimeUnit.SECONDS);
                assertThat(next)
                        .as("the condition never came true; errors: %s", errors)
                        .isNotNull();
                next.run();
            }
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }

    /** Until all work that was started through this loop is done, and has been heard. */
    public void settle() {
        until(() -> running.get() == 0 && posted.isEmpty());
    }

    /** Runs the timers that fall due, and waits for nothing. */
    public void skip(Duration time) {
        now = now.plus(time);
        timed.stream().filter(each -> each.due.compareTo(now) <= 0).toList().forEach(each -> {
            timed.remove(each);
            each.work.run();
        });
    }

    /** Drops the timers of a copy that has ended. */
    public void forgetTimers() {
        timed.clear();
    }

    public void advance(Duration time) {
        settle();
        skip(time);
        settle();
    }
}
