package org.jadoube.engine.uci;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One line of the protocol, whose values follow keywords in any order. */
record UciLine(List<String> words) {
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9]{1,18}");

    static UciLine of(String line) {
        return new UciLine(SPACE.splitAsStream(line.strip()).toList());
    }

    String first() {
        return words.isEmpty() ? "" : words.get(0);
    }

    boolean has(String keyword) {
        return words.contains(keyword);
    }

    /** What follows the keyword; nothing if it is absent. */
    UciLine from(String keyword) {
        int at = words.indexOf(keyword);
        return new UciLine(at < 0 ? List.of() : words.subList(at + 1, words.size()));
    }

    Optional<String> after(String keyword) {
        return from(keyword).words.stream().findFirst();
    }

    OptionalLong number(String keyword) {
        return after(keyword).filter(NUMBER.asMatchPredicate()).stream()
                .mapToLong(Long::parseLong)
                .findFirst();
    }

    String between(String keyword, Set<String> ends) {
        return from(keyword).words.stream()
                .takeWhile(word -> !ends.contains(word))
                .collect(Collectors.joining(" "));
    }
}
