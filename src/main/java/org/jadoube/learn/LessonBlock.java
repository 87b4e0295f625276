package org.jadoube.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A paragraph of a lesson file: lines of the form "key: value". The place is its file and first line. */
record LessonBlock(String place, List<KeyedLine> entries) {
    record KeyedLine(String key, String value) {}

    static List<LessonBlock> split(String file, String text) {
        List<LessonBlock> blocks = new ArrayList<>();
        List<KeyedLine> entries = new ArrayList<>();
        List<String> lines = (text + "\n\n").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            int colon = line.indexOf(':');
            if (colon > 0) {
                entries.add(new KeyedLine(
                        line.substring(0, colon).strip(),
                        line.substring(colon + 1).strip()));
            } else if (!line.isBlank()) {
                throw new IllegalArgumentException(file + ":" + (i + 1) + ": expected \"key: value\"");
            } else if (!entries.isEmpty()) {
                blocks.add(new LessonBlock(file + ":" + (i + 1 - entries.size()), List.copyOf(entries)));
                entries.clear();
            }
        }
        return blocks;
    }

    List<String> all(String key) {
        return entries.stream()
                .filter(entry -> entry.key().equals(key))
                .map(KeyedLine::value)
                .toList();
    }

    Optional<String> optional(String key) {
        return all(key).stream().findFirst();
    }

    String text(String key) {
        return optional(key).orElseThrow(() -> new IllegalArgumentException("\"" + key + "\" is missing"));
    }

    /** The value split at spaces; empty if the key is absent. */
    List<String> words(String key) {
        return optional(key).map(value -> List.of(value.split(" +"))).orElse(List.of());
    }
}
