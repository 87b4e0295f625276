package org.jadoube.store;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;

/** Turns text into paths. Under a locale such as C, Java can spell only names in ASCII. On Windows, a letter of an argument that the code page lacks arrives as "?". */
public final class FileNames {
    /** A name holds 255 bytes, and a letter takes up to four. */
    private static final int LONGEST_NAME = 60;

    /** The name may be sound, but this run of the program cannot spell it. */
    public static final class LocaleException extends IOException {
        private static final long serialVersionUID = 1;
    }

    private FileNames() {}

    public static Path path(String name) throws IOException {
        try {
            return Path.of(name);
        } catch (InvalidPathException invalid) {
            throw name.chars().allMatch(letter -> letter < 0x80 && letter != '?')
                    ? new NoSuchFileException(name)
                    : new LocaleException();
        }
    }

    /** Text such as a game's players, as a name that every system accepts, to which an ending can be added. */
    public static String portable(String text) {
        String name = text.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "").replaceFirst("^[\\s.]+", "");
        name = name.codePoints()
                .limit(LONGEST_NAME)
                .mapToObj(Character::toString)
                .collect(Collectors.joining())
                .strip();
        // On Windows these are devices, whatever their ending.
        return name.replaceFirst("(?i)^(CON|PRN|AUX|NUL|COM\\d|LPT\\d)(?=\\.|$)", "$1_");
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
