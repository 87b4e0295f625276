package org.jadoube.text;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.jadoube.store.FileNames;
import org.jadoube.store.NewerFormatException;
import org.jadoube.store.OperatingSystem;

/** Says why a file could not be read or written. */
public final class DiskText {
    private static final Words WORDS = Words.of("disk");

    private DiskText() {}

    /** A clause such as "the disk is full". */
    public static String cause(Throwable problem) {
        if (problem instanceof NewerFormatException) {
            return WORDS.say("newer");
        }
        if (problem instanceof FileNames.LocaleException) {
            return WORDS.say(OperatingSystem.local() == OperatingSystem.WINDOWS ? "code-page" : "locale");
        }
        if (problem instanceof OutOfMemoryError) {
            return WORDS.say("memory");
        }
        String detail = Objects.toString(
                problem instanceof FileSystemException named ? named.getReason() : problem.getMessage(), "");
        if (problem instanceof NoSuchFileException || detail.contains("No such file")) {
            return WORDS.say("missing");
        }
        if (problem instanceof AccessDeniedException
                || detail.contains("Read-only")
                || detail.contains("Permission denied")) {
            return WORDS.say("denied");
        }
        if (problem instanceof FileAlreadyExistsException || detail.contains("Not a directory")) {
            return WORDS.say("not-a-folder");
        }
        if (detail.contains("Is a directory")) {
            return WORDS.say("a-folder");
        }
        if (detail.contains("No space") || detail.contains("not enough space") || detail.contains("quota")) {
            return WORDS.say("full");
        }
        if (detail.contains("another process")) {
            return WORDS.say("in-use");
        }
        return detail.isEmpty() ? WORDS.say("unknown") : detail;
    }
}
