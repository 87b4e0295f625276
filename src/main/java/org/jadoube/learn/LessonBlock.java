package org.jadoube.learn;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A paragraph of a lesson file: lines of the form "key: value". The place is its file and first line. */
public record LessonBlock(String place, List<KeyedLine> entries) {
    public record KeyedLine(String key, String value) {}

    /** The blocks of a file that ships beside the course. */
    public static List<LessonBlock> load(String file) {
        try (InputStream in = LessonBlock.class.getResourceAsStream(file)) {
            if (in == null) {
                throw new IllegalArgumentException("The course needs " + file + ", which is missing");
            }
            return split(file, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<LessonBlock> split(String file, String text) {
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

    /** Makes something of this block. A fault is reported with its place. */
    public <T> T read(Function<LessonBlock, T> reader) {
        try {
            return reader.apply(this);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new IllegalArgumentException(place + ": " + e.getMessage(), e);
        }
    }

    /** The first key, which says what the block is. */
    public String kind() {
        return entries.get(0).key();
    }

    public void allowOnly(Set<String> keys) {
        for (KeyedLine entry : entries.subList(1, entries.size())) {
            if (!keys.contains(entry.key())) {
                throw new IllegalArgumentException("unknown key \"" + entry.key() + "\"");
            }
        }
    }

    public List<String> all(String key) {
        return entries.stream()
                .filter(entry -> entry.key().equals(key))
                .map(KeyedLine::value)
                .toList();
    }

    public Optional<String> optional(String key) {
        return all(key).stream().findFirst();
    }

    public String text(String key) {
        return optional(key).orElseThrow(() -> new IllegalArgumentException("\"" + key + "\" is missing"));
    }

    /** The value split at spaces; empty if the key is absent. */
    public List<String> words(String key) {
        return optional(key).map(value -> List.of(value.split(" +"))).orElse(List.of());
    }
}
