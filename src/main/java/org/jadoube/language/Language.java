package org.jadoube.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jadoube.notation.lenient.PieceAlphabet;

/** A language that Jadoube speaks, which is a folder of text files named by its code. One of them is in use at a time. */
public final class Language {
    private static final String FOLDER = "/org/jadoube/text/";
    private static final Map<String, Language> KNOWN = new ConcurrentHashMap<>();
    public static final Language ENGLISH = of("en").orElseThrow();

    private static volatile Language current = ENGLISH;
    private static volatile Locale region = ENGLISH.home;

    private final String code;
    private final String name;
    private final Locale home;
    private final PieceAlphabet letters;
    private final Map<String, Map<String, String>> files = new ConcurrentHashMap<>();

    private Language(String code) {
        this.code = code;
        Map<String, String> about = file("language");
        name = about.getOrDefault("name", code);
        home = locale(about.getOrDefault("region", ""));
        letters = PieceAlphabet.of(
                new StringBuilder(about.getOrDefault("letters", "K Q R B N").replace(" ", ""))
                        .reverse()
                        .toString());
    }

    /** The language with a code such as "de", if there is a folder for it. */
    public static Optional<Language> of(String code) {
        return code.matches("[a-z]{2}") && Language.class.getResource(FOLDER + code + "/language.properties") != null
                ? Optional.of(KNOWN.computeIfAbsent(code, Language::new))
                : Optional.empty();
    }

    /** Every language, in the order of their codes. Only their names are read. */
    public static List<Language> all() {
        return Stream.of(Locale.getISOLanguages())
                .flatMap(code -> of(code).stream())
                .toList();
    }

    public static Language current() {
        return current;
    }

    /** The language in use, with the country whose dates and numbers are written. */
    public static Locale region() {
        return region;
    }

    /** From now on everything is said in this language, with the dates and numbers of its own country. */
    public void use() {
        use("");
    }

    /** The same, with the dates and numbers of another country, such as "CH". */
    public void use(String country) {
        region = country.isEmpty() ? home : locale(country);
        current = this;
    }

    public String code() {
        return code;
    }

    /** What it calls itself, such as "Deutsch". */
    public String name() {
        return name;
    }

    public PieceAlphabet letters() {
        return letters;
    }

    /** The keys and patterns of one of its files, which is read when it is first wanted. A missing file has none. */
    public Map<String, String> file(String area) {
        return files.computeIfAbsent(area, this::read);
    }

    /** The language with its own country. */
    public Locale home() {
        return home;
    }

    private Locale locale(String country) {
        return Locale.forLanguageTag(code + "-" + country);
    }

    private Map<String, String> read(String area) {
        try (InputStream in = Language.class.getResourceAsStream(FOLDER + code + "/" + area + ".properties")) {
            Properties lines = new Properties();
            if (in != null) {
                lines.load(new InputStreamReader(in, StandardCharsets.UTF_8));
            }
            Map<String, String> patterns = new HashMap<>();
            lines.forEach((key, pattern) -> patterns.put(key.toString(), pattern.toString()));
            return Collections.unmodifiableMap(patterns);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return code;
    }
}
