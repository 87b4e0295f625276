package org.jadoube.task;

import java.util.concurrent.CancellationException;

/** Shared between long work and whoever waits for it. Cancelling is a flag, as an interrupt would close a file. */
public final class Progress {
    private volatile double share;
    private volatile boolean cancelled;

    /** How much is done, from 0 to 1. */
    public double share() {
        return share;
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** Returns whether to go on. */
    public boolean reached(long done, long total) {
        share = total <= 0 ? 0 : Math.min(1, (double) done / total);
        return !cancelled;
    }

    public void stopIfCancelled() {
        if (cancelled) {
            throw new CancellationException();
        }
    }
}
