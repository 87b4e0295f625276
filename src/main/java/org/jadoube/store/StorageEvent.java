package org.jadoube.store;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Something about a file that the user must hear of. The cause is there where the disk gave one. */
public record StorageEvent(
        Happening happening,
        DataKind kind,
        Path file,
        @Nullable IOException cause) {
    public enum Happening {
        /** Writing failed, and is being tried again. */
        UNSAVED,
        /** What could not be written has now been, or is no longer wanted. */
        CLEARED,
        /** The file named is the copy that was kept. */
        DAMAGED,

        /** The file is left as it is. */
        UNREADABLE,
        SECOND_COPY
    }
}
