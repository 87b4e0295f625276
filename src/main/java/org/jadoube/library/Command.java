package org.jadoube.library;

import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A change that has not been made yet. It can be run again with more consent, once the user has been asked. */
public final class Command {
    interface Body {
        void run(Set<Consent> consents, Consumer<Outcome> heard);
    }

    private final Body body;
    private final Set<Consent> consents;

    Command(Body body) {
        this(body, Set.of());
    }

    private Command(Body body, Set<Consent> consents) {
        this.body = body;
        this.consents = consents;
    }

    public Command with(Consent consent) {
        return new Command(
                body, Stream.concat(consents.stream(), Stream.of(consent)).collect(Collectors.toSet()));
    }

    /**
     * Starts the change. While the disk fails it, it is tried again, and the save queue lists it as unsaved.
     *
     * @param heard is called on the library's thread, unless the write is given up first
     */
    public void run(Consumer<Outcome> heard) {
        body.run(consents, heard);
    }
}
