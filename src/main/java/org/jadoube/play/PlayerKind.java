package org.jadoube.play;

import org.jadoube.engine.opponent.Level;

/** Who chooses a side's moves. */
public sealed interface PlayerKind {
    PlayerKind PERSON = new Human();

    record Human() implements PlayerKind {}

    /** One of our own opponents. */
    record Computer(Level level) implements PlayerKind {}

    /** Our opponent that keeps a game close, starting from a level. */
    record Adaptive(Level usual) implements PlayerKind {}

    /** An outside engine, by the name under which it was added. */
    record Outside(String engine) implements PlayerKind {}
}
