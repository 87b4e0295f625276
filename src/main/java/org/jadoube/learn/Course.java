package org.jadoube.learn;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Every lesson, in the order in which a beginner should take them. */
public record Course(List<Chapter> chapters) {
    public record Chapter(String title, List<Lesson> lessons) {
        public Chapter {
            lessons = List.copyOf(lessons);
        }
    }

    private static final class Shipped {
        static final Course COURSE = new Course(LessonBlock.split("course.txt", resource("course.txt")).stream()
                .map(Course::readChapter)
                .toList());
    }

    public Course {
        chapters = List.copyOf(chapters);
    }

    /** The course that ships with Jadoube. The first call reads its files. */
    public static Course standard() {
        return Shipped.COURSE;
    }

    public List<Lesson> lessons() {
        return chapters.stream().flatMap(chapter -> chapter.lessons().stream()).toList();
    }

    public Optional<Lesson> lesson(String id) {
        return lessons().stream().filter(lesson -> lesson.id().equals(id)).findFirst();
    }

    public Optional<Lesson> after(Lesson lesson) {
        return lessons().stream()
                .dropWhile(other -> !other.id().equals(lesson.id()))
                .skip(1)
                .findFirst();
    }

    private static Chapter readChapter(LessonBlock block) {
        return new Chapter(
                block.text("chapter"),
                block.words("lessons").stream()
                        .map(id -> LessonReader.read(id, resource(id + ".lesson")))
                        .toList());
    }

    private static String resource(String name) {
        try (InputStream in = Course.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new IllegalArgumentException("The course needs " + name + ", which is missing");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
