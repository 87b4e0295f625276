package org.jadoube.learn.exercise;

import org.jadoube.rules.Move;
import org.jadoube.rules.Square;

/** Something that the learner did. A move need not be legal. */
public sealed interface Answer {
    record Played(Move move) implements Answer {}

    record Pointed(Square square) implements Answer {}

    record Chose(String option) implements Answer {}

    record Wrote(String text) implements Answer {}
}
