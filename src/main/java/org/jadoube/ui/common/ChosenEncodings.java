package org.jadoube.ui.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jadoube.store.Setting;
import org.jadoube.text.Words;
import org.jspecify.annotations.Nullable;

/** What the user has chosen to read files as, in place of the encoding that is detected. */
public final class ChosenEncodings {
    /** The usual encodings of chess files, by the part of the world that they come from. */
    private static final List<String> OFFERED = List.of(
            "UTF-8",
            "windows-1252",
            "windows-1250",
            "ISO-8859-2",
            "windows-1251",
            "KOI8-R",
            "IBM866",
            "windows-1253",
            "windows-1254",
            "windows-1257",
            "IBM850",
            "x-MacRoman",
            "GB18030",
            "Shift_JIS");

    private static final int MAX_FILES = 100;

    /** A line for each file, newest first: the encoding's name, a space and the path. */
    private static final Setting<List<String>> CHOSEN = new Setting<>(
            "file-encodings", List.of(), text -> text.lines().toList(), lines -> String.join("\n", lines));

    private final SettingsModel settings;

    public ChosenEncodings(SettingsModel settings) {
        this.settings = settings;
    }

    public static List<Charset> offered() {
        return OFFERED.stream()
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .toList();
    }

    /** Such as "Cyrillic (windows-1251)". */
    public static String describe(Charset charset) {
        return offered().contains(charset) ? Words.of("common").say("encoding." + charset.name()) : charset.name();
    }

    public @Nullable Charset of(Path file) {
        return settings.get(CHOSEN).stream()
                .filter(line -> isAbout(file, line))
                .flatMap(line -> offered().stream().filter(charset -> line.startsWith(charset.name() + " ")))
                .findFirst()
                .orElse(null);
    }

    /** Null goes back to detecting. */
    public void choose(Path file, @Nullable Charset charset) {
        if (!Objects.equals(charset, of(file))) {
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
