package org.jadoube.backup;

import java.io.IOException;
import org.apache.commons.lang3.StringUtils;
import org.jadoube.text.DiskText;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** Why a backup is refused. Nothing has been changed. */
public final class BackupException extends IOException {
    private static final long serialVersionUID = 1;

    enum Fault {
        NOT_A_BACKUP,
        DAMAGED,
        DAMAGED_FILE,
        TOO_LARGE,
        NEWER,
        OUTSIDE,
        NOT_HOMEWORK,
        NOT_RESULTS
    }

    final Fault fault;

    BackupException(Fault fault, String file, @Nullable Throwable cause) {
        super(
                Words.of("backup")
                        .sentence("fault", fault)
                        .with("file", StringUtils.abbreviate(file, 100))
                        .with("megabytes", Backup.MAX_BYTES >> 20)
                        .with("files", Backup.MAX_FILES)
                        .asWritten(),
                cause);
        this.fault = fault;
    }

    /** Says why a pupil's or a teacher's file could not be opened. */
    public static String explain(String file, Throwable problem) {
        Words words = Words.of("backup");
        return problem instanceof BackupException
                ? words.say("unopened", "file", file, "reason", String.valueOf(problem.getMessage()))
                : words.say("unread", "file", file, "cause", DiskText.cause(problem));
    }
}
