package org.jadoube.store;

import java.io.IOException;

/** The file was written by a later release, and must be left as it is. */
public final class NewerFormatException extends IOException {
    private static final long serialVersionUID = 1;

    /** Throws IllegalArgumentException if what was found is no version at all. */
    public static void check(int found, int known) throws NewerFormatException {
        if (found < 1) {
            throw new IllegalArgumentException("No format version");
        }
        if (found > known) {
            throw new NewerFormatException();
        }
    }
}
