package org.jadoube.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jadoube.task.TestLoop;
import org.junit.jupiter.api.Test;

class IdleWorkTest {
    private final TestLoop loop = new TestLoop();
    private final AtomicInteger steps = new AtomicInteger();
    private final AtomicBoolean allowed = new AtomicBoolean(true);
    private final IdleWork work = new IdleWork(loop.background, allowed::get, () -> steps.incrementAndGet() < 3);

    private void pass(int tenths) {
        for (int tenth = 0; tenth < tenths; tenth++) {
            loop.advance(Duration.ofMillis(100));
        }
    }

    @Test
    void itWaitsUntilTheUserIsStillAndEndsWithItsLastStep() {
        work.start();
        for (int gesture = 0; gesture < 5; gesture++) {
            pass(3);
            work.postpone();
        }
        assertThat(steps).hasValue(0);
        pass(10);
        work.postpone();
        pass(10);
        assertThat(steps).hasValue(3);
    }

    @Test
    void itTakesNoStepWhileItIsNotAllowed() {
        allowed.set(false);
        work.start();
        pass(20);
        assertThat(steps).hasValue(0);
        allowed.set(true);
        pass(20);
        assertThat(steps).hasValue(3);
    }
}
