package org.jadoube.engine.uci;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jadoube.engine.SearchLimits;

/** Tells a long think from a hang: it prods a quiet engine, stops a late one, and gives up on one that ignores both. */
final class Watchdog {
    private final LongSupplier nanos;
    private final long began;
    private final long patience;
    private final long allowed;
    private final Consumer<String> send;
    private long lastHeard;
    private long stoppedAt = -1;
    private boolean prodded;

    Watchdog(SearchLimits limits, Duration patience, LongSupplier nanos, Consumer<String> send) {
        this.nanos = nanos;
        began = nanos.getAsLong();
        this.patience = patience.toMillis();
        this.send = send;
        long byMove =
                limits.moveTime() == null ? Long.MAX_VALUE : limits.moveTime().toMillis() + this.patience / 10;
        allowed = Math.min(
                byMove,
                limits.clocks() == null
                        ? Long.MAX_VALUE
                        : limits.clocks().mine().toMillis());
    }

    boolean givesUp(boolean heard, boolean stopWanted) {
        long now = (nanos.getAsLong() - began) / 1_000_000;
        if (heard) {
            lastHeard = now;
            prodded = false;
        }
        if (stoppedAt < 0 && (stopWanted || now > allowed)) {
            stoppedAt = now;
            send.accept("stop");
        }
        if (!prodded && now - lastHeard > patience) {
            prodded = true;
            send.accept("isready");
        }
        return now - lastHeard > 2 * patience || (stoppedAt >= 0 && now - stoppedAt > patience / 2);
    }
}
