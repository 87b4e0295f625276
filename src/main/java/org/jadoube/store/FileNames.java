package org.jadoube.store;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Turns text into paths. Under a locale such as C, Java can spell only names in ASCII. */
public final class FileNames {
    /** The name may be sound, but this run of the program cannot spell it. */
    public static final class LocaleException extends IOException {
        private static final long serialVersionUID = 1;
    }

    private FileNames() {}

    public static Path path(String name) throws IOException {
        try {
            return Path.of(name);
        } catch (InvalidPathException invalid) {
            throw name.chars().allMatch(letter -> letter < 0x80)
                    ? new NoSuchFileException(name)
                    : new LocaleException();
        }
    }

    /** Empty for a stored name that cannot be spelt now, which is no reason to forget it. */
    public static Optional<Path> ifSpellable(String name) {
        try {
            return Optional.of(path(name));
        } catch (IOException unspellable) {
            return Optional.empty();
        }
    }
}
