package org.jadoube.store;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One stored preference: its key, its default, and how it is written. A reader throws IllegalArgumentException. */
public record Setting<T>(String key, T fallback, Function<String, T> reader, Function<T, String> writer) {
    public static Setting<String> text(String key, String fallback) {
        return new Setting<>(key, fallback, text -> text, text -> text);
    }

    /** A list of texts that have no line breaks. */
    public static Setting<List<String>> lines(String key) {
        return new Setting<>(key, List.of(), text -> text.lines().toList(), lines -> String.join("\n", lines));
    }

    public static Setting<Boolean> flag(String key, boolean fallback) {
        return new Setting<>(
                key,
                fallback,
                text -> switch (text) {
                    case "true" -> true;
                    case "false" -> false;
                    default -> throw new IllegalArgumentException(text);
                },
                String::valueOf);
    }

    public static Setting<Integer> number(String key, int fallback, int least, int most) {
        return new Setting<>(
                key,
                fallback,
                text -> {
                    int number = Integer.parseInt(text);
                    if (number < least || number > most) {
                        throw new IllegalArgumentException(text);
                    }
                    return number;
                },
                String::valueOf);
    }

    public static <E extends Enum<E>> Setting<E> choice(String key, E fallback) {
        return new Setting<>(key, fallback, text -> Enum.valueOf(fallback.getDeclaringClass(), text), Enum::name);
    }

    /** What a stored text means, or the default if there is none. Empty if the text makes no sense. */
    public Optional<T> read(@Nullable String text) {
        try {
            return Optional.of(text == null ? fallback : reader.apply(text));
        } catch (IllegalArgumentException wrong) {
            return Optional.empty();
        }
    }
}
