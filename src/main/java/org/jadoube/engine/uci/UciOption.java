package org.jadoube.engine.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * A setting that an engine offers.
 *
 * @param min of a spin, like {@code max}
 * @param choices of a combo
 */
public record UciOption(String name, Type type, String defaultValue, long min, long max, List<String> choices) {
    private static final Set<String> OURS = Set.of("multipv", "ponder", "uci_chess960", "uci_analysemode");

    public enum Type {
        CHECK,
        SPIN,
        COMBO,
        STRING
    }

    public UciOption {
        choices = List.copyOf(choices);
    }

    /** False for the options that each request sets for itself. */
    public boolean isForUser() {
        return !OURS.contains(name.toLowerCase(Locale.ROOT));
    }

    /** A spin takes only whole numbers in its range. */
    public boolean accepts(String value) {
        return type != Type.SPIN
                || (value.matches("-?[0-9]{1,18}") && Long.parseLong(value) >= min && Long.parseLong(value) <= max);
    }

    /** Reads an {@code option} line. Buttons hold no value, and are left out. */
    static Optional<UciOption> parse(UciLine line) {
        String name = line.between("name", Set.of("type"));
        Optional<Type> type = List.of(Type.values()).stream()
                .filter(known ->
                        known.name().equalsIgnoreCase(line.after("type").orElse("")))
                .findFirst();
        if (name.isEmpty() || type.isEmpty()) {
            return Optional.empty();
        }
        UciLine details = line.from("type");
        String value = details.between("default", type.get() == Type.STRING ? Set.of() : Set.of("min", "max", "var"));
        List<String> choices = new ArrayList<>();
        for (UciLine rest = details; type.get() == Type.COMBO && rest.has("var"); rest = rest.from("var")) {
            choices.add(rest.between("var", Set.of("var", "default")));
        }
        long min = details.number("min").orElse(Integer.MIN_VALUE);
        long max = Math.max(min, details.number("max").orElse(Integer.MAX_VALUE));
        return Optional.of(new UciOption(name, type.get(), value.equals("<empty>") ? "" : value, min, max, choices));
    }
}
