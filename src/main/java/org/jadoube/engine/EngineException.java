package org.jadoube.engine;

import org.jadoube.task.ExpectedFailure;

/** An engine let us down. The game is untouched, and the same engine may be asked again. */
public final class EngineException extends RuntimeException implements ExpectedFailure {
    private static final long serialVersionUID = 1;

    public enum Failure {
        UNLISTED,
        MISSING,
        CANNOT_START,
        NOT_UCI,
        CRASHED,
        SILENT,
        FLOODED,
        ILLEGAL_MOVE,
        NO_CHESS960
    }

    private final Failure failure;
    private final String engine;
    private final String detail;

    public EngineException(Failure failure, String engine, String detail) {
        super(engine + ": " + failure + " " + detail);
        this.failure = failure;
        this.engine = engine;
        this.detail = detail;
    }

    public Failure failure() {
        return failure;
    }

    public String engine() {
        return engine;
    }

    /** The file or the move concerned, or nothing. */
    public String detail() {
        return detail;
    }
}
