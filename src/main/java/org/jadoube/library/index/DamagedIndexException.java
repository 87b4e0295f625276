package org.jadoube.library.index;

import java.io.IOException;

/** An index's file was cut short while it was in use. Its collection has been told, and builds it again. */
public final class DamagedIndexException extends IOException {
    private static final long serialVersionUID = 1;

    DamagedIndexException() {}
}
