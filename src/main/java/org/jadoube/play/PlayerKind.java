package org.jadoube.play;

/** Who chooses a side's moves. */
public sealed interface PlayerKind {
    PlayerKind PERSON = new Human();

    record Human() implements PlayerKind {}

    /** Our own engine, at a level from 1 to 10. */
    record Computer(int level) implements PlayerKind {}

    /** An outside engine, by the name under which it was added. */
    record Outside(String engine) implements PlayerKind {}
}
