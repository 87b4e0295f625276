package org.jadoube.learn.course;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jadoube.language.Language;
import org.jadoube.learn.LessonBlock;
import org.jadoube.learn.LessonNotation;
import org.jadoube.text.Words;

/** Every lesson, in the order in which a beginner should take them. */
public record Course(List<Chapter> chapters) {
    /** The first course ends in a certificate, and the second teaches tactics and endings. */
    public enum CourseStage {
        FIRST,
        SECOND
    }

    /**
     * Some lessons that belong together, and their land on the map.
     *
     * @param id names the land's picture, and the chapter's test in people's records
     */
    public record Chapter(String id, String title, String land, CourseStage stage, List<Lesson> lessons) {
        public Chapter {
            lessons = List.copyOf(lessons);
        }
    }

    private static final Map<Language, Course> SHIPPED = new ConcurrentHashMap<>();

    public Course {
        chapters = List.copyOf(chapters);
    }

    /** Both courses that ship with Jadoube, as one. The first call in each language reads their files. */
    public static Course standard() {
        return SHIPPED.computeIfAbsent(
                Language.current(),
                language -> new Course(LessonBlock.load("course.txt").stream()
                        .map(Course::readChapter)
                        .toList()));
    }

    /** One of the two courses. */
    public Course only(CourseStage stage) {
        return new Course(
                chapters.stream().filter(chapter -> chapter.stage == stage).toList());
    }

    /** The course that a lesson belongs to. */
    public Course around(Lesson lesson) {
        return only(chapterOf(lesson).stage);
    }

    public List<Lesson> lessons() {
        return chapters.stream().flatMap(chapter -> chapter.lessons().stream()).toList();
    }

    /** The lessons and the tests, in the order in which they are met. */
    public List<Stop> stops() {
        return chapters.stream().flatMap(chapter -> Stop.in(chapter).stream()).toList();
    }

    public Optional<Lesson> lesson(String id) {
        return lessons().stream().filter(lesson -> lesson.id().equals(id)).findFirst();
    }

    public Chapter chapterOf(Lesson lesson) {
        return chapters.stream()
                .filter(chapter -> chapter.lessons().contains(lesson))
                .findFirst()
                .orElseThrow();
    }

    private static Chapter readChapter(LessonBlock block) {
        String chapter = block.text("chapter");
        Words words = LessonReader.words("chapters");
        return new Chapter(
                chapter,
                words.say(chapter + ".title"),
                words.say(chapter + ".land"),
                CourseStage.valueOf(
                        LessonNotation.constant(block.optional("course").orElse("first"))),
                block.words("lessons").stream()
                        .map(id -> LessonReader.read(id, LessonBlock.load(id + ".lesson")))
                        .toList());
    }
}
