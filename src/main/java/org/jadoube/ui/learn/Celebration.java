package org.jadoube.ui.learn;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jadoube.learn.course.ChapterTest;
import org.jadoube.learn.course.Course;
import org.jadoube.learn.course.CourseProgress;
import org.jadoube.learn.course.Lesson;
import org.jadoube.learn.course.Reward;
import org.jadoube.learn.course.Stop;
import org.jadoube.learn.puzzle.PuzzleRun;
import org.jadoube.text.Words;
import org.jadoube.ui.art.Picture;
import org.jspecify.annotations.Nullable;

/**
 * How a round ended, to be shown over the board.
 *
 * @param marks for each question, whether it was right at the first try; empty where stars tell instead
 * @param stars from 1 to 3, or 0 for none
 * @param joyful whether there is something to cheer
 * @param reward what the learner's stars have just unlocked
 */
record Celebration(
        String title,
        String text,
        Picture picture,
        int stars,
        List<Boolean> marks,
        boolean joyful,
        @Nullable Reward reward) {
    private static final Words WORDS = Words.of("learn");

    /** A finished lesson, or the chapter or the course that it completes. */
    static Celebration ofLesson(Lesson lesson, CourseProgress before, CourseProgress after) {
        Course course = Course.standard();
        Course.Chapter chapter = course.chapterOf(lesson);
        String next = after.stopAfter(course, new Stop.AtLesson(lesson))
                .map(stop ->
                        WORDS.say(stop instanceof Stop.AtTest ? "end.next.test" : "end.next", "title", stop.title()))
                .orElse("");
        if (before.isPassed(chapter) || !after.isPassed(chapter)) {
            return new Celebration(
                    WORDS.say("end.lesson"),
                    next,
                    Guide.CHEERING.picture(),
                    after.stars(lesson),
                    List.of(),
                    true,
                    null);
        }
        return after.hasPassed(course.around(lesson))
                ? new Celebration(
                        WORDS.say("course.done"),
                        WORDS.name("end.course", chapter.stage()),
                        Picture.TROPHY,
                        after.stars(lesson),
                        List.of(),
                        true,
                        null)
                : new Celebration(
                        WORDS.say("end.chapter"), next, Picture.journey(chapter.id()), 0, List.of(), true, null);
    }

    static Celebration ofPractice() {
        return new Celebration(WORDS.say("end.practice"), "", Guide.CHEERING.picture(), 0, List.of(), true, null);
    }

    static Celebration ofHomework() {
        return new Celebration(WORDS.say("end.homework"), "", Guide.CHEERING.picture(), 0, List.of(), true, null);
    }

    static Celebration ofTest(Course.Chapter chapter, List<Boolean> marks) {
        int right = Collections.frequency(marks, true);
        boolean passed = right >= ChapterTest.PASS_MARK;
        return new Celebration(
                WORDS.say(passed ? "test.passed" : "test.not-yet"),
                WORDS.say(
                        passed ? "test.passed.text" : "test.not-yet.text",
                        "right",
                        right,
                        "total",
                        marks.size(),
                        "needed",
                        ChapterTest.PASS_MARK),
                passed ? Picture.journey(chapter.id()) : Guide.ENCOURAGING.picture(),
                0,
                marks,
                passed,
                null);
    }

    /** The summary of a placement. The lessons to brush up are named by id. */
    static Celebration ofPlacement(List<Boolean> marks, List<String> toBrushUp, CourseProgress after) {
        Course course = Course.standard();
        Optional<Lesson> start = after.nextLesson(course);
        List<String> titles = toBrushUp.stream()
                .flatMap(id -> course.lesson(id).stream())
                .map(lesson -> WORDS.say("quoted", "title", lesson.title()))
                .toList();
        String text = Words.sentences(
                WORDS.say("placement.passed", "count", after.finished(course.lessons())),
                start.map(lesson -> WORDS.sentence(
                                        "placement.start",
                                        course.chapterOf(lesson).stage())
                                .with("lesson", lesson.title())
                                .asWritten())
                        .orElse(""),
                titles.isEmpty() ? "" : WORDS.say("placement.brush-up", "lessons", Words.list(titles)));
        return new Celebration(
                WORDS.say("result", "right", Collections.frequency(marks, true), "total", marks.size()),
                text,
                start.map(lesson -> Picture.journey(course.chapterOf(lesson).id()))
                        .orElse(Picture.TROPHY),
                0,
                marks,
                marks.contains(true),
                null);
    }

    /** The result of a run of puzzles, set against the learner's best before it. */
    static Celebration ofPuzzles(PuzzleRun run, List<Boolean> marks, int best) {
        int solved = Collections.frequency(marks, true);
        return new Celebration(
                WORDS.sentence("run.result", run)
                        .with("count", solved)
                        .with("total", marks.size())
                        .asWritten(),
                solved > best ? WORDS.say("run.new-best") : best == 0 ? "" : WORDS.say("run.best", "best", best),
                pictureOf(run),
                0,
                run == PuzzleRun.SET ? marks : List.of(),
                solved > best || (run == PuzzleRun.SET && 2 * solved > marks.size()),
                null);
    }

    static Picture pictureOf(PuzzleRun run) {
        return switch (run) {
            case SET -> Picture.PUZZLE;
            case STREAK -> Picture.STREAK;
            case RUSH -> Picture.RUSH;
        };
    }

    Celebration with(Reward unlocked) {
        return new Celebration(title, text, picture, stars, marks, joyful, unlocked);
    }

    String spoken() {
        return Words.withStops(Stream.of(title, text, reward == null ? "" : WORDS.name("reward", reward.kind))
                .filter(part -> !part.isEmpty()));
    }
}
