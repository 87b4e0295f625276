package org.jadoube.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jadoube.arbiter.Winnability;
import org.jadoube.rules.History;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.task.Subscription;

/** Does for a session what takes time or another thread: it runs the clocks, and searches for a dead position. */
public final class Referee {
    private static final Duration TICK = Duration.ofMillis(100);

    private final Session session;
    private final BackgroundTask ticking;
    private final BackgroundTask proving;
    private final List<Consumer<Match>> tickListeners = new ArrayList<>();

    public Referee(Session session, Background background) {
        this.session = session;
        ticking = background.task();
        proving = background.task();
        session.listen((before, after) -> {
            if (!before.history().equals(after.history())) {
                prove(after.history());
            }
            keepTime();
        });
        prove(session.match().history());
        keepTime();
    }

    /** The listener hears the match as time passes, which the session's own listeners do not. */
    public Subscription onTick(Consumer<Match> listener) {
        return Subscription.in(tickListeners, listener);
    }

    private void prove(History history) {
        proving.run(progress -> Winnability.cannotMate(history.position()), unable -> session.proved(history, unable));
    }

    private void keepTime() {
        if (session.match().isClockRunning() && !ticking.isRunning()) {
            ticking.after(TICK, () -> {
                session.tick();
                tickListeners.forEach(listener -> listener.accept(session.match()));
                keepTime();
            });
        }
    }
}
