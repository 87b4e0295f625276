package org.jadoube.store;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Something could not be put in the bin, so it was left alone. With no cause, the bin would have passed its limit. */
public final class NoRoomInBinException extends IOException {
    private static final long serialVersionUID = 1;

    NoRoomInBinException(@Nullable IOException cause) {
        super(cause);
    }
}
