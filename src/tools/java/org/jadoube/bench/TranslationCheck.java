package org.jadoube.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jadoube.language.Language;
import org.jspecify.annotations.Nullable;

/**
 * Compares a language with English: {@code TranslationCheck de} prints what is wrong. With the name of a file, as in {@code
 * TranslationCheck de coach 6}, it prints up to so many wordings of each message for a person to read. The name "all" gives every file.
 */
public final class TranslationCheck {
    static final Path FOLDER = Path.of("src/main/resources/org/jadoube/text");

    /** The coach gives these to every sentence, and a language uses them wherever its grammar asks. */
    private static final Set<String> ALWAYS_GIVEN = Set.of("you", "past", "named");

    /** Values that English leaves to "other". */
    private static final Set<String> UNNAMED_VALUES =
            Set.of("false", "none", "king", "black", "named", "go", "more", "user_file");

    private static final Pattern FRAGMENT = Pattern.compile("(?s)[\\s,;].*|.*[\\s,;]");

    private TranslationCheck() {}

    public static void main(String[] arguments) throws IOException {
        Language language = Language.of(arguments[0]).orElseThrow();
        if (arguments.length == 1) {
            List<String> faults = faults(language);
            faults.forEach(System.out::println);
            System.out.println(faults.size() + " faults");
            return;
        }
        int count = arguments.length > 2 ? Integer.parseInt(arguments[2]) : 1;
        for (String area : arguments[1].equals("all") ? areas(language) : List.of(arguments[1])) {
            new TreeMap<>(language.file(area))
                    .forEach((key, message) -> samples(language, message, count)
                            .forEach(text -> System.out.println(key + "\t" + text.replace('\n', ' '))));
        }
    }

    /** The languages that have a folder in the source. */
    public static List<Language> shipped() {
        return Language.all().stream()
                .filter(language -> Files.isDirectory(FOLDER.resolve(language.code())))
                .toList();
    }

    /** The names of a language's files of messages. */
    public static List<String> areas(Language language) throws IOException {
        Path folder = FOLDER.resolve(language.code());
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file)
                            .toString()
                            .replace('\\', '/')
                            .replace(".properties", ""))
                    .filter(area -> !area.equals("terms"))
                    .sorted()
                    .toList();
        }
    }

    public static List<String> faults(Language language) throws IOException {
        Set<String> areas = new TreeSet<>(areas(Language.ENGLISH));
        Set<String> values = new HashSet<>(UNNAMED_VALUES);
        areas.forEach(area -> Language.ENGLISH
                .file(area)
                .values()
                .forEach(message -> MessageShape.of(Language.ENGLISH, message)
                        .choices()
                        .values()
                        .forEach(values::addAll)));
        areas.addAll(areas(language));
        List<String> faults = new ArrayList<>();
        for (String area : areas) {
            Map<String, String> english = Language.ENGLISH.file(area);
            Map<String, String> own = language.file(area);
            if (own.isEmpty()) {
                faults.add(area + ": the file is missing");
                continue;
            }
            english.keySet().stream()
                    .filter(key -> !own.containsKey(key))
                    .forEach(key -> faults.add(area + " " + key + ": is missing"));
            own.forEach((key, message) -> fault(language, message, english.get(key), values)
                    .ifPresent(fault -> faults.add(area + " " + key + ": " + fault)));
        }
        return faults;
    }

    /** What is wrong with one message, given its English and the values that an argument can have. */
    public static Optional<String> fault(
            Language language, String message, @Nullable String english, Set<String> values) {
        if (english == null) {
            return Optional.of("is not in English");
        } else if (FRAGMENT.matcher(message).matches()
                && !FRAGMENT.matcher(english).matches()) {
            return Optional.of("begins or ends like a fragment");
        } else if (message.matches("(?s).*number, +[0#].*")) {
            return Optional.of("has a space before a number's pattern, which would be printed");
        }
        try {
            if (samples(language, message, 20).stream().anyMatch(text -> text.matches("(?s).*[{}$].*"))) {
                return Optional.of("prints a brace or a dollar sign");
            }
            return difference(MessageShape.of(language, message), MessageShape.of(Language.ENGLISH, english), values);
        } catch (IllegalArgumentException malformed) {
            return Optional.of(String.valueOf(malformed.getMessage()));
        }
    }

    private static Optional<String> difference(MessageShape own, MessageShape english, Set<String> values) {
        Set<String> used = own.arguments();
        Set<String> wanted = english.arguments();
        used.removeAll(ALWAYS_GIVEN);
        wanted.removeAll(ALWAYS_GIVEN);
        if (!used.equals(wanted)) {
            return Optional.of("has the arguments " + used + ", but English has " + wanted);
        }
        Stream<String> leaks = own.printed().stream()
                .filter(name ->
                        !english.printed().contains(name) && !english.counted().contains(name))
                .map(name -> "prints " + name + ", which only chooses a wording");
        Stream<String> hidden = english.printed().stream()
                .filter(name -> !own.printed().contains(name) && !own.counted().contains(name))
                .map(name -> "never prints " + name);
        Stream<String> unknown = own.choices().values().stream()
                .flatMap(Set::stream)
                .filter(value -> !values.contains(value))
                .map(value -> "chooses on " + value + ", which is not a value");
        Stream<String> uncountable = own.counted().stream()
                .filter(name -> !english.counted().contains(name))
                .map(name -> "counts " + name + ", which English does not, so it may not be a number");
        return Stream.of(leaks, hidden, unknown, uncountable)
                .flatMap(faults -> faults)
                .findFirst();
    }

    /** Up to so many wordings of a message, with sample values. */
    public static List<String> samples(Language language, String message, int count) {
        MessageShape shape = MessageShape.of(language, message);
        return IntStream.range(0, shape.arguments().isEmpty() ? 1 : count)
                .mapToObj(number -> shape.sample(language, number))
                .distinct()
                .toList();
    }
}
