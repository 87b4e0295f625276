package org.jadoube.learn.course;

import java.util.List;
import java.util.stream.Stream;
import org.jadoube.text.Words;

/** A place on the way through the course. */
public sealed interface Stop {
    String id();

    String title();

    record AtLesson(Lesson lesson) implements Stop {
        @Override
        public String id() {
            return "lesson-" + lesson.id();
        }

        @Override
        public String title() {
            return lesson.title();
        }
    }

    record AtTest(Course.Chapter chapter) implements Stop {
        @Override
        public String id() {
            return "test-" + chapter.id();
        }

        @Override
        public String title() {
            return Words.of("learn").say("test.title", "chapter", chapter.title());
        }
    }

    /** A chapter's lessons, and then its test. */
    static List<Stop> in(Course.Chapter chapter) {
        return Stream.<Stop>concat(chapter.lessons().stream().map(AtLesson::new), Stream.of(new AtTest(chapter)))
                .toList();
    }
}
