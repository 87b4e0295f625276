package org.jadoube.pgn.input;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The bytes could be fetched, but are not, or stop being, text that could hold games. */
public final class UnreadableException extends IOException {
    private static final long serialVersionUID = 1;

    public enum Defect {
        NOT_PGN,
        EMPTY_ARCHIVE,
        DAMAGED_ARCHIVE,
        /** A file of games in it has a password, or is packed by a method that we do not know. */
        LOCKED_ARCHIVE,
        /** The native library that unpacks zstd could not be loaded. */
        NO_ZSTD,
        UNPACKS_TOO_LARGE,
        /** Text that has to be decoded holds bytes that mean nothing in its encoding. */
        WRONG_ENCODING
    }

    private final Defect reason;

    public UnreadableException(Defect reason, @Nullable Throwable cause) {
        super(reason.name(), cause);
        this.reason = reason;
    }

    public Defect reason() {
        return reason;
    }
}
