package org.jadoube.learn.opening;

import org.jadoube.task.ExpectedFailure;

/** A file cannot serve as a repertoire. The message is a sentence that says why. */
public final class RepertoireException extends RuntimeException implements ExpectedFailure {
    private static final long serialVersionUID = 1;

    RepertoireException(String sentence) {
        super(sentence);
    }
}
