package org.jadoube.learn.exercise;

/** The sort of answer that an exercise is waiting for. */
public enum AnswerKind {
    MOVE,
    SQUARE,
    CHOICE,
    TEXT
}
