package org.jadoube.people;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Works out what a record of format 1 or 2 had earned, from the lessons as they were when it was written. */
final class FormatTwoLessons {
    private record Lesson(String id, int exercises, boolean inFirstCourse) {}

    private static final List<Lesson> LESSONS = read();

    private FormatTwoLessons() {}

    static Earned earned(Map<String, List<Integer>> stars, Set<String> known) {
        Set<String> finished = LESSONS.stream()
                .filter(lesson -> stars.getOrDefault(lesson.id, List.of()).stream()
                                .limit(lesson.exercises)
                                .filter(count -> count > 0)
                                .count()
                        == lesson.exercises)
                .map(Lesson::id)
                .collect(Collectors.toSet());
        return new Earned(
                finished,
                LESSONS.stream()
                        .filter(Lesson::inFirstCourse)
                        .allMatch(lesson -> finished.contains(lesson.id) || known.contains(lesson.id)),
                Map.of());
    }

    private static List<Lesson> read() {
        try (InputStream in =
                Objects.requireNonNull(FormatTwoLessons.class.getResourceAsStream("format-2-lessons.txt"))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(" ", -1))
                    .map(words -> new Lesson(words[0], Integer.parseInt(words[1]), words[2].equals("first")))
                    .toList();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
