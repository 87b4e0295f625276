package org.jadoube.task;

import java.util.List;

/** A listener's place among those who are told of something. */
@FunctionalInterface
public interface Subscription {
    /** The listener hears no more. */
    void cancel();

    /** Adds a listener to a list, until it is cancelled. */
    static <T> Subscription in(List<T> listeners, T listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }
}
