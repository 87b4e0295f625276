package org.jadoube.ui.common;

import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Ways to follow several values at once. Unlike JavaFX's bindings, these last as long as their sources do. */
public final class Observables {
    private Observables() {}

    /** Runs now, and again whenever a source changes. */
    public static Subscription watch(Runnable follower, ObservableValue<?>... sources) {
        Subscription all = Subscription.combine(Stream.of(sources)
                .map(source -> source.subscribe((old, now) -> follower.run()))
                .toArray(Subscription[]::new));
        follower.run();
        return all;
    }

    public static <T extends @Nullable Object> ObservableValue<T> derive(
            Supplier<T> value, ObservableValue<?>... sources) {
        var derived = new SimpleObjectProperty<T>();
        watch(() -> derived.set(value.get()), sources);
        return derived;
    }
}
