package org.jadoube.learn;

/** The sort of answer that an exercise is waiting for. */
public enum AnswerKind {
    MOVE,
    SQUARE,
    CHOICE,
    TEXT
}
