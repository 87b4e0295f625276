package org.jadoube.club.trf;

import java.io.IOException;
import org.jadoube.text.Sentence;

/** Why a TRF file is refused. */
public final class TrfException extends IOException {
    private static final long serialVersionUID = 1;

    private final int line;

    TrfException(int line, Sentence cause) {
        super(cause.text());
        this.line = line;
    }

    public TrfFault fault() {
        return new TrfFault(line, String.valueOf(getMessage()));
    }
}
