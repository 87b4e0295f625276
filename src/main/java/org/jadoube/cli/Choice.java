package org.jadoube.cli;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jadoube.text.Words;

/** Reads an option whose value is one of a few words. */
final class Choice {
    private Choice() {}

    static <T> T oneOf(List<T> values, Function<T, String> name, String typed) throws BadInput {
        return values.stream()
                .filter(value -> name.apply(value).equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        Exit.USAGE,
                        Words.of("cli")
                                .say(
                                        "print.not-one-of",
                                        "text",
                                        typed,
                                        "choices",
                                        values.stream().map(name).collect(Collectors.joining(", ")))));
    }

    static <E extends Enum<E>> E oneOf(E[] values, String typed) throws BadInput {
        return oneOf(List.of(values), Words::id, typed);
    }
}
