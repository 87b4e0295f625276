package org.jadoube.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jadoube.library.file.SaveEncoding;
import org.jadoube.pgn.input.Charsets;
import org.jadoube.store.Setting;
import org.jadoube.store.Settings;
import org.jspecify.annotations.Nullable;

/** What the user has chosen to read files as, in place of the encoding that is detected. Safe for any thread. */
public final class ChosenEncodings {
    private static final int MAX_FILES = 100;

    /** A line for each file, newest first: the encoding's name, a space and the path. */
    private static final Setting<List<String>> CHOSEN = Setting.lines("file-encodings");

    private final Settings settings;
    private final Predicate<Path> own;

    /** @param own whether a file is one that we made, and so is always in UTF-8 */
    ChosenEncodings(Settings settings, Predicate<Path> own) {
        this.settings = settings;
        this.own = own;
    }

    SaveEncoding policy(Path file, Set<Consent> consents) {
        return new SaveEncoding(of(file), consents.contains(Consent.CONVERT_TO_UTF8));
    }

    /** Returns what to read a file as, or null if that is to be detected. */
    @Nullable
    Charset of(Path file) {
        if (own.test(file)) {
            return UTF_8;
        }
        return settings.get(CHOSEN).stream()
                .filter(line -> isAbout(file, line))
                .flatMap(line -> Charsets.offered().stream().filter(charset -> line.startsWith(charset.name() + " ")))
                .findFirst()
                .orElse(null);
    }

    /** @param charset what to read the file as, or null to detect it */
    void choose(Path file, @Nullable Charset charset) {
        if (!own.test(file) && !Objects.equals(charset, of(file))) {
            settings.update(
                    CHOSEN,
                    lines -> Stream.concat(
                                    Stream.ofNullable(charset).map(chosen -> chosen.name() + " " + name(file)),
                                    lines.stream().filter(line -> !isAbout(file, line)))
                            .limit(MAX_FILES)
                            .toList());
        }
    }

    /** A file that has just been written keeps the choice that its text was read with. Our own UTF-8 needs none. */
    void written(Path file, @Nullable Charset readAs) {
        choose(file, UTF_8.equals(readAs) && !UTF_8.equals(of(file)) ? null : readAs);
    }

    private static boolean isAbout(Path file, String line) {
        return line.substring(line.indexOf(' ') + 1).equals(name(file));
    }

    private static String name(Path file) {
        return file.toAbsolutePath().normalize().toString();
    }
}
